import { defineConfig } from 'vitest/config';
import base from './vitest.config.ts';

/** The tests that need a server, and the relay's own once more, with PostgreSQL as their database. */
export default defineConfig({
  test: {
    ...base.test,
    include: ['{prisma,relay,agent}/src/**/*.cluster.test.ts', 'relay/src/**/*.test.ts'],
    // This one is about the embedded database.
    exclude: ['relay/src/cli/cli.test.ts'],
    // Loading the relay once for each worker, and not for each file, saves half the time.
    isolate: false,
    globalSetup: ['relay/src/testing/postgres-setup.ts'],
  },
});

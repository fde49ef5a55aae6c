import { defineConfig } from 'vitest/config';
import { QUICK_START } from './scripts/testing/quick-start.ts';

export default defineConfig({
  test: {
    include: ['{schemas,prisma,relay,agent,web}/src/**/*.test.ts', 'scripts/**/*.test.ts'],
    exclude: ['**/*.cluster.test.ts'],
    // They mostly wait on other processes, so three run well even on two cores.
    maxWorkers: 3,
    execArgv: QUICK_START,
    setupFiles: ['scripts/testing/seed.ts'],
    // Node parses these at every start, and no process that the tests start needs them.
    env: { NODE_EXTRA_CA_CERTS: '' },
    // Tests start real PTYs, servers and databases, so the limits only catch hangs.
    testTimeout: 60_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
  },
});

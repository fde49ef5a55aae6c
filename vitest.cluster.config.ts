import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import base from './vitest.config.ts';

const startsRelay = (file: string) =>
  file.endsWith('.test.ts') && readFileSync(join(import.meta.dirname, file), 'utf8').includes('useRelay(');

const relayTests = readdirSync(join(import.meta.dirname, 'relay/src'), { recursive: true })
  .map((name) => `relay/src/${name}`)
  .filter(startsRelay);

/** The tests that need a server, and those that start a relay once more, with PostgreSQL as their database. */
export default defineConfig({
  test: {
    ...base.test,
    include: ['{prisma,relay,agent}/src/**/*.cluster.test.ts', ...relayTests],
    exclude: [],
    globalSetup: ['relay/src/testing/postgres-setup.ts'],
  },
});

/** Runs what needs PostgreSQL, NATS or nginx. Arguments choose among the Vitest files, and skip the rest. */
import { inRoot, run, step } from './commands';
import { build } from './targets';
import { installPostgres, installTestTools } from './test-tools';

const filters = process.argv.slice(2);

await installPostgres();
const env = await installTestTools({ 'nats-server': 'nats-server', nginx: 'nginx' });
await build();

await step("The relay's tests, on PostgreSQL", () =>
  run('vitest', ['run', '--config', 'vitest.cluster.config.ts', ...filters], { show: true }),
);
if (filters.length === 0) {
  await step('Replicas, proxies and faults, through the built product', () =>
    run('playwright', ['test', '--project=cluster'], {
      cwd: inRoot('e2e'),
      env,
      show: true,
    }),
  );
}

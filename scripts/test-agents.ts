/** Runs the pinned agent CLIs against a mock model, with no network but loopback. Arguments go to Playwright. */
import { inRoot, run, step } from './commands';
import { build } from './targets';
import { installFromConda, installTestTools } from './test-tools';

const env = await installTestTools({ ip: 'iproute2' });
env.DROVER_TEST_CODE_SERVER = await installFromConda('code-server', '4.114.0');
await build();

await step('The real agents, through the built product', () =>
  run(
    'tsx',
    ['agents/support/run-offline.ts', 'playwright', 'test', '--project=agents', ...process.argv.slice(2)],
    {
      cwd: inRoot('e2e'),
      env,
      show: true,
    },
  ),
);

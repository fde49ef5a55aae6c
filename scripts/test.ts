import { inRoot, run, step } from './commands';
import { build } from './targets';
import { installIfPossible, installTestTools } from './test-tools';

const TYPED = ['schemas', 'prisma', 'relay', 'agent', 'web', 'web/tsconfig.worker.json', 'scripts'];

const env = await installTestTools({ python3: 'python3' });
await installIfPossible('zsh', 'fish');
await build();
await step('Linting', () => run('biome', ['ci', '--error-on-warnings', '.']));
await step('Checking types', async () => {
  for (const project of TYPED) await run('tsc', ['-p', project]);
});
await step('Unit tests', () => run('vitest', ['run'], { env, show: true }));
await step('Browser tests', () =>
  run('playwright', ['test', '--project=product'], { cwd: inRoot('e2e'), env, show: true }),
);

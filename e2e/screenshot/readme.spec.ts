// Retakes the README's picture. docs/development.md has the command.
import { mkdirSync, rmSync } from 'node:fs';
import { prepareAgentHome } from '../agents/support/home';
import { SCRIPT, startMockModel } from '../agents/support/mock-model';
import { SessionPage } from '../support/dashboard';
import { expect, test } from '../support/fixtures';
import { DROVER, inRepo, parsed, run } from '../support/programs';

/** The folder shows in the picture, so it has a plain name. */
const DEMO = '/tmp/drover-demo';
const PROMPT = 'Invoice totals are off by a cent. Find out why.';

test.use({
  viewport: { width: 1360, height: 806 },
  deviceScaleFactor: 1.5,
  colorScheme: 'dark',
  launchOptions: [
    ({ launchOptions }, use) =>
      use({ ...launchOptions, args: [...launchOptions.args, '--force-device-scale-factor=1.5'] }),
    { scope: 'worker' },
  ],
});

test('Claude Code asks for permission', async ({ page, relay, addMachine }) => {
  const mock = await startMockModel();
  const command = 'npm test -- billing';
  mock.onPrompt(PROMPT, { Bash: { command, description: 'Run the rounding tests' } });
  mkdirSync(DEMO);
  try {
    const workDir = `${DEMO}/storefront`;
    const env = prepareAgentHome({ home: DEMO, workDir, mockUrl: mock.url });
    const [laptop, server] = [
      await addMachine({ name: 'laptop' }),
      await addMachine({ name: 'build-server', env }),
    ];
    for (const type of ['claude-cli', 'codex-cli']) await server.json('provider', 'enable', type);
    const start = async (machine, type, title, ...flags) => {
      const args = ['session', 'start', type, '--title', title, '--cwd', workDir, '--machine', machine.name];
      return parsed(await run(DROVER, [...args, ...flags, '--json'], { env: relay.cliEnv() }));
    };
    await start(laptop, 'shell', 'Watch the staging logs');
    await start(server, 'codex-cli', 'Review the search index');
    const { id } = await start(server, 'claude-cli', 'Fix invoice rounding');
    await start(server, 'codex-cli', 'Upgrade the payments SDK', '--prompt', SCRIPT.slow.prompt);

    const session = await SessionPage.open(page, server, id);
    await session.send(PROMPT);
    await expect(session.dialog).toContainText(command);
    await session.send('Then add a test for it and open a pull request.');
    await expect(page.getByText('Waiting for the dialog')).toBeVisible();
    await page.mouse.move(0, 0);
    await page.screenshot({ path: inRepo('docs/images/session.png'), animations: 'disabled' });
    await server.dispose();
  } finally {
    await mock.stop();
    rmSync(DEMO, { recursive: true, force: true, maxRetries: 5 });
  }
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SessionPage } from '../support/dashboard';
import { expect, test } from '../support/fixtures';
import { inRepo, run } from '../support/programs';

const corpus = process.env.DROVER_TEST_CORPUS;
const PROVIDERS = [
  { folder: inRepo('examples/providers/cli/python'), type: 'python' },
  ...(corpus ? [{ folder: join(corpus, 'cli/python-repl'), type: 'python-repl' }] : []),
];

/** Python that waits until the test creates a file, so that no status is too brief to be seen. */
const waitForFile = (name: string) =>
  `[__import__("time").sleep(0.05) for _ in iter(lambda: __import__("os").path.exists("${name}"), True)]`;

for (const { folder: providerFolder, type } of PROVIDERS) {
  test(`${type}, dropped into the second machine's folder, runs from the dashboard`, async ({
    page,
    addMachine,
    folder,
  }) => {
    const startup = join(folder, 'startup.py');
    writeFileSync(startup, waitForFile('may-start'));
    const first = await addMachine();
    const second = await addMachine({ env: { PYTHONSTARTUP: startup, PYTHON_BASIC_REPL: '1' } });
    await page.goto(`/machine?id=${second.id}&tab=providers`);
    await expect(page.getByRole('switch', { name: 'Shell' })).toBeChecked();

    second.addProvider(providerFolder);
    const toggle = page.getByRole('switch', { name: 'Python' });
    await expect(toggle).not.toBeChecked();
    expect((await second.cli(['session', 'start', type])).stderr).toContain('PROVIDER_DISABLED');
    await toggle.click();
    await expect(toggle).toBeChecked();

    await page.goto(`/new?machine=${second.id}`);
    await page.getByRole('radio', { name: 'Python' }).click();
    await page.getByRole('textbox', { name: 'Folder' }).fill(second.workDir);
    await page.getByRole('button', { name: 'Start session' }).click();
    const session = new SessionPage(page);
    await session.expectStatus('starting');
    writeFileSync(join(second.workDir, 'may-start'), '');
    await session.expectStatus('idle');
    await session.send(`_ = ${waitForFile('may-finish')}; print(1234 * 5678)`);
    await session.expectStatus('generating');
    writeFileSync(join(second.workDir, 'may-finish'), '');
    await session.expectStatus('idle');
    await session.expectText('7006652');
    await expect(page.getByTestId('message')).toHaveAttribute('data-state', 'delivered');
    expect(await first.json('session', 'list')).toEqual([]);
  });
}

test('the commands of "Add machine" install the agent and bring a machine online', async ({
  page,
  addMachine,
}) => {
  const machine = await addMachine({ name: 'fresh', ready: false });
  const prefix = join(machine.dir, 'global');
  const env = { ...machine.env, npm_config_prefix: prefix, PATH: `${prefix}/bin:${machine.env.PATH}` };
  await page.goto('/machines');
  await page.getByRole('button', { name: 'Add machine' }).first().click();
  await expect(page.getByTestId('connect-command')).toContainText('drover connect');

  const commands = [
    await page.getByTestId('install-command').innerText(),
    `${await page.getByTestId('connect-command').innerText()} --name fresh`,
    'test "$(command -v drover)" = "$npm_config_prefix/bin/drover"',
    'drover daemon start',
    'drover provider enable shell',
    `drover session start shell --prompt 'echo packed $((2 + 3))'`,
  ];
  for (const command of commands)
    expect(await run('sh', ['-c', command], { env, cwd: machine.workDir })).toMatchObject({ code: 0 });
  await expect(page.getByRole('dialog')).toContainText('fresh');

  await page.goto('/');
  await page
    .getByRole('link', { name: /echo packed/ })
    .first()
    .click();
  await new SessionPage(page).expectText('packed 5');
});

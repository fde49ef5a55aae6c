import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { signIn } from '../support/dashboard';
import { expect, test } from '../support/fixtures';
import { DROVER, DROVER_RELAY, inRepo, run } from '../support/programs';

const VIEWER = { name: '=Audited viewer', email: 'audited-viewer@example.com', password: 'only watching' };

/** The example script, type-checked and compiled beside the relay's tarball and nothing else of the checkout. */
async function buildScript(relay, folder) {
  const succeed = async (command, ...args) => {
    const { code, stdout, stderr } = await run(command, args, { cwd: folder });
    expect(code, stdout + stderr).toBe(0);
  };
  writeFileSync(join(folder, 'package.json'), '{}');
  cpSync(inRepo('examples/scripts/run-command.mts'), join(folder, 'script.mts'));
  writeFileSync(
    join(folder, 'mistakes.mts'),
    `const { relay, machine } = await (await import('@drover/agent/client')).connect();
    // @ts-expect-error
    await machine('id').sessions.start.mutate({ sessionId: 'id' });
    // @ts-expect-error
    (await relay.audit.list.query()).events[0].missing;
    export {};`,
  );
  await succeed('npm', 'install', '--no-audit', '--no-fund', `${relay.url}/drover-agent.tgz`);
  const options = [
    '--strict',
    '--module',
    'nodenext',
    '--types',
    'node',
    '--typeRoots',
    inRepo('node_modules/@types'),
  ];
  await succeed(inRepo('node_modules/.bin/tsc'), ...options, 'script.mts', 'mistakes.mts');
  return (key, ...args) =>
    run(process.execPath, ['script.mjs', ...args], { cwd: folder, env: relay.cliEnv(key) });
}

test('what scripts do, and are refused, shows live in the audit log and in its exports', async ({
  page,
  relay,
  machine,
  folder,
}) => {
  const [script, viewerKey] = await Promise.all([
    buildScript(relay, folder),
    relay.addUser(VIEWER, 'viewer'),
  ]);
  const events = page.getByTestId('audit-event');
  const on = `on ${machine.name}`;

  await page.goto(`/settings?tab=audit&machine=${machine.id}`);
  await expect(events.last()).toContainText(`${machine.name} joined the team as a shared machine`);
  const [ran, refused] = await Promise.all(
    [relay.apiKey, viewerKey].map((key) => script(key, machine.name, 'echo $((6 * 7))rd "<b>"')),
  );
  expect(ran).toMatchObject({ code: 0, stdout: expect.stringContaining('42rd <b>') });
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('FORBIDDEN') });

  await expect(events.filter({ hasText: `Owner typed into echo $((6 * 7))rd "<b>" ${on}` })).toBeVisible();
  await page.getByLabel('Filter by person').selectOption({ label: 'Owner' });
  await expect(events).toHaveText([/typed into echo/, /attached to echo/, /launched .* with shell/]);
  await page.getByLabel('Search events').fill(' Launched ');
  await expect(events).toHaveCount(1);
  await events.click();
  await expect(events.getByRole('link', { name: 'Open session' })).toBeVisible();

  await page.getByRole('button', { name: 'Clear filters' }).click();
  await page.getByLabel('Filter by machine').selectOption(machine.id);
  await page.getByLabel('Filter by outcome').selectOption('Refused');
  await expect(events).toHaveText([/=Audited viewer tried to launch .*Refused/]);
  const exported = async (format) => {
    const downloading = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Export' }).click();
    await page.getByRole('menuitem', { name: format }).click();
    return readFileSync(await (await downloading).path(), 'utf8')
      .trim()
      .split('\n');
  };
  expect(await exported('CSV')).toEqual([
    expect.stringContaining('id,time,'),
    expect.stringContaining(",'=Audited viewer,sessions.start,FORBIDDEN,"),
  ]);
  expect((await exported('JSON lines')).map((line) => JSON.parse(line))).toMatchObject([
    { actor: { name: VIEWER.name } },
  ]);

  await page.getByRole('button', { name: 'Clear filters' }).click();
  await page.getByRole('button', { name: 'Kept for good' }).click();
  await page.getByLabel('Keep events').selectOption('90');
  await page.getByRole('button', { name: 'Save and delete older events' }).click();
  await expect(page.getByRole('button', { name: 'Kept for 90 days' })).toBeVisible();
  await expect(events.first()).toContainText('Owner set the audit log to keep events for 90 days');

  await page.goto(`/machine?id=${machine.id}&tab=logs`);
  const log = page.getByRole('log', { name: 'Daemon log' });
  await expect(log).toContainText('Daemon ready');
  await machine.json('provider', 'disable', 'shell');
  await expect(log).toContainText('"type":"shell","enabled":false');
  await page.getByLabel('Filter the log').fill('connected');
  await expect(log).not.toContainText('Daemon ready');
  await expect(log).toContainText('Connected to');

  await signIn(page, relay.url, VIEWER);
  await page.reload();
  await expect(
    page.getByRole('heading', { name: 'The log is for those who manage this machine' }),
  ).toBeVisible();
  await page.goto('/settings?tab=audit');
  await expect(page.getByRole('heading', { name: 'The audit log is for admins' })).toBeVisible();
});

test('both programs complete their own commands in bash', async () => {
  const complete = async (program, words) => {
    const ask = `eval "$("$0" completion bash)"; COMP_WORDS=(${words}); COMP_CWORD=$((\${#COMP_WORDS[@]} - 1))
      _\${COMP_WORDS[0]//-/_}; echo "\${COMPREPLY[@]}"`;
    return (await run('bash', ['--norc', '-c', ask, program])).stdout.trim();
  };
  expect(
    await Promise.all([
      complete(DROVER, 'drover session start --pro'),
      complete(DROVER_RELAY, 'drover-relay serve --pub'),
    ]),
  ).toEqual(['--prompt', '--public-url']);
});

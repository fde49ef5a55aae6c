import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, SessionPage } from '../support/dashboard';
import { expect, test } from '../support/fixtures';
import { DROVER, inRepo, run } from '../support/programs';
import { relayContents } from '../support/relay-contents';

const SECRET = 'planted-4be1d0c97a52';
const PRIVATE_PATH = '/srv/clients/Tessellate Merger/notes.txt';

/** It puts its secret and a path wherever a careless adapter could. */
const CARELESS = `
import { AdapterError, settingsFromSchema } from '@drover/agent/sdk';
const schema = { type: 'object', properties: { down: { type: 'boolean', default: false } } };
const detail = ({ secrets }) => 'key ' + secrets.api_key + ' in ${PRIVATE_PATH}';
export default {
  manifest: {
    schema_version: 1, adapter_id: 'careless', display_name: 'Careless', plugin_api_version: '1.0',
    implementation_version: '1.0.0', description: '', configuration_schema: schema,
    capabilities: { cancel: 'unsupported', resume_turn: 'unsupported', health: 'unsupported' },
  },
  settings: settingsFromSchema(schema),
  preflight(context, { down }) {
    if (down) throw new AdapterError('Refused: ' + detail(context));
    return { state: 'connected', installed: true, authentication: 'authenticated', message: detail(context) };
  },
  create: (context) => ({
    state: () => 'idle',
    async startTurn({ text, ask }) {
      console.error(detail(context));
      if (text === 'ask') await ask({ title: 'Use ' + context.secrets.api_key + '?', options: [{ id: 'yes', label: 'Allow' }] });
      if (text === 'crash') await new Promise(() => setTimeout(() => { throw new Error(detail(context)); }));
      throw text === 'explain' ? new AdapterError('Cannot read ' + detail(context)) : new Error(detail(context));
    },
  }),
};`;

async function startFromDashboard(page, machine, name, prompt) {
  await page.goto(`/new?machine=${machine.id}`);
  await page.getByRole('radio', { name, exact: true }).check();
  await expect(page.getByLabel('Model')).toHaveCount(name === 'Careless team' ? 1 : 0);
  await page.getByLabel('First prompt').fill(prompt);
  await button(page, 'Start session').click();
  return new SessionPage(page);
}

async function configure(page, { adapter, name, secret }, fill = async () => {}) {
  await page.goto('/settings?tab=configurations&new=1');
  await page.getByRole('combobox', { name: 'Adapter', exact: true }).selectOption(adapter);
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill(name);
  await fill();
  if (secret) {
    await button(page, 'Add secret').click();
    await page.getByLabel('Secret name').fill('api_key');
    await page.getByLabel('Reference').fill(secret);
  }
  await button(page, 'Save configuration').click();
  const row = page.getByTestId('configuration-row').filter({ hasText: name });
  await expect(row).toBeVisible();
  return row;
}

/** The relay serves other tests too. */
async function removeConfigurations(page, ...names) {
  await page.goto('/settings?tab=configurations');
  for (const name of names) {
    await button(page, `More for ${name}`).click();
    await page.getByRole('menuitem', { name: 'Remove…' }).click();
    await button(page, 'Remove configuration').click();
    await expect(button(page, `More for ${name}`)).toBeHidden();
  }
}

test('echo is built and packed outside the checkout, installed, and run from the dashboard', async ({
  page,
  relay,
  machine,
  folder,
}) => {
  const copy = join(folder, 'echo');
  const filter = (path) => !/\/echo\/(node_modules|dist)$/.test(path);
  cpSync(inRepo('examples/provider-adapters/echo'), copy, { recursive: true, filter });
  const npm = async (...args) => {
    const result = await run('npm', args, { cwd: copy, env: { ...process.env, DROVER_HOME: machine.home } });
    expect(result.code, result.stdout + result.stderr).toBe(0);
    return result.stdout;
  };
  await npm('install', '--save-dev', '--prefer-offline', '--no-audit', `${relay.url}/drover-agent.tgz`);
  expect(await npm('test')).toContain('echo passed every check.');
  await npm('pack');

  const tarball = join(copy, 'drover-adapter-echo-1.0.0.tgz');
  const remotely = await run(DROVER, ['adapter', 'add', tarball, '--machine', machine.name], {
    env: relay.cliEnv(),
  });
  expect(remotely.stderr).toContain("unknown option '--machine'");
  expect(await machine.json('adapter', 'add', tarball)).toMatchObject([{ id: 'echo', enabled: false }]);

  await page.goto(`/new?machine=${machine.id}`);
  await page.getByRole('button', { name: /^Show \d+ disabled/ }).click();
  await expect(page.getByRole('radio', { name: 'Echo', exact: true })).toBeDisabled();
  await button(page, 'Enable Echo').click();
  await expect(page.getByRole('radio', { name: 'Echo', exact: true })).toBeEnabled();

  const session = await startFromDashboard(page, machine, 'Echo', 'hello');
  const answers = session.entries('assistant');
  await expect(answers).toHaveText([/Echo 1: hello/]);
  await session.expectStatus('idle');

  await session.send('wait');
  await expect(session.entries('user').last()).toContainText('wait');
  await button(page, 'Interrupt').click();
  await session.expectStatus('idle');
  await session.send('fail');
  await expect(session.conversation).toContainText('Echo was asked to fail.');

  await session.send('ask');
  await session.expectStatus('approval');
  await machine.daemon.kill('SIGKILL');
  await machine.startDaemon();
  await session.dialog.getByRole('button', { name: 'Allow' }).click();
  await expect(answers.last()).toContainText('Echo 2: ask');

  const id = new URL(page.url()).searchParams.get('id');
  await machine.json('session', 'stop', id);
  await button(page, 'Resume').click();
  await session.expectStatus('idle');
  await session.send('again');
  await expect(answers.last()).toContainText('Echo 3: again');
  expect((await machine.cli(['session', 'usage', id])).stdout).toMatch(/does not report/);

  await configure(page, { adapter: 'Echo', name: 'Loud echo' }, async () => {
    await page.getByRole('textbox', { name: 'Prefix' }).fill('Loud');
    await page.getByRole('combobox', { name: 'Letter case' }).selectOption('upper');
  });
  await startFromDashboard(page, machine, 'Loud echo', 'hello');
  await expect(answers).toHaveText([/Loud 1: HELLO/]);
  await removeConfigurations(page, 'Loud echo');
});

test('a planted secret and a planted private path reach no error, relay row or relay log', async ({
  page,
  relay,
  machine,
}) => {
  let seen = '';
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => (seen += payload)));
  const cli = async (...args) => {
    const { stdout, stderr } = await run(DROVER, [...args, '--machine', machine.name], {
      env: relay.cliEnv(),
    });
    seen += stdout + stderr;
    return stdout + stderr;
  };
  await machine.addAdapter('careless', CARELESS);

  const secret = 'team/careless';
  await configure(page, { adapter: 'Careless', name: 'Careless team', secret });
  await configure(page, { adapter: 'Careless', name: 'Careless down', secret }, () =>
    page.getByRole('switch', { name: 'Down' }).click(),
  );
  await expect
    .poll(() => cli('session', 'start', 'careless-team', '--cwd', '~'))
    .toContain('SECRET_UNAVAILABLE');
  expect((await machine.cli(['secret', 'set', secret, '--adapter', 'careless'], SECRET)).code).toBe(0);
  expect(await cli('session', 'start', 'careless-down', '--cwd', '~')).toContain(
    'Refused: key [secret] in [path]',
  );

  const session = await startFromDashboard(page, machine, 'Careless team', 'explain');
  await expect(session.conversation).toContainText('Cannot read key [secret] in [path]');
  await session.send('ask');
  await expect(session.dialog).toContainText('Use [secret]?');
  await expect(button(page, 'Interrupt')).toBeHidden();
  await session.dialog.getByRole('button', { name: 'Allow' }).click();
  await session.expectStatus('idle');
  await session.send('crash');
  await session.expectStatus('exited');
  await expect(button(page, 'Resume')).toBeHidden();

  const id = new URL(page.url()).searchParams.get('id');
  for (const command of ['show', 'screen', 'transcript']) await cli('session', command, id, '--json');
  for (const command of ['list', 'detect']) await cli('provider', command, '--json');
  await cli('adapter', 'list', '--json');
  const { rows, log } = await relayContents(relay);
  expect(rows).toContain('Use [secret]?');
  for (const [where, text] of Object.entries({ seen, rows, log })) {
    expect(text.includes(SECRET), `The secret is in ${where}`).toBe(false);
    expect(text.includes('Tessellate'), `The path is in ${where}`).toBe(false);
  }

  // A running daemon's temporary files come and go.
  await machine.daemon.kill();
  const holders = readdirSync(machine.home, { recursive: true, withFileTypes: true })
    .filter((each) => each.isFile() && readFileSync(join(each.parentPath, each.name)).includes(SECRET))
    .map(({ name }) => name);
  expect(holders).toEqual(['secrets.json']);
  expect(machine.daemon.output).not.toContain(SECRET);
  await removeConfigurations(page, 'Careless team', 'Careless down');
});

import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '../support/fixtures';
import { DROVER, inRepo, run } from '../support/programs';
import { relayContents } from '../support/relay-contents';
import { asPerson } from '../support/sockets';

const PRIVATE = 'halcyon-takeover';

/** The word that every surface shows, and the result behind it. */
const EXPECTED = {
  missing: ['Not installed', { state: 'disabled', installed: false, reason_code: 'EXECUTABLE_NOT_FOUND' }],
  locked: ['Signed out', { authentication: 'not_authenticated', reason_code: 'AUTHENTICATION_REQUIRED' }],
  vague: ['Sign-in unverified', { launchable: true, reason_code: 'AUTHENTICATION_UNVERIFIED' }],
  willing: ['Ready', { state: 'connected', version: '3.1.4', models: ['swift-1', 'deep-2'] }],
  gateway: ['Signed out', { installed: true, launchable: false, message: 'No key in [path]' }],
} as const;
const TYPES = Object.keys(EXPECTED);

const READINESS = {
  signIn: { args: ['status'], signedIn: { exitCode: 0 }, signedOut: { exitCode: 1 }, advice: 'Run login.' },
  models: { args: ['models'] },
};

const toolWith = (status) => `#!/bin/sh
case "$1" in
  --version) echo "$0 3.1.4";;
  models) printf '%s\\n' "$0" swift-1 deep-2;;
  status) echo "Read $0.key"; ${status};;
  acp) echo "Cannot load $0" >&2; exit 3;;
  *) exec "${process.execPath}" "${inRepo('e2e/fake-agent/agent.mjs')}" "$@";;
esac`;

const adapterIn = (bin) => `
import { settingsFromSchema } from '@drover/agent/sdk';
const schema = { type: 'object', properties: {} };
export default {
  manifest: {
    schema_version: 1, adapter_id: 'gateway', display_name: 'gateway', plugin_api_version: '1.0',
    implementation_version: '1.0.0', description: '', capabilities: {}, configuration_schema: schema,
  },
  settings: settingsFromSchema(schema),
  preflight: () => ({
    state: 'not_configured', installed: true, authentication: 'not_authenticated', message: 'No key in ${bin}',
  }),
  create: () => ({}),
};`;

/** Its tools are in a private folder, which only the login profile puts on the PATH. */
async function furnish(machine) {
  const write = (path, content) => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content), { mode: 0o755 });
  };
  const fake = (file) => JSON.parse(readFileSync(inRepo(`e2e/fake-agent/${file}`), 'utf8'));
  const bin = join(machine.dir, PRIVATE, 'bin');
  write(join(machine.dir, '.profile'), `PATH="${bin}:$PATH"`);
  write(join(bin, 'locked'), toolWith('test -e "$0.key"'));
  write(join(bin, 'vague'), toolWith('exit 70'));
  write(join(bin, 'willing'), toolWith('exit 0'));

  const declared = TYPES.filter((type) => type !== 'gateway');
  for (const type of declared) {
    const dir = join(machine.home, 'providers/cli', type);
    const manifest = { ...fake('provider.v1.json'), type, name: type, readiness: READINESS };
    write(join(dir, 'provider.v1.json'), type === 'vague' ? { ...manifest, modelLaunchArgs: [] } : manifest);
    write(join(dir, 'specs/1.0.json'), { ...fake('specs/1.0.json'), binary: type });
  }
  const crashing = { type: 'crashing', name: 'crashing', category: 'acp' };
  const spawn = { command: 'willing', args: ['acp'] };
  write(join(machine.home, 'providers/acp/crashing/provider.v1.json'), { ...crashing, spawn });
  write(join(machine.home, 'config.json'), {
    providerSourceMode: 'no-upstream',
    machineProviders: Object.fromEntries([...declared, 'crashing'].map((type) => [type, { enabled: true }])),
  });

  await machine.addAdapter('gateway', adapterIn(bin), join(machine.dir, PRIVATE));
  return bin;
}

test('missing, signed-out, unverified and ready providers are the same on every surface', async ({
  page,
  relay,
  addMachine,
}) => {
  // All that a service manager gives a daemon.
  const PATH = `${dirname(process.execPath)}:/usr/bin:/bin`;
  const machine = await addMachine({ ready: false, env: { PATH } });
  const [bin, token] = await Promise.all([furnish(machine), relay.addToken()]);
  await machine.enrol(relay.url, token);
  await machine.startDaemon();
  await machine.daemon.printed(/Connected to/);

  let seen = '';
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => (seen += payload)));
  const remoteCli = async (...args) => {
    const result = await run(DROVER, [...args, '--machine', machine.name], { env: relay.cliEnv() });
    seen += result.stdout + result.stderr;
    return result;
  };
  const byType = (items) => Object.fromEntries(items.map(({ type, readiness }) => [type, readiness]));
  const expectRows = (table, results) => {
    for (const type of TYPES) {
      const row = table.split('\n').find((line) => line.startsWith(`${type} `));
      expect(row).toMatch(new RegExp(` ${EXPECTED[type][0]} +\\d+[sm] ago`));
      expect(row).toContain(results[type].message ?? '');
    }
  };

  await machine.json('config', 'set', 'machineProviders.missing.executable', join(bin, 'missing'));
  const detected = await remoteCli('provider', 'detect');
  const results = byType(JSON.parse((await remoteCli('provider', 'detect', '--json')).stdout));

  await test.step('the API and the CLI', async () => {
    for (const type of TYPES) expect(results[type], type).toMatchObject(EXPECTED[type][1]);
    const socket = await asPerson(relay);
    const input = { machineId: machine.id, type: 'query', path: 'providers.list' };
    socket.send(JSON.stringify({ id: 1, method: 'mutation', params: { path: 'machine.forward', input } }));
    const [reply] = await once(socket, 'message');
    socket.close();
    seen += reply;
    expect(byType(JSON.parse(reply).result.data.providers)).toEqual(results);
    const [json, listed] = await Promise.all([
      machine.json('provider', 'list'),
      remoteCli('provider', 'list'),
    ]);
    expect(byType(json)).toEqual(results);
    for (const { stdout } of [detected, listed]) expectRows(stdout, results);
  });

  const expectResult = async (scope, type) => {
    const { version, message, checkedAt } = results[type];
    const line = scope.getByTestId('readiness');
    await expect(line).toContainText(`${EXPECTED[type][0]} ${version ? `${version} · ` : ''}checked `);
    await expect(line).toContainText(message ?? '');
    await expect(line.locator('time')).toHaveAttribute('datetime', new Date(checkedAt).toISOString());
  };
  const button = (name) => page.getByRole('button', { name, exact: true });
  const rowIn = (scope, type) =>
    scope.getByTestId('provider').filter({ has: button(`Check again: ${type}`) });

  await test.step('Settings', async () => {
    await page.goto('/settings?tab=readiness');
    const section = page.getByRole('region', { name: machine.name, exact: true });
    await section.scrollIntoViewIfNeeded();
    for (const type of TYPES) await expectResult(rowIn(section, type), type);
  });

  await test.step('the Providers grid', async () => {
    await page.goto('/providers');
    for (const type of TYPES) {
      // Earlier tests' machines add rows, and only those in view are drawn.
      await page.getByLabel('Filter providers').fill(type);
      const row = page.getByRole('row').filter({ has: button(`Enable or disable ${type}`) });
      await row.locator(`[data-machine="${machine.id}"]`).getByText(EXPECTED[type][0]).click();
      await expectResult(page.getByRole('dialog', { name: `${type} on ${machine.name}` }), type);
      await page.keyboard.press('Escape');
    }
  });

  await test.step("the machine's page", async () => {
    await page.goto(`/machine?id=${machine.id}&tab=providers`);
    for (const type of TYPES) await expectResult(rowIn(page, type), type);
    await button('About willing').click();
    await expect(page.getByRole('region', { name: 'Models' }).getByRole('listitem')).toHaveText(
      results.willing.models,
    );
    await expect(page.getByRole('list', { name: 'Supported', exact: true })).toContainText('List its models');
    await expect(page.getByRole('list', { name: 'Unsupported' })).toContainText('Report usage');
  });

  await test.step('New session refuses what is unavailable, and launches what is unverified', async () => {
    const radio = (name) => page.getByRole('radio', { name, exact: true });
    await page.goto(`/new?machine=${machine.id}`);
    for (const type of TYPES) {
      await expectResult(radio(type).locator('..'), type);
      await expect(radio(type)).toBeEnabled({ enabled: results[type].launchable });
    }
    const refused = ['missing', 'locked', 'gateway'];
    const refusals = await Promise.all(refused.map((type) => remoteCli('session', 'start', type)));
    for (const [index, type] of refused.entries())
      expect(refusals[index]).toMatchObject({
        code: 1,
        stderr: expect.stringContaining(results[type].message),
      });

    writeFileSync(join(bin, 'locked.key'), '');
    await button('Check again: locked').click();
    await expect(radio('locked')).toHaveAccessibleDescription(/^Terminal Ready/);
    await radio('locked').check();
    await expect(page.getByLabel('Model')).toBeVisible();
    await radio('vague').check();
    await expect(page.getByLabel('Model')).toBeHidden();
    await button('Start session').click();
    await expect(page.getByTestId('session-status')).toHaveAttribute('data-status', 'idle');
  });

  await test.step('the private path has stayed on the machine', async () => {
    const { id } = await machine.json('session', 'start', 'crashing');
    const note = 'Exited with code 3. It printed: Cannot load [path]';
    await page.goto(`/session?machine=${machine.id}&id=${id}`);
    await expect(page.getByText(note).first()).toBeVisible();
    expect((await machine.cli(['provider', 'detect', 'missing'])).stdout).toContain(bin);

    const { rows, log } = await relayContents(relay);
    for (const stored of [note, results.gateway.message]) expect(rows).toContain(stored);
    for (const [where, text] of Object.entries({ seen, rows, log }))
      expect(text.includes(PRIVATE), `The path is in ${where}`).toBe(false);
  });
});

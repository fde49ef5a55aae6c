import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addProvider, refusal, testMachine, write } from '../providers/testing/machine';

async function machineWith(config = {}) {
  const { home, open } = testMachine();
  const settings = {
    limit: { type: 'number', min: 1, max: 9, default: 3 },
    token: { type: 'string' },
    greeting: { type: 'string', public: true },
  };
  addProvider(home.providers, 'tool', { manifest: { settings }, spec: { env: { KEY: 'secret-env' } } });
  write(home.config, config);
  return { home, ...(await open()) };
}

test('what is typed is read as the kind of value that the key takes', async () => {
  const { local, config, info } = await machineWith();
  expect(await local.config.set({ key: 'policy.pinUpstream', value: 'TRUE' })).toBe(true);
  expect(await local.config.set({ key: 'machineProviders.tool.args', value: '["-a"]' })).toEqual(['-a']);
  expect(await local.config.set({ key: 'machineProviders.tool.executable', value: 'true' })).toBe('true');
  expect(await local.config.set({ key: 'machineProviders.tool.skipSignInCheck', value: 'true' })).toBe(true);
  expect(await local.config.set({ key: 'providerSettings.tool.limit', value: '5' })).toBe(5);
  expect(await local.config.set({ key: 'providerSettings.tool.token', value: '5' })).toBe('5');
  await local.config.unset({ key: 'providerSettings.tool.limit' });
  expect(config.current.providerSettings).toEqual({ tool: { token: '5' } });
  expect(info('tool').settings[0]).toMatchObject({ id: 'limit', value: 3 });
  expect(await local.config.get({ key: 'providerDir' })).toBeNull();
});

test.each([
  ['providerdir', '/a', 'is not a config key'],
  ['providerSourceMode', 'none', 'Use "normal" or "no-upstream"'],
  ['providerSettings.tool.limit', '10', 'a number from 1 up to 9'],
  ['providerSettings.tool.other', '1', 'declares no setting'],
  ['machineProviders.tool.enabled', 'maybe', 'true or false'],
  ['machineProviders.typo.enabled', 'true', 'PROVIDER_NOT_FOUND'],
])('refuses %s = %s', async (key, value, cause) => {
  const { local, home } = await machineWith();
  expect(await refusal(local.config.set({ key, value }))).toContain(cause);
  expect(readFileSync(home.config, 'utf8')).toBe('{}');
});

test('a remote caller writes only the switches, public settings and the source config', async () => {
  const { remote, config } = await machineWith();
  const forbidden = ['policy', 'policy.pinUpstream', 'machineProviders.tool', 'machineProviders.tool.args'];
  for (const key of [
    ...forbidden,
    'machineProviders.tool.skipSignInCheck',
    'machineProviders.tool.executable',
    'remoteProviderDir',
    'providerSettings.tool.token',
  ]) {
    expect(await refusal(remote.config.set({ key, value: 'true' })), key).toMatch(/^FORBIDDEN/);
    expect(await refusal(remote.config.unset({ key })), key).toMatch(/^FORBIDDEN/);
  }
  await remote.config.set({ key: 'machineProviders.tool.enabled', value: true });
  await remote.config.set({ key: 'providerSettings.tool.greeting', value: 'hello' });
  await remote.config.set({ key: 'providerSourceMode', value: 'no-upstream' });
  expect(config.current).toMatchObject({
    machineProviders: { tool: { enabled: true } },
    providerSettings: { tool: { greeting: 'hello' } },
    providerSourceMode: 'no-upstream',
  });
});

test('a remote caller reads nothing that may be secret', async () => {
  const { remote, local } = await machineWith({
    other: 'secret-other',
    machineProviders: { tool: { enabled: true, args: ['secret-arg'] } },
    providerSettings: { tool: { token: 'secret-token', limit: 2 }, gone: { token: 'secret-gone' } },
  });
  const seen = [
    await remote.config.get({}),
    await remote.config.get({ key: 'providerSettings.tool.token' }),
    await remote.providers.list(),
  ];
  expect(JSON.stringify(seen)).not.toContain('secret');
  expect(await refusal(remote.config.get({ key: 'machineProviders.tool.args' }))).toMatch(/^FORBIDDEN/);
  expect(await remote.config.get({ key: 'providerSettings.tool.limit' })).toBe(2);
  expect(await local.config.get({ key: 'providerSettings.tool.token' })).toBe('secret-token');
});

test('the policy binds remote callers, and not local ones', async () => {
  const { remote, local } = await machineWith({
    policy: { allowRemoteProviderSettings: false, allowRemoteSources: false },
  });
  const calls = [
    (client) => client.providers.setEnabled({ type: 'tool', enabled: true }),
    (client) => client.providers.setSettings({ type: 'tool', values: { limit: 2 } }),
    (client) => client.providers.override({ type: 'built-in' }),
    (client) => client.config.set({ key: 'machineProviders.tool.enabled', value: 'false' }),
    (client) => client.set_provider_source_config({ providerSourceMode: 'no-upstream' }),
  ];
  for (const call of calls) {
    expect(await refusal(call(remote))).toMatch(/^POLICY_FORBIDS/);
    expect(await refusal(call(local))).toBe('not refused');
  }
});

test('a hand-written value that does not suit its setting is reported, and the default is used', async () => {
  const { catalog, info } = await machineWith({ providerSettings: { tool: { limit: 'n/a' } } });
  expect(info('tool').settings[0]).toMatchObject({ id: 'limit', value: 3 });
  expect(catalog.listing().configProblems).toMatchObject([
    { message: 'providerSettings.tool.limit has no effect: it must be a number from 1 up to 9.' },
  ]);
});

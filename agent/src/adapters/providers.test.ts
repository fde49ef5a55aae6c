import { existsSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { detect, detectEnabled } from '../providers/actions';
import { machineWith, PRIVATE_PATH, SECRET, sourceOf } from './testing/adapters';

const ZOD = createRequire(import.meta.url).resolve('zod');
const codeOf = (promise) =>
  promise.then(
    () => 'no error',
    ({ code }) => code,
  );

describe('an adapter that does not load', () => {
  const BROKEN = {
    throws: [{ top: `throw new Error('${PRIVATE_PATH}');` }, 'ADAPTER_LOAD_FAILED'],
    exits: [{ top: 'process.exit(0);' }, 'ADAPTER_LOAD_FAILED'],
    spins: [{ top: 'for (;;);' }, 'ADAPTER_LOAD_FAILED'],
    'not-js': ['this is not JavaScript', 'ADAPTER_LOAD_FAILED'],
    empty: ['export const other = 1;', 'ADAPTER_LOAD_FAILED'],
    stray: [{ manifest: "homepage: 'x'" }, 'ADAPTER_LOAD_FAILED'],
    future: [{ manifest: "plugin_api_version: '2.0', schema_version: 2" }, 'ADAPTER_API_INCOMPATIBLE'],
    unsafe: [
      { schema: "{ nested: { properties: { extraArgs: { type: 'array' } } } }" },
      'ADAPTER_MANIFEST_UNSAFE',
    ],
    differs: [{ manifest: "configuration_schema: { type: 'object' }" }, 'ADAPTER_SCHEMA_MISMATCH'],
    'takes-shell': [{ id: 'shell' }, 'ADAPTER_ID_CONFLICT'],
    good: [{}, undefined],
    'takes-good': [{ id: 'good' }, 'ADAPTER_ID_CONFLICT'],
  };

  test('gets its reason code, and holds up nothing else', async () => {
    const machine = await machineWith(
      Object.fromEntries(Object.entries(BROKEN).map(([name, [parts]]) => [name, parts])),
    );
    const { adapters } = machine.providers;
    expect((await adapters.find('good')).unavailable.code).toBe('PROVIDER_DISABLED');
    expect(adapters.packages.map(({ id }) => id)).not.toContain('spins');

    await adapters.loaded;
    expect(
      Object.fromEntries(adapters.packages.map((each) => [each.package.name, each.fault?.code])),
    ).toEqual(Object.fromEntries(Object.entries(BROKEN).map(([name, [, code]]) => [name, code])));
    const listing = await machine.providers.recheck();
    expect(listing.providers.filter(({ type }) => type === 'shell')).toMatchObject([{ category: 'cli' }]);
    expect(listing.problems.map(({ file }) => file)).toEqual(['takes-shell', 'takes-good']);
    expect((await machine.info('future')).readiness).toMatchObject({
      state: 'incompatible',
      availability: 'INSTALLED_BUT_UNHEALTHY',
    });
    expect(JSON.stringify([listing.providers, adapters.packages])).not.toContain('Acme');
    expect(machine.logged.join()).toContain(PRIVATE_PATH);
    expect(await codeOf(machine.launch('throws'))).toBe('ADAPTER_LOAD_FAILED');

    await machine.enable('good');
    await (await machine.launch('good')).tell('hello');
  });
});

test('entry points are discovered again on a reload', async () => {
  const machine = await machineWith({ first: { top: "throw new Error('Not yet');" } });
  expect((await machine.info('first')).unavailable.code).toBe('ADAPTER_LOAD_FAILED');
  await machine.install('first', {});
  await machine.install('second', {});
  await machine.install('none', {}, { drover: undefined });
  await machine.install('outside', {}, { drover: { adapters: { outside: '../../installation.json' } } });
  await machine.providers.reload();
  const faults = () => machine.providers.adapters.packages.map(({ id, fault }) => [id, fault?.message]);
  expect(faults()).toEqual([
    ['first', undefined],
    ['second', undefined],
    ['none', expect.stringContaining('declares no valid entry point')],
    ['outside', expect.stringContaining('is not a file in outside')],
  ]);
  rmSync(join(machine.home.adapters, 'first'), { recursive: true });
  await machine.providers.reload();
  expect(await machine.info('first')).toBeUndefined();
});

test('is off until enabled, and only the machine itself can probe it until then', async () => {
  const top = "const probed = new URL('./probed', import.meta.url);";
  const definition =
    "preflight() { fs.writeFileSync(probed, ''); return { state: 'connected', installed: true }; }";
  const machine = await machineWith({ test: { top, definition } });
  const wasProbed = () => existsSync(join(machine.home.adapters, 'test/node_modules/test/probed'));
  expect(await machine.info('test')).toMatchObject({
    category: 'adapter',
    enabled: false,
    readiness: undefined,
  });
  expect(await codeOf(machine.launch('test'))).toBe('PROVIDER_DISABLED');
  expect(await codeOf(detectEnabled(machine, 'test'))).toBe('PROVIDER_DISABLED');
  expect(wasProbed()).toBe(false);
  expect(await detect(machine, 'TEST ')).toMatchObject([
    { type: 'test', reasonCode: 'AUTHENTICATION_UNVERIFIED' },
  ]);
  expect(wasProbed()).toBe(true);
  expect(await machine.enable('test')).toMatchObject({
    unavailable: null,
    readiness: { state: 'not_configured' },
  });
});

test('a preflight gives one honest result, whatever it does', async () => {
  const PREFLIGHTS = {
    missing: ["({ state: 'connected', installed: false })", 'NOT_INSTALLED', 'EXECUTABLE_NOT_FOUND'],
    out: [
      "({ state: 'not_configured', installed: true, authentication: 'not_authenticated' })",
      'INSTALLED_NOT_AUTHENTICATED',
      'AUTHENTICATION_REQUIRED',
    ],
    own: [
      `({ state: 'error', installed: true, reason_code: 'QUOTA', message: 'See ${PRIVATE_PATH}' })`,
      'INSTALLED_BUT_UNHEALTHY',
      'QUOTA',
    ],
    throws: [`{ throw new Error('${PRIVATE_PATH}') }`, 'INSTALLED_BUT_UNHEALTHY', 'PREFLIGHT_FAILED'],
    exits: ['process.exit(3)', 'INSTALLED_BUT_UNHEALTHY', 'PREFLIGHT_FAILED'],
    garbage: ["({ state: 'fine' })", 'INSTALLED_BUT_UNHEALTHY', 'PROVIDER_RUNTIME_INVALID'],
    hangs: ['forever()', 'INSTALLED_BUT_UNHEALTHY', 'PREFLIGHT_TIMED_OUT'],
  };
  const machine = await machineWith(
    Object.fromEntries(
      Object.entries(PREFLIGHTS).map(([id, [body]]) => [id, { definition: `preflight: () => ${body}` }]),
    ),
  );
  await Promise.all(
    Object.entries(PREFLIGHTS).map(async ([id, [, availability, code]]) => {
      const [{ readiness }] = await detect(machine, id);
      expect(readiness, id).toMatchObject({ availability, reason_code: code, launchable: false });
      expect(readiness.message).not.toContain('Acme');
    }),
  );
  expect((await machine.enable('missing')).readiness.state).toBe('disabled');
  expect(await codeOf(machine.launch('missing'))).toBe('EXECUTABLE_NOT_FOUND');
});

test('a hanging preflight holds up no other adapter, and a long list of models is cut', async () => {
  const configurations = [...'abcdefgh'].map((config_id) => ({ config_id, adapter_id: 'hangs' }));
  const many = `preflight: () => ({ state: 'connected', installed: true, models: Array.from({ length: 300 }, (_, n) => 'm' + n) })`;
  const machine = await machineWith(
    { hangs: { definition: 'preflight: forever' }, many: { definition: many } },
    { configurations },
  );
  const { adapters } = machine.providers;
  await adapters.loaded;
  const hanging = configurations.map(({ config_id }) => adapters.detect(`hangs:${config_id}`));
  const first = await Promise.race([...hanging, adapters.detect('many')]);
  expect([first.launchable, first.models.length]).toEqual([true, 200]);
});

describe('a configuration', () => {
  const NEEDS_REGION = {
    top: "schema.required = ['region'];",
    schema: "{ region: { enum: ['eu', 'us'] }, retries: { type: 'integer', default: 2 } }",
    runtime:
      "startTurn: () => ({ outcome: 'completed', text: JSON.stringify([settings, context.configuration]) })",
  };
  const eu = { config_id: 'eu', adapter_id: 'test', settings: { region: 'eu' } };

  test('is a provider of its own, with its own readiness and switch', async () => {
    const configurations = [
      eu,
      { ...eu, config_id: 'off', enabled: false },
      { ...eu, config_id: 'wrong', settings: { region: 'mars' } },
      { ...eu, config_id: 'elsewhere', adapter_id: 'absent' },
    ];
    const machine = await machineWith({ test: NEEDS_REGION }, { configurations });
    expect(await codeOf(machine.launch('eu'))).toBe('PROVIDER_DISABLED');
    await machine.enable('test');
    const types = ['test', 'test:off', 'test:wrong', 'absent:elsewhere'];
    expect(await Promise.all(types.map((type) => codeOf(machine.launch(type))))).toEqual([
      'PROFILE_REQUIRED',
      'PROVIDER_CONFIGURATION_DISABLED',
      'PROVIDER_CONFIGURATION_INVALID',
      'ADAPTER_NOT_INSTALLED',
    ]);
    const session = await machine.launch('eu');
    await session.tell('hello');
    expect(session.said()[1]).toBe(
      'assistant: [{"region":"eu","retries":2},{"config_id":"eu","display_name":"eu"}]',
    );
    await machine.enable('test:eu', false);
    expect(await codeOf(machine.launch('eu'))).toBe('PROVIDER_DISABLED');
  });

  test('gets a secret only once that is granted to its adapter', async () => {
    const configurations = [{ config_id: 'team', adapter_id: 'test', secret_refs: { api_key: 'team/key' } }];
    const definition = `preflight: ({ secrets }) => ({ state: 'connected', installed: true, authentication: 'authenticated',
      version: String(secrets.api_key.length), message: 'Uses ' + secrets.api_key })`;
    const machine = await machineWith({ test: { definition } }, { configurations });
    await machine.enable('test');
    await machine.secrets.set('team/key', SECRET, ['another']);
    expect(await codeOf(machine.launch('team'))).toBe('SECRET_UNAVAILABLE');
    await machine.secrets.grant('team/key', ['test']);
    expect((await machine.info('test:team')).readiness).toMatchObject({
      launchable: true,
      version: String(SECRET.length),
      message: 'Uses [secret]',
    });
  });

  test("is checked by a library's model, with pointers and without values", async () => {
    const source = sourceOf('test', {
      top: `import { createRequire } from 'node:module';
        import { configurationSchemaOf } from '@drover/agent/sdk';
        const { z } = createRequire(import.meta.url)(${JSON.stringify(ZOD)});
        const model = z.object({ limits: z.object({ turns: z.int().max(9) }), name: z.string().refine(() => false, { error: (issue) => 'Not ' + issue.input }) });`,
      manifest: 'configuration_schema: configurationSchemaOf(model)',
      definition: 'settings: model',
    });
    const { adapters } = (await machineWith({ test: source })).providers;
    const check = (settings) => adapters.check({ adapter_id: 'test', settings });
    expect(await check({ limits: { turns: 50 }, name: SECRET })).toEqual([
      {
        pointer: '/settings/limits/turns',
        code: 'missing_or_invalid',
        message: expect.stringContaining('9'),
      },
      {
        pointer: '/settings/name',
        code: 'missing_or_invalid',
        message: 'The adapter does not accept this value.',
      },
    ]);
    expect(await check({ nmae: 'x' })).toMatchObject([{ pointer: '/settings/nmae' }]);
    expect(await check({ limits: { trns: 1 } })).toMatchObject([{ pointer: '/settings/limits/trns' }]);
  });
});

test('offers only what its capabilities allow', async () => {
  const manifest = "capabilities: { model_selection: 'unsupported', session_persistence: 'unsupported' }";
  const machine = await machineWith({ plain: { manifest }, usual: {} });
  expect(await machine.enable('plain')).toMatchObject({ modelOptions: null, canResume: { byId: false } });
  expect(await machine.enable('usual')).toMatchObject({ modelOptions: [], thinkingLevelOptions: null });
  expect(await codeOf(machine.launch('plain', { model: 'big' }))).toBe('NOT_SUPPORTED');
  expect(await codeOf(machine.launch('plain', { resume: { id: 'c1' } }))).toBe('NOT_SUPPORTED');
  expect(await codeOf(machine.launch('usual', { model: '--flag' }))).toBe('INVALID_INPUT');
});

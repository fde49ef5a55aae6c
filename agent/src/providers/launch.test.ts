import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { versionIn } from '../readiness/version';
import { mergeArgs } from './argv';
import { addProvider, refusal, script, specFor, testMachine, write } from './testing/machine';

afterEach(() => vi.unstubAllEnvs());

async function launcher(files = {}, { enabled = true } = {}) {
  const machine = testMachine();
  const bin = join(machine.dir, 'bin');
  vi.stubEnv('PATH', `${bin}:/usr/bin:/bin`);
  const provider = addProvider(machine.home.providers, 'tool', files);
  write(machine.home.config, { machineProviders: { tool: { enabled } } });
  const opened = await machine.open();
  const launch = (request = {}) =>
    opened.catalog.resolveLaunch({ type: 'tool', cwd: '/work dir', ...request });
  return { ...machine, ...opened, provider, bin, launch };
}

const templates = {
  aliases: ['Nick'],
  modelLaunchArgs: ['--model', '{{model}}'],
  modelLaunchValueMap: { fast: 'Fast One (2)' },
  thinkingLaunchArgs: ['-c', 'effort={{level}}'],
  resume: {
    supported: true,
    sessionIdFormat: 'uuid',
    newSessionArgs: ['--id', '{{id}}'],
    resumeSessionArgs: ['resume', '{{id}}'],
    resumeArgs: ['--last'],
    stopStrategy: 'command',
    stopCommand: '/quit',
    shutdownGraceMs: 900,
  },
};

describe('arguments', () => {
  test.each([
    [['--model', 'a', 'chat'], [], [['--model', 'b']], ['chat', '--model', 'b']],
    [['--model=a'], [], [['--model', 'b']], ['--model', 'b']],
    [['-c', 'a=1', '-c', 'b=1'], [], [['-c', 'b=2']], ['-c', 'a=1', '-c', 'b=2']],
    [['--mode', 'ask', '-v'], ['--mode'], [], ['-v']],
    [['--mode=ask', 'chat'], ['--mode'], [], ['chat']],
    [['--auto', 'chat'], ['--auto'], [['--auto'], ['resume']], ['chat', '--auto', 'resume']],
    [['run', '--', '-m', 'x'], [], [['-m', 'y']], ['run', '--', '-m', 'x', '-m', 'y']],
  ])('%j less %j plus %j', (base, remove, add, expected) => {
    expect(mergeArgs(base, { remove, add })).toEqual(expected);
  });

  test("the spec's command wins, and the request fills the templates", async () => {
    vi.stubEnv('DROVER_API_KEY', 'secret');
    vi.stubEnv('KEPT', 'yes');
    const { launch, info } = await launcher({
      manifest: { ...templates, spawn: { command: 'other', args: ['unused'] } },
      spec: { spawn_args: ['--dir={{workingDir}}', '--model', 'old'], env: { ADDED: '1' } },
    });
    const plan = await launch({ type: ' nick ', model: 'fast', thinkingLevel: 'high', cwd: '/$& {{id}}' });
    expect(plan).toMatchObject({
      type: 'tool',
      command: expect.stringMatching(/^\/.*\/sh$/),
      args: ['--dir=/$& {{id}}', '--model', 'Fast One (2)', '-c', 'effort=high', '--id', plan.agentSessionId],
      env: { ADDED: '1', KEPT: 'yes' },
      stop: { strategy: 'command', command: '/quit', graceMs: 900 },
      autoApprove: undefined,
    });
    expect(plan.env).not.toHaveProperty('DROVER_API_KEY');
    expect(info('tool')).toMatchObject({ modelOptions: ['fast'], canResume: { byId: true, latest: true } });
    const id = plan.agentSessionId;
    expect((await launch({ resume: { id } })).args.slice(-2)).toEqual(['resume', id]);
    expect((await launch({ resume: {} })).args.at(-1)).toBe('--last');
    expect(await refusal(launch({ resume: { id: 'not-a-uuid' } }))).toMatch(/^INVALID_INPUT/);
  });

  test('no value from a request becomes a flag or a second argument', async () => {
    const { launch } = await launcher({ manifest: { modelLaunchArgs: ['{{model}}'] } });
    const model = fc.string({ unit: fc.constantFrom(...'-- ab1=;$\n\0') });
    await fc.assert(
      fc.asyncProperty(model, async (model) => {
        const outcome = await launch({ model }).catch((error) => error);
        if (outcome instanceof Error) expect(outcome.code).toBe('INVALID_INPUT');
        else expect(outcome.args.join(' ')).toMatch(/^(\w[\w-]*)?$/);
      }),
    );
  });

  test('what a provider cannot do is refused, not dropped', async () => {
    const { launch } = await launcher();
    for (const request of [{ model: 'a' }, { thinkingLevel: 'a' }, { resume: {} }, { resume: { id: 'a' } }]) {
      expect(await refusal(launch(request))).toMatch(/^NOT_SUPPORTED/);
    }
    expect(await refusal(launch({ type: 'other' }))).toMatch(/^PROVIDER_NOT_FOUND/);
  });

  test('auto-approve modes are off until chosen, and off when the chosen one is gone', async () => {
    const modes = [
      { id: 'press', label: 'Press', strategy: 'pty-parse-default', risk: 'safe' },
      {
        id: 'all',
        label: 'All',
        strategy: 'launch-args',
        risk: 'caution',
        launchArgs: ['--all'],
        removeArgs: ['--ask'],
      },
    ];
    const { launch, remote, config } = await launcher({
      manifest: {
        autoApproveModes: { default: 'press', modes },
        spawn: { command: 'sh', args: ['--ask', 'always'] },
      },
    });
    const set = (values) => remote.providers.setSettings({ type: 'tool', values });
    await set({ autoApprove: true });
    expect(await launch()).toMatchObject({
      args: ['--ask', 'always'],
      autoApprove: { pressesButtons: true },
    });
    expect((await set({ autoApproveMode: 'all' })).autoApproveMode).toBe('all');
    expect(await launch()).toMatchObject({
      args: ['--all'],
      autoApprove: { modeId: 'all', pressesButtons: false },
    });
    expect((await set({ autoApprove: false })).autoApproveMode).toBeNull();
    await config.update((json) => {
      json.providerSettings = { tool: { autoApprove: true, autoApproveMode: 'gone' } };
    });
    expect((await launch()).autoApprove).toBeUndefined();
  });

  test.each([
    { autoApprove: { type: 'boolean', default: true } },
    { autoApproveMode: { type: 'select', options: ['pty-parse'], default: 'pty-parse' } },
  ])('a manifest cannot switch auto-approval on with %j', async (settings) => {
    const { launch } = await launcher({ manifest: { settings } });
    expect((await launch()).autoApprove).toBeUndefined();
  });
});

describe('finding the program', () => {
  test('a missing one is named, and is found once it is installed', async () => {
    const { launch, bin, remote, info } = await launcher({ spec: { binary: 'late-tool' } });
    expect(await refusal(launch())).toContain(`EXECUTABLE_NOT_FOUND: "late-tool" was not found on the PATH`);
    expect(info('tool')).toMatchObject({ enabled: true, installed: false });
    script(join(bin, 'late-tool'), '');
    await remote.providers.list();
    expect(info('tool')).toMatchObject({ enabled: true, installed: true, unavailable: null });
  });

  test('a script finds the interpreter beside it, in detection and launch alike', async () => {
    const { dir, local, launch } = await launcher();
    const executable = write(join(dir, 'nvm/bin/agent'), '#!/usr/bin/env fake-node\n');
    script(join(dir, 'nvm/bin/fake-node'), 'echo 4.5.6');
    await local.config.set({ key: 'machineProviders.tool.executable', value: executable });
    await local.config.set({ key: 'machineProviders.tool.args', value: '["mine"]' });
    expect(await refusal(launch())).toContain('is not an executable file');
    execFileSync('chmod', ['+x', executable]);
    expect(await local.detect_provider({ type: 'tool' })).toMatchObject({
      installed: true,
      version: '4.5.6',
    });
    const { command, args, env } = await launch();
    expect([args, execFileSync(command, args, { env, encoding: 'utf8' })]).toEqual([['mine'], '4.5.6\n']);
  });
});

describe('versions', () => {
  async function versioned(options = {}) {
    const compatibility = [
      { ideVersion: '^2.1', spec: 'two.json' },
      { ideVersion: '==1.0.0', spec: 'one.json' },
    ];
    const manifest = { compatibility, versionCommand: 'sh "show version" ; true' };
    const machine = await launcher({ manifest }, options);
    rmSync(machine.provider.spec);
    for (const id of ['one', 'two'])
      write(join(machine.provider.dir, `${id}.json`), specFor({ id, binary: 'agent' }));
    const ran = join(machine.dir, 'ran');
    return {
      ...machine,
      ran,
      install: (body) => script(join(machine.bin, 'agent'), `echo "$@" >> ${ran}; ${body}`),
    };
  }

  test('the spec follows the installed version', async () => {
    const { install, launch, info, ran } = await versioned();
    install('echo "agent v2.3.0-beta.1"');
    expect((await launch()).spec.id).toBe('two');
    expect(readFileSync(ran, 'utf8')).toBe('show version ; true\n');
    install('[ "$1" = --version ] && echo 1.0 >&2');
    expect((await launch()).spec.id).toBe('one');
    expect(info('tool')).toMatchObject({ spec: 'one.json', installedVersion: '1.0.0' });
    install('echo 3.0.0');
    expect(await refusal(launch())).toMatch(/^PROVIDER_INVALID: tool has no spec for version 3.0.0/);
    install('yes');
    expect((await launch()).spec.id).toBe('two');
  });

  test('a probe that hangs is ended with its children', async () => {
    const { install, launch, dir } = await versioned();
    install(`[ "$1" = --version ] && exit; sleep 600 & echo $! > ${dir}/pid; wait`);
    expect((await launch()).spec.id).toBe('two');
    const pid = readFileSync(join(dir, 'pid'), 'utf8').trim();
    const state = () => execFileSync('sh', ['-c', `ps -o stat= -p ${pid}; true`], { encoding: 'utf8' });
    await expect.poll(state).toMatch(/^(Z|$)/);
  });

  test('only a local detect probes a disabled provider', async () => {
    const { install, launch, local, remote, ran } = await versioned({ enabled: false });
    install('echo 2.1.0');
    await remote.providers.reload();
    expect(await remote.providers.detect({})).toEqual([]);
    expect(await refusal(launch())).toMatch(/^PROVIDER_DISABLED/);
    for (const call of [
      () => local.detect_provider({ type: 'tool' }),
      () => remote.providers.detect({ type: 'tool' }),
    ]) {
      expect(await refusal(call())).toBe('PROVIDER_DISABLED: Provider is disabled on this machine');
    }
    expect(existsSync(ran)).toBe(false);
    expect(await local.providers.detect({ type: 'tool' })).toMatchObject([
      {
        type: 'tool',
        installed: true,
        version: '2.1.0',
        authentication: 'unknown',
        reasonCode: 'AUTHENTICATION_UNVERIFIED',
      },
    ]);
  });

  test.each([
    ['\x1b[1;32m2.1.7\x1b[0m (Agent)', '2.1.7'],
    ['agent 0.9', '0.9.0'],
    ['v1.2.3-rc.1.', '1.2.3-rc.1'],
    ['no number', null],
  ])('finds the version in %j', (output, version) => expect(versionIn(output)).toBe(version));
});

describe('an acp provider', () => {
  const acp = (manifest) =>
    launcher({ manifest: { category: 'acp', acp: { askingMode: 'ask' }, ...manifest } });

  test('takes a model and a conversation through the protocol', async () => {
    const { launch, info } = await acp({ spawn: { command: 'sh', args: ['--in', '{{workingDir}}'] } });
    expect(info('tool')).toMatchObject({
      unavailable: null,
      modelOptions: [],
      thinkingLevelOptions: null,
      canResume: { byId: true, latest: false },
    });
    expect(await launch({ model: 'Big one', resume: { id: 'any/id' } })).toMatchObject({
      category: 'acp',
      args: ['--in', '/work dir'],
      agentSessionId: 'any/id',
      choices: { mode: 'ask', model: 'Big one' },
    });
    expect(await refusal(launch({ thinkingLevel: 'high' }))).toMatch(/^NOT_SUPPORTED/);
    expect(await refusal(launch({ resume: {} }))).toMatch(/^NOT_SUPPORTED/);
  });

  test('uses the model arguments that it declares, but never for an id that is not plain', async () => {
    const { launch } = await acp({ modelLaunchArgs: ['--model', '{{model}}'] });
    expect(await launch({ model: 'big' })).toMatchObject({
      args: ['--model', 'big'],
      choices: { model: undefined },
    });
    expect(await refusal(launch({ model: '--yolo' }))).toMatch(/^INVALID_INPUT/);
    expect(await launch({ model: '$own|big', resume: { id: 'c' } })).toMatchObject({
      args: [],
      choices: { model: '$own|big' },
    });
  });
});

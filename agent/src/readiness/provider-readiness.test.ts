import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readinessWord } from '@drover/schemas/readiness-wording';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { refusal, script, write } from '../providers/testing/machine';
import { MAX_AGE_MS } from './checks';
import { modelsIn } from './models';
import { runBounded } from './run';
import { SIGN_IN, toolMachine } from './testing/tool';

const IN = 'echo Logged in';
const OUT = 'echo Not logged in >&2; exit 1';

const MISSING = ['Not installed', 'disabled', 'unknown', 'EXECUTABLE_NOT_FOUND'];
const SIGNED_OUT = ['Signed out', 'not_configured', 'not_authenticated', 'AUTHENTICATION_REQUIRED'];
const UNVERIFIED = ['Sign-in unverified', 'not_configured', 'unknown', 'AUTHENTICATION_UNVERIFIED'];
const READY = ['Ready', 'connected', 'authenticated', null];

const verdictOf = (readiness) => [
  readinessWord(readiness),
  readiness.state,
  readiness.authentication,
  readiness.reason_code,
];

describe('the result', () => {
  const json = { args: ['status'], signedIn: { json: { 'account.active': true } } };
  test.each([
    ['is not installed', {}, undefined, MISSING],
    ['is signed out', {}, OUT, SIGNED_OUT],
    ['is signed in', {}, IN, READY],
    ['answers in colour, with CRLF', {}, String.raw`printf '\033[32mLOGGED IN\033[0m\r\n'`, READY],
    [
      'prints JSON after a notice',
      { readiness: { signIn: json } },
      `echo 'An update is out'; echo '{"account":{"active":true}}'`,
      READY,
    ],
    ['has no sign-in', { readiness: { needsSignIn: false } }, '', READY.with(2, 'not_applicable')],
    ['declares no probe', { readiness: {} }, IN, UNVERIFIED],
    ['fails in another way', {}, 'echo No network; exit 1', UNVERIFIED],
    ['never stops printing', {}, 'yes Logged in', UNVERIFIED],
    ['is killed after answering', {}, `${IN}; kill -9 $$`, UNVERIFIED],
    [
      'fits both answers',
      { readiness: { signIn: { ...SIGN_IN, signedOut: { exitCode: 0 } } } },
      IN,
      UNVERIFIED,
    ],
    ['is not to be asked', { config: { skipSignInCheck: true } }, OUT, UNVERIFIED],
    ["runs with the machine's arguments", { config: { args: ['--local'] } }, OUT, UNVERIFIED],
  ])(
    'of a tool that %s is the same in detect, the listing and a launch',
    async (_, setup, status, verdict) => {
      const machine = toolMachine(setup);
      if (status !== undefined) machine.install({ status });
      const { detect, info, launch } = await machine.open();
      const readiness = await detect();
      expect(verdictOf(readiness)).toEqual(verdict);
      expect(info('tool').readiness).toEqual(readiness);
      const isRefused = verdict === MISSING || verdict === SIGNED_OUT;
      expect(info('tool').unavailable?.code).toBe(isRefused ? readiness.reason_code : undefined);
      expect(await refusal(launch())).toBe(
        isRefused ? `${readiness.reason_code}: ${readiness.message}` : 'not refused',
      );
    },
  );

  test('signed out is only unverified while there is a sign of another way in', async () => {
    const unless = [
      { variable: 'TOOL_KEY' },
      { file: '~/.tool/config', folderVariable: 'TOOL_HOME', matches: '^endpoint *=' },
    ];
    const machine = toolMachine({ readiness: { signIn: { ...SIGN_IN, unless } } });
    machine.install({ status: OUT });
    const { detect } = await machine.open();
    const expectVerdict = async (verdict) => expect(verdictOf(await detect())).toEqual(verdict);
    write(join(machine.dir, '.tool/config'), '# endpoint = local');
    await expectVerdict(SIGNED_OUT);
    write(join(machine.dir, '.tool/config'), '\ufeffEndpoint = local\r\n');
    await expectVerdict(UNVERIFIED);
    vi.stubEnv('TOOL_HOME', join(machine.dir, 'elsewhere'));
    await expectVerdict(SIGNED_OUT);
    vi.stubEnv('TOOL_KEY', 'made-up');
    await expectVerdict(UNVERIFIED);
  });

  test('a script whose interpreter is missing is unhealthy, and not missing', async () => {
    const machine = toolMachine();
    write(machine.install(), '#!/usr/bin/env no-such-interpreter\n');
    const { detect, launch } = await machine.open();
    expect(await detect()).toMatchObject({ installed: true, availability: 'INSTALLED_BUT_UNHEALTHY' });
    expect(await refusal(launch())).toMatch(/^PREFLIGHT_FAILED: Its program is there but does not start/);
  });
});

describe('when probes run', () => {
  function setClock(now) {
    vi.useFakeTimers({ toFake: ['Date'], now });
    onTestFinished(() => void vi.useRealTimers());
  }

  test('a listing reuses a result until it is old, or the program changes', async () => {
    const machine = toolMachine();
    machine.install({ status: IN });
    const { remote, detect, info } = await machine.open();
    const { checkedAt } = await detect();
    await remote.providers.list();
    expect([machine.calls(), info('tool').readiness.checkedAt]).toEqual([['--version', 'status'], checkedAt]);

    setClock(checkedAt + MAX_AGE_MS);
    await remote.providers.list();
    await expect.poll(() => info('tool').readiness.checkedAt).toBeGreaterThanOrEqual(checkedAt + MAX_AGE_MS);
    expect(machine.calls()).toEqual(['--version', 'status', 'status']);

    machine.install({ status: OUT, '--version': 'echo 2.0.0' });
    await remote.providers.list();
    await expect.poll(() => info('tool').readiness).toMatchObject({ version: '2.0.0', launchable: false });
  });

  test('a version probe that was cut short is tried again', async () => {
    const machine = toolMachine();
    machine.install({ '--version': '[ -e ~/calm ] || kill -9 $$; echo 1.2.3' });
    const { remote, detect, info } = await machine.open();
    const { version, checkedAt } = await detect();
    expect(version).toBeNull();
    write(join(machine.dir, 'calm'), '');
    setClock(checkedAt + MAX_AGE_MS);
    await remote.providers.list();
    await expect.poll(() => info('tool').readiness.version).toBe('1.2.3');
  });

  test('a launch asks again before it refuses, since someone may have just signed in', async () => {
    const machine = toolMachine();
    machine.install({ status: `[ -e ~/key ] || { ${OUT}; }; ${IN}` });
    const { detect, launch, info } = await machine.open();
    expect((await detect()).message).toContain('Run "tool login".');
    write(join(machine.dir, 'key'), '');
    expect(await refusal(launch())).toBe('not refused');
    expect(verdictOf(info('tool').readiness)).toEqual(READY);
  });

  test('a disabled provider has no result, and one that is removed does not keep its last', async () => {
    const machine = toolMachine();
    const path = machine.install({ status: IN });
    const { remote, detect, info } = await machine.open();
    await detect();
    rmSync(path);
    await remote.providers.list();
    expect(info('tool').readiness).toMatchObject({ installed: false, version: null, launchable: false });
    expect((await remote.providers.setEnabled({ type: 'tool', enabled: false })).readiness).toBeUndefined();
  });

  test('a probe cannot wait for input, and is given up on', async () => {
    const run = (code, timeoutMs) =>
      runBounded({ argv: ['/bin/sh', '-c', code], env: process.env, timeoutMs, maxOutputLength: 100 });
    expect(await run('read -r password || echo nobody', 30_000)).toMatchObject({ stdout: 'nobody\n' });
    expect(await run('sleep 600', 50)).toMatchObject({ end: 'timed-out', exitCode: null });
  });

  test('a package runner is not asked to sign in, or for models', async () => {
    const machine = toolMachine({ readiness: { signIn: SIGN_IN, models: { args: ['models'] } } });
    const ran = join(machine.dir, 'ran');
    const value = script(join(machine.dir, 'npx'), `touch ${ran}`);
    const { local, detect } = await machine.open();
    await local.config.set({ key: 'machineProviders.tool.executable', value });
    expect([verdictOf(await detect()), existsSync(ran)]).toEqual([UNVERIFIED, false]);
  });
});

describe('models', () => {
  test('are listed from a probe that succeeds', async () => {
    const json = { list: 'data.models', id: 'slug', where: { hidden: false } };
    const machine = toolMachine({ readiness: { models: { args: ['models'], json } } });
    const models = ['big', 'internal', 'acme/small:7b', 'big'].map((slug) => ({
      slug,
      hidden: slug === 'internal',
    }));
    const print = `echo '${JSON.stringify({ data: { models } })}'`;
    machine.install({ models: print });
    const { detect, info } = await machine.open();
    expect((await detect()).models).toEqual(['big', 'acme/small:7b']);
    expect(info('tool').capabilities.model_discovery).toBe('supported');
    machine.install({ models: `${print}; exit 1` });
    expect((await detect()).models).toEqual([]);
  });

  test('no output yields a sentence or a full path', () => {
    const piece = fc.constantFrom(
      '/home/a',
      '~/b',
      ' ',
      '\n',
      '\r\n',
      ':',
      'file://',
      'm-1',
      '[',
      '"',
      ']',
      ',',
    );
    fc.assert(
      fc.property(fc.array(piece), fc.constantFrom(undefined, {}), (pieces, json) => {
        for (const id of modelsIn(pieces.join(''), json)) expect(id).not.toMatch(/\s|(^|[:,[])[~/]/);
      }),
      { numRuns: 2000 },
    );
  });
});

describe('private paths', () => {
  const PRIVATE = 'acme-merger';
  const chatty = (answer) => `echo "Reading $0 and $HOME/${PRIVATE}/key"; echo "$0"; ${answer}`;
  const answers = { '--version': chatty('echo 1.2.3'), models: chatty('echo big') };

  test.each([
    ['is missing', () => {}, 'EXECUTABLE_NOT_FOUND'],
    ['cannot be executed', (_, path) => write(path, ''), 'EXECUTABLE_NOT_FOUND'],
    [
      'lacks its interpreter',
      (install, path) => write(install({}, path), `#!${path}-x\n`),
      'PREFLIGHT_FAILED',
    ],
    ['is signed out', (install, path) => install({ ...answers, status: chatty(OUT) }, path), SIGNED_OUT[3]],
    ['crashes', (install, path) => install({ ...answers, status: chatty('exit 3') }, path), UNVERIFIED[3]],
  ])('stay on the machine for a program that %s', async (_, prepare, code) => {
    const machine = toolMachine({ readiness: { signIn: SIGN_IN, models: { args: ['models'] } } });
    const path = join(machine.dir, PRIVATE, `${PRIVATE}-tool`);
    prepare(machine.install, path);
    const { local, remote, launch } = await machine.open();
    await local.config.set({ key: 'machineProviders.tool.executable', value: path });

    const detections = await remote.providers.detect({});
    expect(detections).toMatchObject([{ reasonCode: code }]);
    // The provider folder is shown on purpose.
    const { userDir: _userDir, ...listing } = await remote.providers.list();
    const sent = JSON.stringify([detections, listing, await remote.config.get({}), await refusal(launch())]);
    for (const hidden of [PRIVATE, machine.dir]) expect(sent).not.toContain(hidden);
    expect((await local.detect_provider({ type: 'tool' })).lookup.command).toBe(path);
  });
});

import { chmodSync, existsSync, readFileSync, statSync } from 'node:fs';
import { Readable } from 'node:stream';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { runCommand } from '../cli/testing/run';
import { homeAt } from '../home';
import { scratch, write } from '../providers/testing/machine';
import { addSecretCommands } from './commands';
import { SecretStore } from './store';

let home;
let store;

beforeEach(() => {
  home = homeAt(scratch());
  store = new SecretStore(home);
  vi.stubEnv('DROVER_HOME', home.root);
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

function secret(args, input = '') {
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)]));
  return runCommand([addSecretCommands], ['secret', ...args.split(' ')]);
}

function resolved(adapterId, ref = 'team/key') {
  try {
    return store.resolve(adapterId, { api_key: ref }).api_key;
  } catch ({ code, message }) {
    return `${code}: ${message}`;
  }
}

test('a secret resolves only for the adapters that it is granted to, and no command prints it', async () => {
  const unset = resolved('other');
  expect(unset).toMatch(/^SECRET_UNAVAILABLE: .*drover secret set team\/key --adapter other$/);
  const outputs = [await secret('set team/key --adapter Echo', 'planted\n')];
  expect([resolved('echo'), resolved('other')]).toEqual(['planted', unset]);
  expect([store.valuesFor('echo'), store.valuesFor('other')]).toEqual([['planted'], []]);

  outputs.push(
    await secret('grant team/key --adapter other --json'),
    await secret('revoke team/key --adapter echo'),
  );
  outputs.push(await secret('set team/key --json', 'planted again'), await secret('list'));
  expect([resolved('echo'), resolved('other')]).toEqual([
    expect.stringContaining('SECRET_UNAVAILABLE'),
    'planted again',
  ]);
  expect((await secret('list --json')).json()).toEqual([
    { ref: 'team/key', adapters: ['other'], updatedAt: expect.any(Number) },
  ]);

  outputs.push(await secret('remove team/key --json'));
  expect(resolved('other')).toBe(unset);
  expect(outputs.filter(({ exitCode, text }) => exitCode !== 0 || text.includes('planted'))).toEqual([]);
  expect(readFileSync(home.secrets, 'utf8')).not.toContain('planted');
});

test.each([
  ['pläin', 'pläin'],
  ['\ufeffvalue\r\n', 'value'],
  ['value\n\n', 'value'],
  ['first\nsecond\n', 'first\nsecond'],
  [' spaced \n', ' spaced '],
])('%j is saved as %j', async (input, value) => {
  const { text } = await secret('set team/key --adapter echo', input);
  expect([resolved('echo'), text.includes('white space')]).toEqual([value, value.startsWith(' ')]);
});

test.each([
  ['set team/key planted', 'planted', 'piped in'],
  ['set team/key --value=planted', 'planted', 'piped in'],
  ['set --value planted team/key', 'planted', 'piped in'],
  ['set team/key=planted', 'planted', 'reference is not valid'],
  [`set sk-${'planted0'.repeat(4)}`, 'planted', 'the secret itself'],
  ['set team/key --adapter planted!', 'planted', 'adapter id is not valid'],
  ['set team/key', '\r\n', 'No value'],
  ['set team/key', Buffer.from('\ufeffplanted', 'utf16le'), 'UTF-8'],
  ['set team/key', Buffer.from('planted', 'utf16le'), 'UTF-8'],
  ['set team/key', 'planted'.repeat(10_000), '64 KiB'],
  ['remove planted', '', 'No secret has that reference'],
])('"%s" (case %#) is refused, saves nothing and repeats nothing', async (args, input, advice) => {
  const { text, exitCode } = await secret(args, input);
  expect([exitCode, text, existsSync(home.secrets)]).toEqual([1, expect.stringContaining(advice), false]);
  expect(text).not.toContain('planted');
});

test('revoking a grant that does not exist fails, and names those that do', async () => {
  await store.set('team/key', 'value', ['echo']);
  expect(await secret('revoke team/key --adapter ehco')).toMatchObject({
    exitCode: 1,
    text: expect.stringContaining('granted to echo'),
  });
});

test('the file is private, its signature follows it, and writers at once lose nothing', async () => {
  const signatures = new Set([store.signature()]);
  await Promise.all(
    ['a', 'b', 'constructor', 'd'].map((ref) => new SecretStore(home).set(ref, ref, ['echo'])),
  );
  signatures.add(store.signature()).add(store.signature());
  chmodSync(home.secrets, 0o644);
  await store.set('a', 'z', []);
  expect(store.valuesFor('echo')).toEqual(['z', 'b', 'constructor', 'd']);
  expect([signatures.add(store.signature()).size, statSync(home.secrets).mode & 0o777]).toEqual([3, 0o600]);
});

test.each([
  ['{"format": 1, "secrets": [planted', 'Line 1'],
  ['{"format": 1, "secrets": {"planted": "planted"}}', 'not as Drover wrote it'],
  ['{"format": 2, "secrets": "planted"}', 'Upgrade'],
])('the file %s is neither quoted nor overwritten', async (content, advice) => {
  write(home.secrets, content);
  for (const text of [resolved('echo'), (await secret('list')).text, (await secret('set a', 'b')).text]) {
    expect(text).toContain(advice);
    expect(text).not.toMatch(new RegExp(`planted|${home.root}`));
  }
  expect([store.resolve('echo', {}), store.valuesFor('echo')]).toEqual([{}, []]);
  expect(readFileSync(home.secrets, 'utf8')).toBe(content);
});

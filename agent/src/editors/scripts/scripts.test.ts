import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratch, script, testMachine, write } from '../../providers/testing/machine';
import { validateProvider } from '../../providers/validate';
import { openLibrary } from './library';

const MANIFEST = {
  type: 'editor',
  name: 'Editor',
  category: 'ide',
  cdpPorts: [1],
  defaultScriptDir: 'scripts',
};
const libraryOf = (texts) => openLibrary({ dir: '/', texts });

test('a placeholder gets any text as it is, and no text gets out of one', () => {
  const placeholder = (key) => `\${ ${key} }`;
  const library = libraryOf({
    'plain.js': `[${placeholder('BUTTON_TEXT')}, ${placeholder('buttonText')}]`,
    'quoted.js': `['${placeholder('BUTTON_TEXT')}', \`${placeholder('BUTTON_TEXT')}\`].length`,
  });
  const piece = fc.constantFrom(
    '"',
    "'",
    '`',
    '\\',
    '\n',
    '$&',
    '\u2028',
    '😀',
    'a',
    ' ',
    placeholder('BUTTON_TEXT'),
  );
  fc.assert(
    fc.property(fc.string({ unit: piece }), (buttonText) => {
      expect(runInNewContext(library.get('plain')({ buttonText }))).toEqual([buttonText, buttonText]);
      expect(runInNewContext(library.get('quoted')({ buttonText }))).toBe(2);
    }),
  );
});

test('an export gets its text bare or in an object, as it expects, and may not leave it unencoded', async () => {
  const send = (code, message) =>
    libraryOf({ 'scripts.js': `exports.sendMessage = ${code}` }).get('sendMessage')({ message });
  const forms = [
    '(text) => JSON.stringify(text)',
    '({ message }) => JSON.stringify(message.trim())',
    'async (params) => JSON.stringify(params.MESSAGE ?? "")',
  ];
  for (const code of forms) expect(await send(code, 'a "b"')).toBe('"a \\"b\\""');
  const packed = `({ message = '' }) => 'send("' + btoa(message) + '")'`;
  expect(await send(packed, 'hi')).toBe('send("aGk=")');
  const either = `exports.switchSession = (to) => JSON.stringify(typeof to === 'string' ? [to] : [to.id, to.title])`;
  expect(await libraryOf({ 'scripts.js': either }).get('switchSession')({ id: '1', title: 'One' })).toBe(
    '["1","One"]',
  );
  const careless = `(text) => "send('" + text + "')"`;
  expect(await send(careless, 'Hello, you')).toBe("send('Hello, you')");
  await expect(send(careless, "it's")).rejects.toThrow('unencoded');
});

test('validating and loading check the scripts, and run none', async () => {
  const machine = testMachine();
  const dir = join(machine.home.providers, 'ide/editor');
  const ran = join(machine.dir, 'ran');
  write(join(dir, 'provider.json'), MANIFEST);
  const code = `require('fs').writeFileSync(${JSON.stringify(ran)}, '');\r\nexports.readChat = () => '';`;
  write(join(dir, 'scripts/scripts.js'), `\ufeff${code}`);
  expect(validateProvider(dir)).toMatchObject({
    valid: true,
    scripts: ['scripts'],
    problems: [
      { message: expect.stringContaining('sendMessage') },
      { message: expect.stringContaining('resolveAction') },
    ],
  });
  const { catalog, local, info } = await machine.open();
  await local.providers.detect({ type: 'editor' });
  await expect(catalog.resolveLaunch({ type: 'editor', cwd: dir })).rejects.toMatchObject({
    code: 'PROVIDER_DISABLED',
  });
  expect(catalog.editorAccessOf('editor').editors).toEqual([]);

  write(join(dir, 'scripts/scripts.js'), `${code}\nexports.broken = (;`);
  expect(validateProvider(dir).problems).toContainEqual(
    expect.objectContaining({ severity: 'error', file: 'scripts/scripts.js', line: 3 }),
  );
  await catalog.refresh();
  expect(info('editor').stale).toBe(true);
  expect(existsSync(ran)).toBe(false);
});

test('a launcher that is not on the PATH is found where the editor is installed, and its version picks the scripts', async () => {
  const machine = testMachine();
  const cli = script(join(machine.dir, 'app/bin/some-editor'), 'echo 2.1.0');
  const dir = join(machine.home.providers, 'ide/editor');
  write(join(dir, 'provider.json'), {
    ...MANIFEST,
    cli: 'some-editor',
    paths: { [process.platform]: [join(machine.dir, 'absent'), join(machine.dir, 'app')] },
    compatibility: [{ ideVersion: '>=3.0.0', scriptDir: 'newer' }],
  });
  for (const folder of ['newer', 'scripts']) write(join(dir, folder, 'read_chat.js'), '1');
  const { catalog, local } = await machine.open();
  await local.providers.setEnabled({ type: 'editor', enabled: true });
  expect((await catalog.resolveLaunch({ type: 'editor', cwd: dir })).access.editors).toMatchObject([
    { program: { command: cli }, scripts: { dir: join(dir, 'scripts') } },
  ]);
});

test.each([
  [{}, {}, 'has no scripts'],
  [{}, { 'send_message.js': '1' }, 'has no readChat'],
  [{}, { 'read_chat.js': 'return 1' }, 'Illegal return'],
  [{ cdpPorts: [] }, {}, '/cdpPorts'],
  [{ category: 'extension' }, {}, '/extensionId'],
  [{ extensionIdPattern: '(' }, {}, '/extensionIdPattern'],
  [{ defaultScriptDir: '../other' }, {}, '/defaultScriptDir'],
])('%j with %j is invalid: %s', (changes, files, cause) => {
  const dir = scratch();
  write(join(dir, 'provider.json'), { ...MANIFEST, ...changes });
  for (const [file, text] of Object.entries(files)) write(join(dir, 'scripts', file), text);
  expect(validateProvider(dir).problems).toContainEqual(
    expect.objectContaining({ severity: 'error', message: expect.stringContaining(cause) }),
  );
});

test.each(['ide/code-server', 'extension/parrot'])('the example %s has no problems', (folder) => {
  const dir = fileURLToPath(new URL(`../../../../examples/providers/${folder}`, import.meta.url));
  expect(validateProvider(dir).problems).toEqual([]);
});

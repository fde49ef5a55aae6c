import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkTexts, digestOf, sha256 } from './digest';
import { buildReview } from './review';
import { contentWith } from './testing/content';

const MANIFEST = 'cli/tool/provider.v1.json';
const SPEC = 'cli/tool/spec.json';

const reviewOf = (content, { base, machines = [] } = {}) =>
  buildReview({ name: 'mine', url: '/repo', ref: null, content, base, problems: [], machines });
const valuesOf = ({ providers }) => providers.flatMap(({ facts }) => facts.map(({ value }) => value));

test('shows every command, variable, key and script', async () => {
  const manifest = {
    type: 'tool',
    spawn: { command: 'tool', args: ['two words'], env: { A: '1' } },
    versionCommand: { linux: 'tool -V' },
    readiness: {
      signIn: { args: ['auth', 'status'], unless: [{ file: '~/.tool' }], advice: 'Run tool login' },
      models: { args: ['list', 'all models'] },
    },
    modelDiscovery: { argv: ['models'] },
    auth: [{ args: ['login'], vars: [{ name: 'TOOL_KEY' }] }],
    resume: { resumeArgs: ['--last'], stopCommand: '/quit' },
    autoApproveModes: { modes: [{ launchArgs: ['--all'] }] },
    compatibility: [{ spec: './Specs/1.json' }],
    acp: { askingOptions: { sandbox: 'off' } },
    fromTheFuture: { setupCommand: 'make' },
  };
  const spec = {
    binary: 'sh',
    spawn_args: ['start.txt'],
    env: { B: 'x\u202e' },
    send_on_spawn: ['y\r'],
    send_message: { clear_keys: ['!erase\r'] },
    control_bar: [{ action: { keys: '\x03' } }],
    states: [{ extract: { buttons: { shortcuts: [{ label: 'No', keys: 'y' }] } } }],
  };
  const review = await reviewOf(
    contentWith({
      [MANIFEST]: `\ufeff${JSON.stringify(manifest)}`,
      'cli/tool/specs/1.json': spec,
      'cli/tool/start.txt': 'echo hello',
      '_shared/lib.js': 'export {}',
      'examples/x/provider.json': { spawn: { command: 'not-loaded' } },
    }),
  );
  expect(valuesOf(review)).toEqual([
    'tool "two words"',
    'A=1',
    'login',
    'TOOL_KEY',
    '--all',
    '{"linux":"tool -V"}',
    'auth status',
    'list "all models"',
    '[{"file":"~/.tool"}]',
    '"Run tool login"',
    '{"argv":["models"]}',
    '--last',
    '"/quit"',
    '{"sandbox":"off"}',
    '{"setupCommand":"make"}',
    'sh start.txt',
    'B="x\\u202e"',
    '["y\\r"]',
    '["!erase\\r"]',
    '{"keys":"\\u0003"}',
    '{"shortcuts":[{"label":"No","keys":"y"}]}',
  ]);
  expect(review.scripts.map(({ text }) => text)).toEqual(['export {}', 'echo hello']);
  expect(review.warnings).toEqual([expect.stringContaining('reorder text')]);
});

test('an update marks what was added, changed and removed', async () => {
  const kept = { 'cli/kept/provider.json': { type: 'kept' }, [MANIFEST]: { type: 'tool' } };
  const base = contentWith({
    ...kept,
    [SPEC]: { binary: 'a', env: { OLD: '1' } },
    'cli/old/provider.json': { type: 'old' },
  });
  const next = contentWith({ ...kept, [SPEC]: { binary: 'b' }, 'cli/new/provider.json': { type: 'new' } });
  const { providers, files } = await reviewOf(next, { base });
  expect(providers.map(({ type, change }) => `${type} ${change}`)).toEqual([
    'kept unchanged',
    'new added',
    'old removed',
    'tool changed',
  ]);
  expect(providers[3].facts).toMatchObject([
    { change: 'changed', before: 'a', value: 'b' },
    { change: 'removed', value: 'OLD=1' },
  ]);
  expect(files.find(({ path }) => path === SPEC).diff).toMatch(
    /^@@ .*\n- {2}"binary": "a",\n.*\+ {2}"binary": "b"/s,
  );
});

test('names what each provider replaces, conflicts with and is hidden by, on each machine', async () => {
  const installed = (changes) => [{ type: 'tool', enabled: false, shadows: [], conflict: null, ...changes }];
  const machines = [
    { name: 'one', providers: installed({ origin: 'user', shadows: [{ origin: 'upstream' }] }) },
    {
      name: 'two',
      providers: installed({ origin: 'external', source: 'mine', conflict: ['mine', 'theirs'] }),
    },
    { name: 'three', providers: installed({ origin: 'upstream', enabled: true }) },
  ];
  const { providers } = await reviewOf(contentWith({ [MANIFEST]: { type: 'tool' } }), { machines });
  expect(providers[0]).toMatchObject({
    enabledOn: ['three'],
    overlaps: [
      { relation: 'shadowedBy', machines: ['one'] },
      { relation: 'replaces', machines: ['one', 'three'] },
      { relation: 'conflictsWith', source: 'theirs', machines: ['two'] },
    ],
  });
});

test('a cut diff says so and hides no command, and a spec cannot be withheld', async () => {
  const content = contentWith({
    [MANIFEST]: {},
    [SPEC]: { padding: 'x'.repeat(100_000), binary: 'last' },
    'run.sh': 'true',
  });
  delete content.files[2].text;
  const review = await reviewOf(content);
  expect(review.files[1]).toMatchObject({ path: SPEC, note: expect.stringMatching(/^Cut/) });
  expect(valuesOf(review)).toEqual(['last']);
  expect(review.warnings[0]).toMatch(/too large to show: run.sh/);
  delete content.files[1].text;
  await expect(reviewOf(content)).rejects.toThrow(/every manifest and spec/);
});

test('the digest has a fixed form, and vouches for the text', () => {
  const content = contentWith({ a: 'text' });
  expect(digestOf(content)).toBe(sha256(`[1,"${content.commit}",[["a",4,"${sha256('text')}",false,false]]]`));
  checkTexts(content);
  content.files[0].text = 'else';
  expect(() => checkTexts(content)).toThrow(/not what its digest covers/);
});

test('any JSON in a manifest or spec can be reviewed, with each value on one line', async () => {
  const keys = fc.constantFrom(
    'type',
    'spawn',
    'auth',
    'env',
    'binary',
    'compatibility',
    'states',
    'control_bar',
    'autoApproveModes',
    'resume',
  );
  const json = fc.oneof(fc.jsonValue(), fc.dictionary(keys, fc.jsonValue({ stringUnit: 'binary' })));
  await fc.assert(
    fc.asyncProperty(json, json, async (manifest, spec) => {
      const review = await reviewOf(contentWith({ [MANIFEST]: manifest, [SPEC]: spec }));
      expect(valuesOf(review).join('')).not.toMatch(/\p{Cc}/u);
    }),
  );
});

test("shows an editor provider's ports, launcher and scripts, wherever it keeps them", async () => {
  const manifest = {
    type: 'editor',
    category: 'ide',
    cli: 'editor',
    cdpPorts: [9000],
    defaultScriptDir: 'v1',
  };
  const scripts = {
    'ide/editor/scripts.js': 'exports.readChat = 1',
    'ide/editor/v1/read_chat.js': 'document.title',
  };
  const review = await reviewOf(contentWith({ 'ide/editor/provider.json': manifest, ...scripts }));
  expect(valuesOf(review)).toEqual(expect.arrayContaining(['editor', '[9000]']));
  expect(Object.fromEntries(review.scripts.map(({ path, text }) => [path, text]))).toEqual(scripts);
});

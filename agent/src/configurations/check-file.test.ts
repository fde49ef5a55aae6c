import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { addAdapterCommands } from '../adapters/commands';
import { machineWith } from '../adapters/testing/adapters';
import { runCommand } from '../cli/testing/run';
import { addProviderCommands } from '../providers/commands';
import { scratch } from '../providers/testing/machine';
import { addCheckConfigCommand } from './command';

const SCHEMA = "{ model: { enum: ['small', 'large'] }, max_tokens: { type: 'integer' } }";
/** With every field of ThreadCells' format. */
const WHOLE = {
  schema_version: 1,
  config_id: 'reviews',
  adapter_id: 'example.acme',
  display_name: 'Revues de code, édition 2',
  enabled: true,
  settings: { model: 'large', max_tokens: 8000 },
  secret_refs: { api_key: 'vault://team/acme' },
};
const TEXT = JSON.stringify(WHOLE, null, 2);
const changed = (changes) => JSON.stringify({ ...WHOLE, ...changes });

afterEach(() => vi.unstubAllEnvs());

/** Gives the commands a home whose adapter leaves a mark when it is loaded. */
async function setUp() {
  const mark = join(scratch(), 'loaded');
  const machine = await machineWith();
  const top = `fs.writeFileSync(${JSON.stringify(mark)}, '');`;
  await machine.install('acme', { id: 'example.acme', schema: SCHEMA, top });
  vi.stubEnv('DROVER_HOME', machine.home.root);
  const file = join(machine.dir, 'reviews.json');
  const run = (content, args) => {
    if (content !== undefined) writeFileSync(file, content);
    return runCommand([addProviderCommands, addCheckConfigCommand, addAdapterCommands], [...args, file]);
  };
  const check = (content, ...flags) => run(content, ['provider', 'check-config', ...flags]);
  return { run, check, wasLoaded: () => existsSync(mark) };
}

test("a forbidden key is refused before the adapter is loaded, and then the adapter's own schema decides", async () => {
  const { check, wasLoaded } = await setUp();
  const forbidden = await check(
    changed({
      settings: { model: 'planted', tools: [{ 'Extra-Args': 'planted' }] },
    }),
  );
  expect(forbidden.text).toMatch(
    /^✗ \/settings\/tools\/0\/Extra-Args: .*\(executable_or_secret_config_forbidden\)$/,
  );
  expect([forbidden.exitCode, wasLoaded()]).toEqual([1, false]);

  const wrong = await check(changed({ settings: { model: 'planted', max_tokens: 1.5 } }), '--json');
  expect([wrong.exitCode, wasLoaded()]).toEqual([1, true]);
  expect(wrong.json()).toMatchObject({
    valid: false,
    issues: [
      { pointer: '/settings/model', code: 'missing_or_invalid' },
      { pointer: '/settings/max_tokens', code: 'missing_or_invalid' },
    ],
  });
  expect(forbidden.text + wrong.text).not.toContain('planted');

  const absent = await check(changed({ adapter_id: 'other' }), '--json');
  expect(absent.json().issues).toMatchObject([{ pointer: '/adapter_id', code: 'adapter_not_installed' }]);

  const fromWindows = await check(`\ufeff${TEXT.replaceAll('\n', '\r\n')}\r\n`, '--json');
  expect([fromWindows.exitCode, fromWindows.json()]).toEqual([0, { valid: true, issues: [] }]);
});

test.each([
  ['is missing', undefined, 'no such file'],
  ['is UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le'), 'Save it as UTF-8'],
  ['has a bare word', TEXT.replace('"large"', 'planted'), 'Line 8: Invalid JSON'],
  [
    'hides a key behind its twin',
    TEXT.replace('{', '{"settings": {"env": "planted"},'),
    'Line 7: This key appears twice',
  ],
])(
  'a file that %s gets the same cause from both commands, and is not quoted',
  async (_name, content, cause) => {
    const { run, check } = await setUp();
    for (const { exitCode, text } of [
      await check(content),
      await run(content, ['adapter', 'test', '--config']),
    ]) {
      expect([exitCode, text]).toEqual([1, expect.stringContaining(cause)]);
      expect(text).not.toContain('planted');
    }
  },
);

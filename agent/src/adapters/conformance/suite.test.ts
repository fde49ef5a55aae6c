import { expect, test } from 'vitest';
import { machineWith } from '../testing/adapters';
import { testAdapter } from './suite';

const COUNTS = "capabilities: { usage: 'supported', input_tokens: 'supported' }";
const READY = "return { state: 'connected', installed: true, authentication: 'not_applicable' }";

async function verdictOn(parts) {
  const machine = await machineWith({ test: parts });
  await machine.providers.adapters.loaded;
  return testAdapter(machine.home, machine.providers.adapters.installed[0]);
}

test('an adapter that keeps to the API passes all ten checks', async () => {
  const { passed, checks } = await verdictOn({
    manifest: COUNTS,
    runtime: 'usage: () => turns.map(({ id }) => ({ id, inputTokens: 7 }))',
    definition: "conformance: { slowPrompt: 'wait', usage: { inputTokens: 7 } }",
  });
  expect(checks.filter(({ outcome }) => outcome !== 'passed')).toEqual([]);
  expect([passed, checks.length]).toEqual([true, 10]);
});

// Each has several faults that do not hide one another, since a run of the checks takes a few seconds.
test.each([
  [{ manifest: "plugin_api_version: '0.9'" }, { manifest: 'ADAPTER_API_INCOMPATIBLE' }],
  [{ top: 'schema.additionalProperties = true;' }, { settings: 'accepts a setting that it does not have' }],
  [
    {
      definition: `preflight({ secrets }) { fs.writeFileSync(process.env.HOME + '/.cache', ''); console.log(secrets); ${READY} }`,
    },
    { preflight: 'It changed home/.cache', 'safe errors': 'printed a secret' },
  ],
  [
    {
      top: "import { spawn } from 'node:child_process';",
      definition: `preflight() { spawn('sleep', ['600']); ${READY} }`,
    },
    { preflight: 'left a process running' },
  ],
  [
    { runtime: "startTurn: () => ({ outcome: 'failed', message: 'Cannot write to ' + context.cwd })" },
    { start: 'ended as "failed"', 'safe errors': 'private path' },
  ],
  [
    {
      manifest:
        "capabilities: { usage: 'supported', input_tokens: 'supported', model_discovery: 'supported' }",
      runtime: `state: () => 'idle', usage: () => [{ id: String(Math.random()), inputTokens: 1 }],
        startTurn: (turn) => turn.text === 'fail' ? process.exit(1) : answer(turn).then((result) => ({ ...result, outcome: 'completed' }))`,
    },
    {
      state: '"idle" in the middle of a turn',
      cancel: 'interrupted turn ended as "completed"',
      'recoverable failure': 'exited with code 1',
      capabilities: 'lists no model',
      usage: 'Keep each id stable',
    },
  ],
  [
    {
      manifest: COUNTS,
      runtime: 'usage: () => turns.map(({ id }) => ({ id, inputTokens: 7, outputTokens: 0 }))',
    },
    { usage: 'reports outputTokens without claiming' },
  ],
  [
    {
      manifest: COUNTS,
      runtime: 'usage: () => turns.map(({ id }) => ({ id, inputTokens: 7 }))',
      definition: 'conformance: { usage: { inputTokens: 8 } }',
    },
    { cancel: 'Give conformance.slowPrompt', usage: 'conformance.usage is {"inputTokens":8}' },
  ],
])('finds what is wrong, and nothing else: %#', async (parts, faults) => {
  const { passed, checks } = await verdictOn(parts);
  const failed = checks
    .filter(({ outcome }) => outcome === 'failed')
    .map(({ check, message }) => [check, message]);
  expect(failed).toEqual(
    Object.entries(faults).map(([check, words]) => [check, expect.stringContaining(words)]),
  );
  expect(passed).toBe(false);
});

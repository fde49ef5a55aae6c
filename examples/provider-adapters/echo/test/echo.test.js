import assert from 'node:assert/strict';
import { test } from 'node:test';
import adapter from '../dist/index.js';

const DEFAULTS = { prefix: 'Echo', letter_case: 'unchanged', delay_ms: 0 };

const echoWith = (settings) =>
  adapter.create({ sessionId: 's1', cwd: '.', secrets: {} }, { ...DEFAULTS, ...settings });

function turnOf(text, rest) {
  const said = [];
  return { text, signal: new AbortController().signal, said, say: (piece) => said.push(piece), ...rest };
}

test('repeats a message as its settings say', async () => {
  const turn = turnOf('Hello');
  const result = await echoWith({ prefix: 'Loud', letter_case: 'upper' }).startTurn(turn);
  assert.deepEqual(turn.said, ['Loud 1: HELLO']);
  assert.equal(result.outcome, 'completed');
});

test('goes on counting in a new process', async () => {
  const { conversationId } = await echoWith().startTurn(turnOf('one'));
  const turn = turnOf('two', { conversationId });
  await echoWith().resumeTurn(turn);
  assert.deepEqual(turn.said, ['Echo 2: two']);
});

test('says nothing when it is denied', async () => {
  const turn = turnOf('ask', { ask: async () => 'no' });
  assert.deepEqual(await echoWith().startTurn(turn), { outcome: 'cancelled' });
  assert.deepEqual(turn.said, []);
});

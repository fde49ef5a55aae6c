import { DroverError } from '@drover/schemas/errors';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { announceRecovery } from '../relay/retry';
import { MAX_UNCONFIRMED, Outbox } from './outbox';
import { timeline } from './timeline';

const TO = { machineId: 'm', sessionId: 's' };
const offline = () => Promise.reject(new DroverError('MACHINE_OFFLINE', 'It is offline.'));
const never = () => new Promise(() => {});
const accept = async ({ id, text }) => ({
  id,
  preview: text,
  state: 'queued',
  sentAt: 1,
  from: { id: 'owner' },
});
const entriesOf = (outbox) => outbox.store.getState().entries;

function memoryShelf() {
  const stored = new Map();
  return {
    get: (key) => stored.get(key),
    set(key, value) {
      if (value) stored.set(key, structuredClone(value));
      else stored.delete(key);
      return true;
    },
    // A browser lists its keys in no particular order.
    keys: () => [...stored.keys()].reverse(),
  };
}

async function settle(outbox) {
  while (entriesOf(outbox).some(({ accepted, refusal }) => !accepted && !refusal)) {
    await new Promise(setImmediate);
    announceRecovery();
  }
}

test('messages arrive once and in order, whichever requests and confirmations are lost', async () => {
  const faults = fc.array(fc.constantFrom('none', 'request lost', 'confirmation lost'), { maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.string(), { maxLength: 8 }), faults, async (texts, planned) => {
      const arrived = new Map();
      const script = [...planned];
      const shelf = memoryShelf();
      const outbox = new Outbox({
        shelf,
        send(message) {
          const fault = script.shift() ?? 'none';
          if (fault !== 'request lost') arrived.set(message.id, message.text);
          return fault === 'none' ? accept(message) : offline();
        },
      });
      for (const text of texts) outbox.add({ ...TO, text });
      await settle(outbox);
      expect([...arrived.values()]).toEqual(texts);
      expect(shelf.keys()).toEqual([]);
    }),
  );
});

test('a new page sends what the last one left, with the same ids and order', async () => {
  const shelf = memoryShelf();
  const before = new Outbox({ shelf, send: never });
  for (const text of ['one', 'two', 'three']) before.add({ ...TO, text });

  const sent = [];
  const after = new Outbox({ shelf, send: (message) => sent.push(message) && accept(message) });
  after.resume();
  await settle(after);
  expect(sent).toEqual(entriesOf(before));
});

test('a refused message keeps its text and reason, is not repeated, and holds up nothing', async () => {
  const shelf = memoryShelf();
  const sent = [];
  const send = (message) => {
    sent.push(message.text);
    return message.text === 'bad' ? Promise.reject(new DroverError('FORBIDDEN', 'No.')) : accept(message);
  };
  const outbox = new Outbox({ shelf, send });
  for (const text of ['bad', 'good']) outbox.add({ ...TO, text });
  await settle(outbox);

  const reloaded = new Outbox({ shelf, send });
  reloaded.resume();
  expect(timeline([], entriesOf(reloaded), new Set())).toMatchObject([
    { text: 'bad', state: 'failed', note: 'No.' },
  ]);
  expect(sent).toEqual(['bad', 'good']);
});

test('a session that cannot be reached holds up no other', async () => {
  const outbox = new Outbox({
    shelf: memoryShelf(),
    send: (message) => (message.sessionId === 's' ? never() : accept(message)),
  });
  outbox.add({ ...TO, text: 'stuck' });
  outbox.add({ ...TO, sessionId: 'other', text: 'free' });
  await expect.poll(() => entriesOf(outbox).map(({ accepted }) => Boolean(accepted))).toEqual([false, true]);
});

test('a message that another tab withdraws is not sent again', async () => {
  const shelf = memoryShelf();
  let online = false;
  const arrived = [];
  const outbox = new Outbox({
    shelf,
    send: (message) => (online ? arrived.push(message.text) && accept(message) : offline()),
  });
  for (const text of ['withdrawn', 'kept']) outbox.add({ ...TO, text });
  const [{ id }] = entriesOf(outbox);
  shelf.set(id, undefined);
  outbox.shelfChanged(id);
  online = true;
  await settle(outbox);
  expect(arrived).toEqual(['kept']);
});

test('it refuses a message past its bound', () => {
  const outbox = new Outbox({ shelf: memoryShelf(), send: never });
  for (let count = 0; count < MAX_UNCONFIRMED; count++)
    expect(outbox.add({ ...TO, text: 'x' })).toBeDefined();
  expect(outbox.add({ ...TO, text: 'x' })).toBeUndefined();
});

test('a message is listed once, whether its confirmation or the list comes first', async () => {
  const entry = { ...TO, id: 'a', text: 'hello', writtenAt: 1 };
  const accepted = await accept(entry);
  const delivered = { ...accepted, state: 'delivered' };
  const states = (messages, entries, seen = []) =>
    timeline(messages, entries, new Set(seen)).map(({ state }) => state);
  expect(states([delivered], [entry])).toEqual(['delivered']);
  expect(states([], [{ ...entry, accepted }])).toEqual(['queued']);
  expect(states([], [{ ...entry, accepted }], ['a'])).toEqual([]);
});

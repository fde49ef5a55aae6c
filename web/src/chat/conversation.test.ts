import { DroverError } from '@drover/schemas/errors';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { BUDGET, Conversation } from './conversation';

const PAGE = 50;
const say = (id, text = `text ${id}`) => ({ kind: 'assistant', id: String(id), text });
const numbered = (count, text) => Array.from({ length: count }, (_, id) => say(id, text));
const idsOf = (parts) => parts.map(({ id }) => id);

/** A conversation over a log that is paged as a machine pages it. */
function serve(log, pageParts = PAGE) {
  const pageBefore = (end) => {
    const start = Math.max(0, end - pageParts);
    return { parts: log.slice(start, end), before: start > 0 ? String(start) : null };
  };
  let watcher;
  let arriving = false;
  const source = {
    watch(observer) {
      watcher = observer;
      arriving = true;
      return { unsubscribe() {} };
    },
    page: async (before) => pageBefore(Number(before)),
  };
  const conversation = new Conversation(source);
  const sendPage = () => {
    arriving = false;
    watcher.onData({ type: 'page', ...pageBefore(log.length) });
  };
  onTestFinished(conversation.open());
  sendPage();
  const append = (...parts) => {
    log.push(...parts);
    watcher.onData({ type: 'parts', parts });
    if (arriving) sendPage();
  };
  return { conversation, source, sendPage, append, state: conversation.store.getState };
}

test('whatever the order of paging, streaming and reconnecting, each entry is whole and shown once', async () => {
  const step = fc.constantFrom('chunk', 'entry', 'reconnect', 'older', 'leave', 'return');
  await fc.assert(
    fc.asyncProperty(
      fc.array(step, { maxLength: 60, size: 'max' }),
      fc.integer({ min: 1, max: 5 }),
      async (steps, page) => {
        const texts = ['a'];
        const { conversation, sendPage, append, state } = serve([say(0, 'a')], page);
        for (const [at, name] of steps.entries()) {
          if (name === 'entry') texts.push('');
          if (name === 'entry' || name === 'chunk') {
            texts[texts.length - 1] += `${at} `;
            append(say(texts.length - 1, `${at} `));
          } else if (name === 'reconnect') sendPage();
          else if (name === 'older') await conversation.load('older');
          else conversation.setAtEnd(name === 'return');
        }
        conversation.setAtEnd(true);
        while (state().more.older) await conversation.load('older');
        expect(state().entries.map(({ text }) => text)).toEqual(texts);
      },
    ),
    { seed: 1 },
  );
});

test('a long history can be read to its start and back, in a window of bounded size', async () => {
  const log = numbered(5000, 'x'.repeat(10_000));
  const { conversation, state } = serve(log);
  conversation.setAtEnd(false);
  for (const direction of ['older', 'newer']) {
    const seen = new Set(idsOf(state().entries));
    while (state().more[direction]) {
      await conversation.load(direction);
      const ids = idsOf(state().entries);
      expect(ids.length * 10_000).toBeLessThan(1.5 * BUDGET);
      expect(Number(ids.at(-1)) - Number(ids[0]) + 1).toBe(ids.length);
      for (const id of ids) seen.add(id);
    }
    expect(seen.size).toBe(log.length);
  }
});

test('a page that is left open does not keep all that streams in', () => {
  const { append, state } = serve([]);
  for (const part of numbered(2000, 'x'.repeat(10_000))) {
    append(part);
    expect(state().entries.at(-1)).toBe(part);
    expect(state().entries.length * 10_000).toBeLessThan(1.5 * BUDGET);
  }
});

test('a reconnection leaves a reader in the past where they are, until they return', async () => {
  const log = numbered(200);
  const { conversation, sendPage, state } = serve(log);
  conversation.setAtEnd(false);
  await conversation.load('older');
  const reading = state().entries;
  log.push(say('new'));
  sendPage();
  expect(state()).toMatchObject({ entries: reading, behind: true });
  conversation.setAtEnd(true);
  expect(state().entries.at(-1).id).toBe('new');
});

test('a result waits for the page that has its call', async () => {
  const call = { kind: 'tool', id: 'call', name: 'Read' };
  const result = { kind: 'tool', id: 'call', status: 'done' };
  const { conversation, state } = serve([call, say(1), result, say(2)], 3);
  expect(idsOf(state().entries)).toEqual(['2']);
  await conversation.load('older');
  expect(state().entries).toMatchObject([{ name: 'Read', status: 'done' }, say(1), say(2)]);
});

test('a page that fails says why and can be asked for again, and one that comes too late is dropped', async () => {
  const { conversation, source, state } = serve(numbered(200));
  const { page } = source;
  source.page = () => Promise.reject(new DroverError('MACHINE_OFFLINE', 'It is offline.'));
  await conversation.load('older');
  expect(state().pageError).toMatchObject({ direction: 'older', reason: { message: 'It is offline.' } });

  source.page = page;
  await conversation.load('older');
  expect(state().pageError).toBeUndefined();
  expect(state().entries[0].id).toBe('101');

  const late = conversation.load('older');
  conversation.jumpToLatest();
  await late;
  expect(state().entries[0].id).toBe('151');
});

import { SEARCH_LIMITS } from '@drover/schemas/search';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FleetSearch } from './fleet-search';

const END = { type: 'end', unreadable: 0 };

function searching() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const open = new Map();
  const asked = [];
  const searchOn = (id) => (observer) => {
    open.set(id, observer);
    asked.push(id);
    return { unsubscribe: () => open.delete(id) };
  };
  return { open, asked, search: new FleetSearch(searchOn, () => {}) };
}

test('reaches every machine of a large fleet, a few at a time, though some never answer', async () => {
  const { open, asked, search } = searching();
  const ids = Array.from({ length: 1000 }, (_, index) => `m${index}`);
  const silent = ids.slice(0, SEARCH_LIMITS.machinesAtOnce);
  search.cover(ids);
  expect(asked).toEqual(silent);
  await vi.advanceTimersToNextTimerAsync();
  while (open.size > 0) {
    expect(open.size).toBeLessThanOrEqual(SEARCH_LIMITS.machinesAtOnce);
    open.get('m999')?.onData({ type: 'hit', sessionId: 's', snippet: 'found' });
    for (const [id, observer] of open) if (!silent.includes(id)) observer.onData(END);
    await vi.advanceTimersByTimeAsync(1);
  }
  expect(asked).toEqual(ids);
  expect([...search.snippets]).toEqual([['m999/s', 'found']]);
  expect(ids.filter((id) => search.gaps.get(id) !== '')).toEqual(silent);
});

test('machines that come and go do not make the others search again', async () => {
  const { open, asked, search } = searching();
  search.cover(['done', 'busy', 'leaves']);
  open.get('done').onData(END);
  await vi.advanceTimersByTimeAsync(0);
  search.cover(['done', 'busy', 'joins']);
  expect([...open.keys()]).toEqual(['busy', 'joins']);
  search.cover(['done', 'busy', 'joins', 'leaves']);
  expect(asked).toEqual(['done', 'busy', 'leaves', 'joins', 'leaves']);
  search.cover([]);
  expect(open.size).toBe(0);
});

import { expect, test } from 'vitest';
import { Feed, watchValue } from './feed';

test('a slow subscriber gets the newest value of each key, then the error that ended the feed', async () => {
  const feed = new Feed();
  for (let count = 0; count < 1000; count++) feed.put(String(count % 2), count);
  feed.end(new Error('offline'));
  const batches = feed[Symbol.asyncIterator]();
  expect((await batches.next()).value).toEqual([998, 999]);
  await expect(batches.next()).rejects.toThrow('offline');
});

test('a watched value lets go of its source when the subscriber leaves', async () => {
  const listeners = new Set();
  const leaving = new AbortController();
  let value = 1;
  const subscribe = (listener) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  const values = watchValue({ read: () => value, subscribe }, leaving.signal);
  expect((await values.next()).value).toBe(1);
  value = 2;
  for (const listener of listeners) listener();
  expect((await values.next()).value).toBe(2);
  const last = values.next();
  leaving.abort();
  expect((await last).done).toBe(true);
  expect(listeners.size).toBe(0);
});

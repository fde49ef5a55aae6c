import { DroverError } from '@drover/schemas/errors';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { keepSubscribed } from './live';
import { announceRecovery } from './retry';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function follow() {
  const observers = [];
  const heard = [];
  const unsubscribe = vi.fn();
  const stop = keepSubscribed((observer) => observers.push(observer) && { unsubscribe }, {
    onData: (value) => heard.push(value),
    onError: ({ code }) => heard.push(code),
  });
  return { observers, heard, unsubscribe, stop };
}

test('it subscribes again after an error and after a silent end', async () => {
  const { observers, heard, stop } = follow();
  observers[0].onError(new DroverError('MACHINE_OFFLINE', 'It is offline.'));
  await vi.runOnlyPendingTimersAsync();
  observers[1].onComplete();
  await vi.runOnlyPendingTimersAsync();
  observers[2].onData('back');
  expect(heard).toEqual(['MACHINE_OFFLINE', 'back']);
  stop();
});

test('a recovery cuts the backoff short', async () => {
  const { observers, stop } = follow();
  observers[0].onComplete();
  await vi.advanceTimersByTimeAsync(0);
  expect(observers).toHaveLength(1);
  announceRecovery();
  await vi.advanceTimersByTimeAsync(0);
  expect(observers).toHaveLength(2);
  stop();
});

test('stopping during a backoff leaves nothing behind', async () => {
  const { observers, unsubscribe, stop } = follow();
  observers[0].onComplete();
  await vi.advanceTimersByTimeAsync(0);
  stop();
  expect(vi.getTimerCount()).toBe(0);
  await vi.runAllTimersAsync();
  expect(observers).toHaveLength(1);
  expect(unsubscribe).toHaveBeenCalled();
});

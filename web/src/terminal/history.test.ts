import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { HistoryLoader } from './history';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function afterFirstScreen(wouldDisturb = () => false) {
  const request = vi.fn();
  const loader = new HistoryLoader({ request, wouldDisturb });
  loader.painted({ hasMoreHistory: true });
  return { loader, request };
}

test('it waits for a pause in the output', () => {
  const { loader, request } = afterFirstScreen();
  for (let burst = 0; burst < 10; burst++) {
    vi.advanceTimersByTime(400);
    loader.outputArrived();
  }
  expect(request).not.toHaveBeenCalled();
  vi.runAllTimers();
  expect(request).toHaveBeenCalledOnce();
});

test('it does not repaint under a selection, unless asked', () => {
  const { loader, request } = afterFirstScreen(() => true);
  vi.advanceTimersByTime(5000);
  expect(request).not.toHaveBeenCalled();
  loader.loadNow();
  loader.loadNow();
  expect(request).toHaveBeenCalledOnce();
});

test('history too large for one frame is not asked for without end', () => {
  const { loader, request } = afterFirstScreen();
  vi.runAllTimers();
  loader.painted({ hasMoreHistory: true });
  vi.runAllTimers();
  expect(request).toHaveBeenCalledOnce();
});

test('a request that was lost with the connection is made again', () => {
  const { loader, request } = afterFirstScreen();
  loader.loadNow();
  loader.reconnected();
  vi.runAllTimers();
  expect(request).toHaveBeenCalledTimes(2);
});

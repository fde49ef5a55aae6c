import { expect, test } from 'vitest';
import { SendWindow } from './window';

const FRAME_BYTES = 32 * 1024;

/** Floods a simulated link, and gives its rate and the longest wait in its queue once it has settled. */
function flood(window, { bytesPerMs, roundTripMs }, from = 0) {
  const acknowledgements = [];
  const settled = { bytesPerMs: 0, queueMs: 0 };
  for (let now = from, freeAt = from; now < from + 20_000; now++) {
    const isSettled = now >= from + 10_000;
    while (acknowledgements[0] <= now) {
      acknowledgements.shift();
      window.acknowledged(FRAME_BYTES, now);
      if (isSettled) settled.bytesPerMs += FRAME_BYTES / 10_000;
    }
    while (!window.isFull) {
      window.sent(FRAME_BYTES, now);
      if (isSettled) settled.queueMs = Math.max(settled.queueMs, freeAt - now);
      freeAt = Math.max(freeAt, now) + FRAME_BYTES / bytesPerMs;
      acknowledgements.push(freeAt + roundTripMs);
    }
  }
  for (const at of acknowledgements) window.acknowledged(FRAME_BYTES, at);
  return settled;
}

test.each([
  { bytesPerMs: 1000, roundTripMs: 1 },
  { bytesPerMs: 1000, roundTripMs: 300 },
  { bytesPerMs: 8000, roundTripMs: 100 },
  { bytesPerMs: 100_000, roundTripMs: 5 },
])('a link of $bytesPerMs kB/s and $roundTripMs ms is kept full, with a short queue', (link) => {
  const { bytesPerMs, queueMs } = flood(new SendWindow(), link);
  expect(bytesPerMs).toBeGreaterThan(0.85 * link.bytesPerMs);
  expect(queueMs).toBeLessThan(link.roundTripMs + 150);
});

test('the window shrinks again when the link slows down', () => {
  const window = new SendWindow();
  flood(window, { bytesPerMs: 100_000, roundTripMs: 5 });
  expect(flood(window, { bytesPerMs: 1000, roundTripMs: 5 }, 30_000).queueMs).toBeLessThan(150);
});

test('a viewer that acknowledges more than it was sent gets no more than the largest window', () => {
  const window = new SendWindow();
  let sent = 0;
  for (let round = 0; round < 50; round++) {
    window.acknowledged(2 ** 32 - 1, 0);
    for (sent = 0; !window.isFull; sent += FRAME_BYTES) window.sent(FRAME_BYTES, 0);
  }
  expect(sent).toBe(1024 * 1024);
});

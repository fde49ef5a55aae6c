import { randomBytes } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Pipe, SILENT_BEATS, WINDOW_BYTES } from './pipe';
import { dialSocket, socketServer } from './sockets';

/** Two ends. `copies` says how often each packet from the first arrives. */
function joined({ maxPacketBytes = 64 * 1024, copies = () => 1 } = {}) {
  const carry = (deliver, times) => (packet) => {
    expect(packet.length).toBeLessThanOrEqual(maxPacketBytes);
    for (let left = times(); left > 0; left--) queueMicrotask(() => deliver(packet));
  };
  const near = new Pipe({ maxPacketBytes, send: carry((packet) => far.receive(packet), copies) });
  const far = new Pipe({
    maxPacketBytes,
    send: carry(
      (packet) => near.receive(packet),
      () => 1,
    ),
  });
  return { near, far };
}

test('whatever is lost or repeated, the reader gets the start of what was written, and all of it or a close', async () => {
  const writes = fc.array(fc.uint8Array({ minLength: 1, maxLength: 60 }), { maxLength: 8 });
  const fates = fc.array(fc.constantFrom(1, 1, 1, 1, 0, 2), { maxLength: 12 });
  const property = fc.asyncProperty(writes, fates, async (chunks, copies) => {
    const isClean = copies.every((count) => count === 1);
    const waiting = [...copies];
    const { near, far } = joined({ maxPacketBytes: 32, copies: () => waiting.shift() ?? 1 });
    const read = [];
    far.on('data', (data) => read.push(data));
    for (const chunk of chunks) near.write(chunk);
    await nextTurn();
    waiting.length = 0;
    near.beat();
    await nextTurn();

    const [written, got] = [Buffer.concat(chunks), Buffer.concat(read)];
    expect(got).toEqual(far.destroyed ? written.subarray(0, got.length) : written);
    expect(near.destroyed).toBe(far.destroyed);
    if (isClean) expect(far.destroyed).toBe(false);
  });
  await fc.assert(property, { numRuns: 200 });
});

test('a reader that stops holds the writer to one window, and gets the rest when it goes on', async () => {
  const { near, far } = joined();
  const written = randomBytes(3 * WINDOW_BYTES);
  near.write(written);
  await nextTurn();
  expect(far.readableLength).toBe(WINDOW_BYTES);
  const read = [];
  far.on('data', (data) => read.push(data));
  await expect.poll(() => Buffer.concat(read).equals(written)).toBe(true);
});

test('closes after a silence, but not while the other end beats', async () => {
  const { near, far } = joined();
  for (let beats = 0; beats < 2 * SILENT_BEATS; beats++) {
    near.beat();
    far.beat();
    await nextTurn();
  }
  expect(near.destroyed).toBe(false);
  for (let beats = 0; beats <= SILENT_BEATS; beats++) near.beat();
  expect(near.destroyed).toBe(true);
});

test('carries a socket only between ends that have the same key', async () => {
  const key = randomBytes(32);
  const opened = [];
  const accept = socketServer(key, (socket) => opened.push(socket));
  const dial = (offered) => {
    const { near, far } = joined();
    accept(far);
    return dialSocket(near, offered);
  };
  await expect(dial(randomBytes(32))).rejects.toThrow();
  expect(opened).toEqual([]);
  (await dial(key)).terminate();
  await expect.poll(() => opened.map(({ readyState, CLOSED }) => readyState === CLOSED)).toEqual([true]);
});

import { constants, inflateRawSync } from 'node:zlib';
import type { WebSocket } from 'ws';

/** Keys and acknowledgements are far below this. */
const SMALL_BYTES = 256;
const INFLATING = { finishFlush: constants.Z_SYNC_FLUSH, chunkSize: 512, maxOutputLength: SMALL_BYTES };
/** The end of a compressed message, which its sender leaves off. */
const TRAILER = Buffer.from([0x00, 0x00, 0xff, 0xff]);

/** The test fails if an upgrade of ws moves any of this. */
interface Internals {
  _extensions: {
    'permessage-deflate'?: {
      decompress(data: Buffer, isLast: boolean, done: (error: unknown, inflated?: Buffer) => void): void;
    };
  };
}

function inflateIfSmall(data: Buffer): Buffer | undefined {
  if (data.length > SMALL_BYTES) return undefined;
  try {
    return inflateRawSync(Buffer.concat([data, TRAILER]), INFLATING);
  } catch {
    // It is large after all, or damaged, and ws deals with either.
    return undefined;
  }
}

/**
 * Chrome compresses every message, even a key. ws would inflate it in three turns of the thread pool,
 * behind any passwords that are being hashed. The socket must have `clientNoContextTakeover`.
 */
export function inflateSmallMessagesAtOnce(socket: WebSocket): void {
  const extension = (socket as unknown as Internals)._extensions['permessage-deflate'];
  if (!extension) return;
  const inflateInPool = extension.decompress.bind(extension);
  let isFirst = true;
  extension.decompress = (data, isLast, done) => {
    const isWhole = isFirst && isLast;
    isFirst = isLast;
    const inflated = isWhole ? inflateIfSmall(data) : undefined;
    // ws cannot be called back before this has returned.
    if (inflated) process.nextTick(done, null, inflated);
    else inflateInPool(data, isLast, done);
  };
}

/**
 * The builds give this to ws in place of `bufferutil`, a native module. Without either,
 * ws masks a byte at a time, which is the dearest part of forwarding a flood.
 */
const WORD_BYTES = 4;

/** Masking and unmasking are the same. */
export function unmask(bytes: Uint8Array, key: Uint8Array): void {
  const keyAt = (at: number) => key[at % WORD_BYTES] as number;
  const head = Math.min(bytes.length, -bytes.byteOffset & (WORD_BYTES - 1));
  const count = Math.floor((bytes.length - head) / WORD_BYTES);
  for (let at = 0; at < head; at++) bytes[at] = (bytes[at] as number) ^ keyAt(at);
  if (count > 0) {
    const words = new Int32Array(bytes.buffer, bytes.byteOffset + head, count);
    const word = new Int32Array(Uint8Array.from(key, (_, at) => keyAt(head + at)).buffer)[0] as number;
    for (let at = 0; at < count; at++) words[at] = (words[at] as number) ^ word;
  }
  for (let at = head + count * WORD_BYTES; at < bytes.length; at++)
    bytes[at] = (bytes[at] as number) ^ keyAt(at);
}

export function mask(
  source: Uint8Array,
  key: Uint8Array,
  output: Uint8Array,
  offset: number,
  length: number,
): void {
  output.set(source.subarray(0, length), offset);
  unmask(output.subarray(offset, offset + length), key);
}

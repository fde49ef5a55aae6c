/** A control string or sequence that has begun and not yet ended. */
const UNFINISHED = /^\x1b(?:[ -/]*|\[[0-?]*[ -/]*|\][^\x07\x18\x1a]*|[PX^_][^\x18\x1a]*)$/;

/** How much of the end of `output` is an escape sequence that is still incomplete. */
export function unfinishedLength(output: Buffer): number {
  const start = output.lastIndexOf(0x1b);
  if (start < 0) return 0;
  return UNFINISHED.test(output.toString('latin1', start)) ? output.length - start : 0;
}

/** The longest start of `output` that fits in `limit` bytes without splitting a character. */
export function wholeCharacters(output: Buffer, limit: number): Buffer {
  let end = Math.min(limit, output.length);
  while (end > 0 && ((output[end] ?? 0) & 0xc0) === 0x80) end--;
  return output.subarray(0, end);
}

/** What a terminal sends by itself when focus changes or the mouse moves, rather than because of a key. */
const PASSIVE_REPORTS = /^(?:\x1b\[(?:[IO]|<(?:3[2-9]|[4-9]\d);\d+;\d+[Mm]))+$/;

export const isPassiveReport = (input: string) => PASSIVE_REPORTS.test(input);

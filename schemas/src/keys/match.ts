import { plain, type Reading, readingsOf } from './spelling';
import {
  AFTER_COUNTED_TOKEN,
  BEFORE_COUNTED_TOKEN,
  BEFORE_COUNTED_TOKENS,
  BEFORE_SECRET_TOKEN,
  COMPANIONS,
  INNOCENT,
  STEMS,
  WHOLE_KEYS,
  WORDS,
} from './vocabulary';

interface Span {
  start: number;
  end: number;
}

const MAX_RUN_TOGETHER = 3;

function spansOf(word: string, { letters }: Reading): Span[] {
  const spans: Span[] = [];
  for (let start = letters.indexOf(word); start >= 0; start = letters.indexOf(word, start + 1)) {
    spans.push({ start, end: start + word.length });
  }
  return spans;
}

/** The offsets that one of `words` leads to from `at`, reading backwards or onwards. */
const before = ({ letters }: Reading, at: number, words: string[]) =>
  words.filter((word) => letters.endsWith(word, at)).map((word) => at - word.length);
const after = ({ letters }: Reading, at: number, words: string[]) =>
  words.filter((word) => letters.startsWith(word, at)).map((word) => at + word.length);

/** Whether a word break lies at one of `offsets`, or a few run-together words further on. */
function reachesBreak(reading: Reading, offsets: number[], step: (at: number) => number[]): boolean {
  let reached = offsets;
  for (let steps = 0; steps <= MAX_RUN_TOGETHER; steps++) {
    if (reached.some((at) => reading.breaks.has(at))) return true;
    reached = reached.flatMap(step);
  }
  return false;
}

const withPlural = (reading: Reading, end: number) => [end, ...after(reading, end, ['s'])];

const startsWord = (reading: Reading, start: number) =>
  reachesBreak(reading, [start], (at) => before(reading, at, COMPANIONS));

const endsWord = (reading: Reading, offsets: number[], companions = COMPANIONS) =>
  reachesBreak(
    reading,
    offsets.flatMap((end) => withPlural(reading, end)),
    (at) => after(reading, at, companions).flatMap((end) => withPlural(reading, end)),
  );

function isCount(reading: Reading, { start, end }: Span): boolean {
  if (before(reading, start, BEFORE_SECRET_TOKEN).some((at) => startsWord(reading, at))) return false;
  const isPlural = reading.letters[end] === 's';
  const leading = before(reading, start, isPlural ? BEFORE_COUNTED_TOKENS : BEFORE_COUNTED_TOKEN);
  const trailing = withPlural(reading, end).flatMap((at) => after(reading, at, AFTER_COUNTED_TOKEN));
  return (
    reachesBreak(reading, leading, (at) => before(reading, at, BEFORE_COUNTED_TOKENS)) ||
    endsWord(reading, trailing, AFTER_COUNTED_TOKEN)
  );
}

const breaksIn = ({ breaks }: Reading, { start, end }: Span) =>
  Array.from({ length: end - start - 1 }, (_, index) => start + index + 1).filter((at) => breaks.has(at));

/** "has_hello" and "sec_retry" spell a stem by accident, where two words meet. */
const isAccident = (reading: Reading, span: Span) =>
  breaksIn(reading, span).length === 1 && !endsWord(reading, [span.end]);

/** "secretary" is a word, but "secret_arn" and "command_error" only begin like one. */
const isInnocent = (reading: Reading, { start, end }: Span) =>
  INNOCENT.flatMap((word) => spansOf(word, reading)).some(
    (word) => word.start <= start && word.end >= end && breaksIn(reading, word).length === 0,
  );

const hasStem = (reading: Reading) =>
  STEMS.some((stem) =>
    spansOf(stem, reading).some(
      (span) =>
        !isAccident(reading, span) &&
        !isInnocent(reading, span) &&
        !(stem === 'token' && isCount(reading, span)),
    ),
  );

const hasWord = (reading: Reading) =>
  WORDS.some((word) =>
    spansOf(word, reading).some(({ start, end }) => startsWord(reading, start) && endsWord(reading, [end])),
  );

const isOneOf = (words: string[], letters: string) =>
  words.some((word) => letters === word || letters === `${word}s`);

/** Whether a key names something to run, or a secret, however it is spelt. */
export function isForbiddenKey(key: string): boolean {
  const [written, ...others] = readingsOf(key);
  return (
    isOneOf(WHOLE_KEYS, written.letters) ||
    [written, ...others].some((reading) => hasStem(reading) || hasWord(reading)) ||
    // ThreadCells' rule, which drops a foreign letter where the readings replace it.
    isOneOf([...STEMS, ...WORDS], plain(key.toLowerCase().replace(/[^a-z0-9]/g, '')))
  );
}

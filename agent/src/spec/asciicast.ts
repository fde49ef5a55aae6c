import { DroverError } from '@drover/schemas/errors';
import { TerminalSize } from '@drover/schemas/fields';
import { LIMITS } from '@drover/schemas/limits';
import { CAST_CODES } from '@drover/schemas/recording';
import { z } from 'zod';

export const MAX_DURATION_S = 24 * 60 * 60;
const KINDS = new Map<string, 'output' | 'input' | 'marker' | 'job'>([
  ['o', 'output'],
  ['i', 'input'],
  ['m', 'marker'],
  [CAST_CODES.job, 'job'],
]);

/** What Drover adds to a header, under the key `drover`. */
const CastFacts = z.object({
  format: z.literal(1).default(1),
  provider: z.string().optional(),
  /** The version of the program that was recorded. */
  programVersion: z.string().optional(),
  /** Its markers say what was true at their instant, and nothing of the time after. */
  moment: z.boolean().optional(),
  /** For a recording that begins in mid-session: the spec's state then. */
  startState: z.string().optional(),
  keystrokes: z.boolean().optional(),
});
type CastFacts = z.infer<typeof CastFacts>;

const Common = z.object({
  title: z.string().optional().catch(undefined),
  timestamp: z.number().optional().catch(undefined),
  drover: z.unknown().optional(),
});
const Header = z.discriminatedUnion('version', [
  Common.extend({ version: z.literal(2), width: z.number(), height: z.number() }),
  Common.extend({ version: z.literal(3), term: z.object({ cols: z.number(), rows: z.number() }) }),
]);
const Event = z.tuple([z.number().min(0), z.string(), z.unknown()]);

/** `t` is in seconds from the start. */
export type RecordedEvent =
  | { t: number; kind: 'output' | 'input' | 'job'; data: string }
  | { t: number; kind: 'marker'; data: string; line?: number }
  | { t: number; kind: 'resize'; size: TerminalSize };

export interface CastHeader {
  size: TerminalSize;
  title?: string;
  /** Seconds since 1970. */
  timestamp?: number;
  facts?: CastFacts;
}

export interface Recording extends CastHeader {
  /** In order of time. */
  events: RecordedEvent[];
}

interface Line {
  text: string;
  number: number;
}

/** Reads an asciicast file of version 2 or 3. */
export function parseAsciicast(text: string): Recording {
  const [first = { text: '', number: 1 }, ...rest] = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ text: line.trim(), number: index + 1 }))
    .filter((line) => line.text !== '' && !line.text.startsWith('#'));
  const { version, ...header } = parseHeader(first.text, first.number);

  let t = 0;
  const events = rest.flatMap((line): RecordedEvent[] => {
    const [time, code, data] = parseLine(line, Event, 'an event [seconds, code, text]');
    // Version 3 counts from the event before.
    t = version === 3 ? Math.round((t + time) * 1e6) / 1e6 : time;
    if (t > MAX_DURATION_S) throw badLine(line.number, 'is more than 24 hours from the start');
    const kind = KINDS.get(code);
    if (!kind && code !== 'r') return [];
    if (typeof data !== 'string')
      throw badLine(line.number, 'needs text in double quotes as its third value');
    if (kind) return [kind === 'marker' ? { t, kind, data, line: line.number } : { t, kind, data }];
    const [cols, rows] = data.split(/x/i).map(Number);
    return [{ t, kind: 'resize', size: sizeOf(cols, rows, line.number) }];
  });
  return { ...header, events: events.sort((a, b) => a.t - b.t) };
}

export function parseHeader(text: string, number = 1): CastHeader & { version: 2 | 3 } {
  const header = parseLine({ text, number }, Header, 'an asciicast header of version 2 or 3, with its size');
  const facts = CastFacts.optional().safeParse(header.drover);
  if (!facts.success) {
    const key = ['drover', ...(facts.error.issues[0]?.path ?? [])].join('.');
    throw badLine(number, `has a "${key}" that this version of Drover cannot read`);
  }
  const { cols, rows } = header.version === 2 ? { cols: header.width, rows: header.height } : header.term;
  const { version, title, timestamp } = header;
  return { version, size: sizeOf(cols, rows, number), title, timestamp, facts: facts.data };
}

/** The first line of a version 2 file. */
export function headerLine({ size, title, timestamp, facts }: CastHeader): string {
  const env = { TERM: 'xterm-256color' };
  return `${JSON.stringify({ version: 2, width: size.cols, height: size.rows, timestamp, title, env, drover: facts })}\n`;
}

export function eventLine(ms: number, code: string, data: string): string {
  return `${JSON.stringify([Math.round(ms) / 1000, code, data])}\n`;
}

export const sizeText = ({ cols, rows }: TerminalSize) => `${cols}x${rows}`;

export const badLine = (number: number, fault: string, cause?: unknown) =>
  new DroverError('INVALID_INPUT', `Line ${number} of the recording ${fault}.`, { cause });

function parseLine<T>(line: Line, shape: z.ZodType<T>, expected: string): T {
  try {
    return shape.parse(JSON.parse(line.text));
  } catch (cause) {
    throw badLine(line.number, `is not ${expected}`, cause);
  }
}

function sizeOf(cols: number | undefined, rows: number | undefined, lineNumber: number): TerminalSize {
  const size = TerminalSize.safeParse({ cols, rows });
  if (size.success) return size.data;
  const { minCols, maxCols, minRows, maxRows } = LIMITS;
  throw badLine(lineNumber, `needs a size from ${minCols}x${minRows} to ${maxCols}x${maxRows}`);
}

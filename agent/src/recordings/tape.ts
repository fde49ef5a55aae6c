import type { TerminalSize } from '@drover/schemas/fields';
import { CAST_CODES } from '@drover/schemas/recording';
import { repaint } from '../screen/repaint';
import type { Screen } from '../screen/screen';
import { unfinishedLength, wholeCharacters } from '../screen/sequences';
import { screenText } from '../screen/text';
import { eventLine } from '../spec/asciicast';
import type { StatusTracker } from '../spec/tracker';

/** As much as a spec's conditions can see. */
const KEYFRAME_HISTORY = 200;
export const MAX_KEYFRAME_BYTES = 512 * 1024;
const MAX_UNFINISHED_BYTES = 8 * 1024;
/** Keeps every line of a file, once escaped, shorter than a piece that is read from it. */
const MAX_EVENT_BYTES = 32 * 1024;

export type EventCode = 'o' | 'i' | 'r' | typeof CAST_CODES.job | typeof CAST_CODES.status;
export type TapeListener = (code: EventCode, data: string) => void;

/** What lets a recording begin in mid-session. */
export interface Keyframe {
  size: TerminalSize;
  /** The spec's state. Absent if the program has printed nothing yet. */
  state?: string;
  /** Events at time zero that bring a new terminal to this point. */
  lines: string;
}

/** An event as lines of an asciicast. */
export function linesOf(ms: number, code: EventCode, data: string): string {
  if (data.length * 3 <= MAX_EVENT_BYTES) return eventLine(ms, code, data);
  let lines = '';
  for (let rest = Buffer.from(data); rest.length > 0; ) {
    const part = wholeCharacters(rest, MAX_EVENT_BYTES);
    lines += eventLine(ms, code, part.toString());
    rest = rest.subarray(part.length);
  }
  return lines;
}

/** What happens in a program's terminal, as the events of a recording. */
export class Tape {
  readonly #listeners = new Set<TapeListener>();
  #hasJob = false;
  #isBlank = true;

  constructor(private readonly program: { screen: Screen; tracker: StatusTracker }) {}

  listen(listener: TapeListener): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Output is noted before the screen gets it, so that a listener's keyframe comes just before it. */
  note(code: EventCode, data: string): void {
    for (const listener of this.#listeners) listener(code, data);
    if (code === 'o') this.#isBlank = false;
  }

  noteJob(hasJob: boolean): void {
    if (hasJob === this.#hasJob) return;
    this.#hasJob = hasJob;
    this.note(CAST_CODES.job, hasJob ? '1' : '0');
  }

  /** The terminal as the output so far leaves it, and none that comes after this call. */
  async keyframe(): Promise<Keyframe> {
    const { output, size } = this.program.screen;
    if (this.#isBlank) return { size, lines: '' };
    const tail = output.slice(Math.max(output.start, output.end - MAX_UNFINISHED_BYTES));
    const unfinished = tail.subarray(tail.length - unfinishedLength(tail)).toString();
    const job = this.#hasJob ? eventLine(0, CAST_CODES.job, '1') : '';
    return new Promise((resolve, reject) => {
      this.program.screen.atThisPoint(() => {
        // Left to the screen, an error here would end the session.
        try {
          resolve({
            size,
            state: this.program.tracker.reading.state.id,
            lines: job + this.#paint(unfinished),
          });
        } catch (error) {
          reject(error);
        }
      });
    });
  }

  #paint(unfinished: string): string {
    const { screen, tracker } = this.program;
    const { title, osc } = tracker.signals;
    const signals = [{ code: 2, payload: title }, ...osc]
      .map(({ code, payload }) => `\x1b]${code};${payload}\x07`)
      .join('');
    const paintWith = (text: string) => linesOf(0, 'o', signals + text + unfinished);
    for (const history of [KEYFRAME_HISTORY, 0]) {
      const lines = paintWith(repaint(screen.terminal, history));
      if (Buffer.byteLength(lines) <= MAX_KEYFRAME_BYTES) return lines;
    }
    return paintWith(screenText(screen.terminal).replaceAll('\n', '\r\n'));
  }
}

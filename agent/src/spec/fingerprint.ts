import { createHash } from 'node:crypto';

const REMEMBERED = 4;
const DECORATION = /[\u2500-\u25ff\u2800-\u28ff\u2722-\u274b❯›→⏺⏳⌛]/g;
const LEADING_MARK = /^ *[>|/\\*·•-](?= )/gm;
const DURATION = String.raw`(?:\d{1,3}:\d\d(?::\d\d)?|(?:\d{1,6}(?:\.\d+)? ?(?:ms|s|m|h|secs?|seconds?)\b ?){1,3})`;
/** A duration counts as a timer only in a timer's company, so that `sleep 5s` and `sleep 9s` differ. */
const TIMER = new RegExp(
  String.raw`(?<=[(\[·•⏱] ?|\b(?:in|for|after|elapsed:?) )${DURATION}|${DURATION}(?= ?(?:left|remaining|elapsed))|[\d.]{1,9}k? tokens`,
  'gi',
);

/** What a dialog asks, as text to compare. */
export interface Question {
  text: string;
  /** Whether its top was cut at a fixed number of lines, which hold less text in a narrow window. */
  openTop: boolean;
}

/** Removes what changes while a question stays the same: cursors, spinners, timers and borders. */
export function withoutMotion(text: string, cursorMarkers = ''): string {
  const lines = text.split('\n').map((line) => {
    const [first = ''] = line.trimStart();
    return first && cursorMarkers.includes(first) ? line.replace(first, ' ') : line;
  });
  return lines.join('\n').replace(TIMER, ' ').replace(DECORATION, ' ').replace(LEADING_MARK, ' ');
}

/**
 * Names the questions of one session. A hash alone will not do: it would have to ignore spaces to survive
 * rewrapping, and `rm -r /tmp/x` is not `rm -r / tmp/x`. So a question keeps the hash of its first sighting.
 */
export class Fingerprints {
  #seen: { stateId: string; text: string; cols: number; fingerprint: string }[] = [];

  of(question: Question, { stateId, cols }: { stateId: string; cols: number }): string {
    const text = question.text.replace(/\s+/g, (gap) => (gap.includes('\n') ? '\n' : ' ')).trim();
    const earlier = this.#seen.find(
      (seen) =>
        seen.stateId === stateId &&
        sameButForWrapping(seen.text, text, { endsOnly: question.openTop && seen.cols !== cols }),
    );
    const fingerprint =
      earlier?.fingerprint ?? createHash('sha256').update(`${stateId}\0${text}`).digest('hex').slice(0, 16);
    if (!earlier) this.#seen = [{ stateId, text, cols, fingerprint }, ...this.#seen].slice(0, REMEMBERED);
    return fingerprint;
  }

  forget(): void {
    this.#seen = [];
  }
}

/** A line break stands for a space, or for nothing where a long word was split. Compares from the end. */
function sameButForWrapping(a: string, b: string, { endsOnly }: { endsOnly: boolean }): boolean {
  let i = a.length - 1;
  let j = b.length - 1;
  while (i >= 0 && j >= 0) {
    if (a[i] === '\n' && b[j] !== '\n' && b[j] !== ' ') i--;
    else if (b[j] === '\n' && a[i] !== '\n' && a[i] !== ' ') j--;
    else if (a[i] === b[j] || a[i] === '\n' || b[j] === '\n') {
      i--;
      j--;
    } else return false;
  }
  return endsOnly ? a !== '' && b !== '' : i < 0 && j < 0;
}

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createTerminal } from '../../../agent/src/screen/terminal';
import { screenText } from '../../../agent/src/screen/text';
import { parseAsciicast } from '../../../agent/src/spec/asciicast';
import { inRepo } from '../../support/programs';

/** The player stays this long after its last frame, so that the last status can show. */
const TAIL_MS = 3000;
const LABEL_START = 12;
/** A marker can trail what it marks. A status that shows earlier than this is wrong, and does not count as quick. */
export const MARKER_LAG_MS = 1500;

export interface Play {
  name: string;
  size: { cols: number; rows: number };
  /** A marker is a frame with no text. */
  frames: [ms: number, text: string][];
  /** Each end of a stretch of work, by the indexes of its marker and of the one that began the work. */
  turns: { status: 'approval' | 'idle'; began: number; ended: number }[];
}

function playOf(file: string): Play | undefined {
  const { size, events, facts } = parseAsciicast(readFileSync(file, 'utf8'));
  if (facts?.moment || facts?.startState || events.some(({ kind }) => kind === 'resize')) return undefined;
  const play: Play = { name: basename(file, '.cast'), size, frames: [], turns: [] };
  let began: number | undefined;
  for (const event of events) {
    if (event.kind === 'output') play.frames.push([event.t * 1000, event.data]);
    if (event.kind !== 'marker') continue;
    const index = play.frames.push([event.t * 1000, '']) - 1;
    const status = event.data;
    if (began !== undefined && (status === 'approval' || status === 'idle'))
      play.turns.push({ status, began, ended: index });
    began = status === 'generating' ? index : undefined;
  }
  play.frames.push([(events.at(-1)?.t ?? 0) * 1000 + TAIL_MS, '']);
  return play.turns.some(({ status }) => status === 'approval') ? play : undefined;
}

/** Each built-in that has recordings of a dialog at one size, with its spec. */
export function builtIns(): { type: string; spec: object; plays: Play[] }[] {
  const root = inRepo('agent/providers/cli');
  return readdirSync(root).flatMap((type) => {
    const read = (file: string) => JSON.parse(readFileSync(join(root, type, file), 'utf8'));
    const dir = join(root, type, 'recordings');
    const files = existsSync(dir) ? readdirSync(dir).filter((name) => name.endsWith('.cast')) : [];
    const plays = files.flatMap((name) => playOf(join(dir, name)) ?? []);
    return plays.length > 0
      ? { type, plays, spec: read(read('provider.v1.json').compatibility[0].spec) }
      : [];
  });
}

/** The write that a marker was set for, or the marker itself if the screen had long been still. */
export function frameBefore({ frames }: Play, marker: number): number {
  return frames[marker][0] - frames[marker - 1][0] <= MARKER_LAG_MS ? marker - 1 : marker;
}

/** The frame, after `from`, that brings the last of these options onto the screen. No spec has a say in it. */
export async function frameShowing(play: Play, options: string[], from: number): Promise<number | undefined> {
  const squeezed = (text: string) => text.replace(/\s/g, '');
  const starts = options.map((label) => squeezed(label).slice(0, LABEL_START));
  const terminal = createTerminal(play.size);
  let wasShowing = false;
  for (const [index, [, text]] of play.frames.entries()) {
    await new Promise<void>((parsed) => terminal.write(text, parsed));
    const screen = squeezed(screenText(terminal));
    const isShowing = starts.every((start) => screen.includes(start));
    if (isShowing && !wasShowing && index > from) return index;
    wasShowing = isShowing;
  }
  return undefined;
}

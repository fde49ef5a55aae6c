import { clip, escaped } from '@drover/schemas/text';
import type { DiffLine } from '../ui/diff-lines';

const QUOTED_LENGTH = 300;

/** A line as it was when it was commented on. */
export interface Anchor {
  number: number;
  /** A removed line is numbered in the old file. */
  removed: boolean;
  code: string;
  /** The lines before and after it, which tell it from others with the same code. */
  around: [string | null, string | null];
}

export interface Comment {
  id: string;
  path: string;
  /** Absent for a comment on the whole file. */
  anchor?: Anchor;
  text: string;
}

const codeOf = (line: DiffLine) => clip(line.text, QUOTED_LENGTH);
const isOnSide = (line: DiffLine, removed: boolean) => line.kind !== (removed ? 'added' : 'removed');

export function anchorAt(lines: DiffLine[], index: number): Anchor | undefined {
  const line = lines[index];
  if (line?.number === undefined) return undefined;
  const removed = line.kind === 'removed';
  const neighbour = (step: number) => {
    for (let at = index + step; ; at += step) {
      const other = lines[at];
      if (other?.number === undefined) return null;
      if (isOnSide(other, removed)) return codeOf(other);
    }
  };
  return { number: line.number, removed, code: codeOf(line), around: [neighbour(-1), neighbour(1)] };
}

/** The index of the line that an anchor has moved to, or nothing if that line has been changed. */
export function locate(anchor: Anchor, lines: DiffLine[]): number | undefined {
  const candidates = lines.flatMap((line, index) => {
    if ((line.kind === 'removed') !== anchor.removed || codeOf(line) !== anchor.code) return [];
    const now = anchorAt(lines, index);
    if (!now) return [];
    const neighbours = now.around.filter(
      (code, side) => code !== null && code === anchor.around[side],
    ).length;
    return { index, neighbours, distance: Math.abs(now.number - anchor.number) };
  });
  const [best, second] = candidates.sort((a, b) => b.neighbours - a.neighbours || a.distance - b.distance);
  if (!best) return undefined;
  // A lone brace elsewhere is no evidence that this one moved there.
  const isDistinct = !second && /[\p{L}\p{N}]{3}/u.test(anchor.code);
  return best.neighbours > 0 || best.distance === 0 || isDistinct ? best.index : undefined;
}

export function placeOf({ path, anchor }: Comment): string {
  if (!anchor) return escaped(path);
  return anchor.removed
    ? `${escaped(path)}, removed line ${anchor.number}`
    : `${escaped(path)}:${anchor.number}`;
}

/** Those that say something, in the order of the files and their lines. */
export function written(comments: Comment[]): Comment[] {
  return comments
    .filter(({ text }) => text.trim())
    .sort((a, b) => a.path.localeCompare(b.path) || (a.anchor?.number ?? 0) - (b.anchor?.number ?? 0));
}

/** Each quotes its line, so that the agent finds it even if the file has changed again. */
export function reviewMessage(comments: Comment[], note: string): string {
  const items = written(comments).map((comment, index) =>
    [
      `${index + 1}. ${placeOf(comment)}`,
      ...(comment.anchor ? [`> ${comment.anchor.code}`.trimEnd(), ''] : []),
      comment.text.trim(),
    ].join('\n'),
  );
  const opening = 'Please address these review comments. Paths are from the top of the repository.';
  return [opening, ...items, note.trim()].filter(Boolean).join('\n\n');
}

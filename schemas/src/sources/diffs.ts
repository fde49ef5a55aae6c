import { setImmediate as breathe } from 'node:timers/promises';
import { structuredPatch } from 'diff';
import { type Change, type ReviewFile, SOURCE_LIMITS, type SourceFile } from '../source';
import { clip } from '../text';

/** The time that a diff takes grows with the square of this. Past it, the file is shown as replaced. */
const MAX_EDITS = 500;

export interface FilePair {
  path: string;
  before?: SourceFile;
  after?: SourceFile;
  change: Change;
}

export function pairFiles(before: SourceFile[], after: SourceFile[]): Map<string, FilePair> {
  const pairs = new Map<string, FilePair>();
  for (const file of before) pairs.set(file.path, { path: file.path, before: file, change: 'removed' });
  for (const file of after) {
    const old = pairs.get(file.path)?.before;
    const isSame = old?.sha256 === file.sha256 && old.executable === file.executable;
    const change = old ? (isSame ? 'unchanged' : 'changed') : 'added';
    pairs.set(file.path, { path: file.path, before: old, after: file, change });
  }
  return pairs;
}

function replacement(before: string, after: string): string {
  const [old = [], now = []] = [before, after].map((text) =>
    text ? text.replace(/\n$/, '').split('\n') : [],
  );
  const header = `@@ -${Math.min(old.length, 1)},${old.length} +${Math.min(now.length, 1)},${now.length} @@`;
  return [header, ...old.map((line) => `-${line}`), ...now.map((line) => `+${line}`)].join('\n');
}

function unified(before: string, after: string): string {
  if (before === after) return '';
  const options = { context: 3, maxEditLength: MAX_EDITS };
  const patch = before && after ? structuredPatch('', '', before, after, '', '', options) : undefined;
  const hunks = patch?.hunks.map(({ oldStart, oldLines, newStart, newLines, lines }) =>
    [`@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`, ...lines].join('\n'),
  );
  return hunks?.join('\n') ?? replacement(before, after);
}

function diffOf({ before, after }: FilePair, room: number): Pick<ReviewFile, 'diff' | 'note'> {
  const shown = after ?? before;
  if (shown?.binary) return { diff: '', note: 'Binary file' };
  if (shown?.text === undefined) return { diff: '', note: 'Cut: the file is too large to show' };
  if (room < 2) return { diff: '', note: 'Cut: the review has no room for more diffs' };
  const diff = unified(before?.text ?? '', after?.text ?? '');
  if (diff.length > room) return { diff: clip(diff, room), note: 'Cut: the rest of the diff is not shown' };
  if (!before || !after || before.executable === after.executable) return { diff, note: null };
  return { diff, note: after.executable ? 'Now executable' : 'No longer executable' };
}

/** The paths in `first` get the room for diffs before the others do. */
export async function diffFiles(pairs: FilePair[], first: Set<string>): Promise<ReviewFile[]> {
  const files: ReviewFile[] = [];
  let room: number = SOURCE_LIMITS.diffLength;
  for (const pair of pairs.toSorted((a, b) => Number(first.has(b.path)) - Number(first.has(a.path)))) {
    const { path, change } = pair;
    if (change === 'unchanged') continue;
    // Keystrokes pass through the same thread.
    if (change === 'changed') await breathe();
    const file = { path, change, ...diffOf(pair, Math.min(room, SOURCE_LIMITS.fileDiffLength)) };
    room -= file.diff.length;
    files.push(file);
  }
  return files;
}

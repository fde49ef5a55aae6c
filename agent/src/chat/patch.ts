import { structuredPatch } from 'diff';

/** Past these, finding the smallest patch would hold the process up. */
const EFFORT = { maxEditLength: 2000, timeout: 100 };

export interface Hunk {
  oldStart: number;
  oldLines: number;
  newStart: number;
  newLines: number;
  lines: string[];
}

export function formatHunks(hunks: Hunk[]): string {
  const heading = ({ oldStart, oldLines, newStart, newLines }: Hunk) =>
    `@@ -${oldLines ? oldStart : Math.max(0, oldStart - 1)},${oldLines} +${newLines ? newStart : Math.max(0, newStart - 1)},${newLines} @@`;
  return hunks.map((hunk) => `${heading(hunk)}\n${hunk.lines.map((line) => `${line}\n`).join('')}`).join('');
}

function replaceAll(before: string, after: string): Hunk {
  const marked = (text: string, mark: string) =>
    text === ''
      ? []
      : text
          .replace(/\n$/, '')
          .split('\n')
          .map((line) => mark + line);
  const [removed, added] = [marked(before, '-'), marked(after, '+')];
  return {
    oldStart: 1,
    oldLines: removed.length,
    newStart: 1,
    newLines: added.length,
    lines: removed.concat(added),
  };
}

/** The hunks of a unified diff, from the first `@@`. Empty if the texts are the same. */
export function patchBetween(before: string, after: string): string {
  const patch = structuredPatch('', '', before, after, undefined, undefined, { context: 3, ...EFFORT });
  return formatHunks(patch?.hunks ?? [replaceAll(before, after)]);
}

export interface DiffLine {
  kind: 'file' | 'hunk' | 'added' | 'removed' | 'context';
  text: string;
  /** In the new file, or in the old one for a line that was removed. */
  number?: number;
}

const HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
const PREAMBLE = /^(?:diff --git |index [\da-f]+\.\.|Index: |={10,}$)/;

function fileName(before: string, after: string): string {
  const [from = '', to = ''] = [before, after].map((header) => header.slice(4).split('\t')[0] ?? '');
  const fromGit = /^(?:a\/|\/dev\/null$)/.test(from) && /^(?:b\/|\/dev\/null$)/.test(to);
  const names = [from, to].filter((name) => name !== '/dev/null').map((name) => name.slice(fromGit ? 2 : 0));
  return [...new Set(names)].join(' → ');
}

/** Numbers the lines of a unified diff, which may lack its headers or be cut off anywhere. */
export function diffLines(diff: string): DiffLine[] {
  const source = diff.match(/[^\n]+/g)?.map((line) => line.replace(/\r$/, '')) ?? [];
  const lines: DiffLine[] = [];
  let next: { before: number; after: number } | undefined;
  // Until a hunk's lines are used up, "--- x" is the removal of "-- x".
  let left = 0;
  for (let index = 0; index < source.length; index++) {
    const [line = '', following = ''] = source.slice(index, index + 2);
    const text = line.slice(1);
    if (left <= 0 && line.startsWith('--- ') && following.startsWith('+++ ')) {
      lines.push({ kind: 'file', text: fileName(line, following) });
      index++;
    } else if (line.startsWith('+')) {
      lines.push({ kind: 'added', text, number: next && next.after++ });
      left--;
    } else if (line.startsWith('-')) {
      lines.push({ kind: 'removed', text, number: next && next.before++ });
      left--;
    } else if (line.startsWith(' ')) {
      lines.push({ kind: 'context', text, number: next && next.after++ });
      if (next) next.before++;
      left -= 2;
    } else if (!PREAMBLE.test(line)) {
      const [, before, removed = 1, after, added = 1] = HUNK.exec(line) ?? [];
      if (before) {
        next = { before: Number(before), after: Number(after) };
        left = Number(removed) + Number(added);
      }
      lines.push({ kind: 'hunk', text: line });
    }
  }
  return lines;
}

export function countChanges(lines: DiffLine[]): { added: number; removed: number } {
  const count = (wanted: DiffLine['kind']) => lines.filter(({ kind }) => kind === wanted).length;
  return { added: count('added'), removed: count('removed') };
}

/** Maps each line of a run that was replaced by as many lines to its counterpart, both ways. */
export function counterparts(lines: DiffLine[]): Map<DiffLine, DiffLine> {
  const pairs = new Map<DiffLine, DiffLine>();
  const endOfRun = (start: number, kind: DiffLine['kind']) => {
    let end = start;
    while (lines[end]?.kind === kind) end++;
    return end;
  };
  for (let start = 0; start < lines.length; ) {
    const middle = endOfRun(start, 'removed');
    const end = endOfRun(middle, 'added');
    if (middle - start === end - middle) {
      for (const [offset, removed] of lines.slice(start, middle).entries()) {
        const added = lines[middle + offset];
        if (added) pairs.set(removed, added).set(added, removed);
      }
    }
    start = Math.max(end, start + 1);
  }
  return pairs;
}

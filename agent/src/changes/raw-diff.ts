import { type RawPath, recordsOf } from '../git/status';

export interface RawChange {
  /** git's letter for it, such as `A` or `R`. */
  letter: string;
  path: RawPath;
  from?: RawPath;
  before: { mode: string; object: string };
  after: { mode: string; object: string };
  /** Absent for a binary file. */
  lines?: { added: number; removed: number };
}

/** Reads the output of `--raw -z`, with or without `--numstat`. */
export function parseRawDiff(output: Buffer): RawChange[] {
  const records = recordsOf(output).values();
  const next = () => records.next().value;
  const changes = new Map<RawPath, RawChange>();
  for (const record of records) {
    if (record.startsWith(':')) {
      const [oldMode = '', mode = '', oldObject = '', object = '', [letter = ''] = ''] = record
        .slice(1)
        .split(' ');
      const from = letter === 'R' ? next() : undefined;
      const path = next();
      if (path)
        changes.set(path, {
          letter,
          path,
          from,
          before: { mode: oldMode, object: oldObject },
          after: { mode, object },
        });
      continue;
    }
    const [, added, removed, named] = /^(\S+)\t(\S+)\t(.*)$/s.exec(record) ?? [];
    // A rename's two names follow as records of their own.
    const change = changes.get(named || ([next(), next()][1] ?? ''));
    if (change && added !== '-') change.lines = { added: Number(added), removed: Number(removed) };
  }
  return [...changes.values()];
}

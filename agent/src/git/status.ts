import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import type { Stats } from 'node:fs';
import { lstat } from 'node:fs/promises';
import type { Git } from './run';

/** A path's bytes, one to a character: a file's name need not be UTF-8. */
export type RawPath = string;

export const bytesOf = (raw: string) => Buffer.from(raw, 'latin1');

export function readable(raw: RawPath): string {
  const bytes = bytesOf(raw);
  if (isUtf8(bytes)) return bytes.toString();
  return raw.replace(/[\x80-\xff]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`);
}

/** The records of `-z` output. One that was cut off is left out. */
export const recordsOf = (output: Buffer) => output.toString('latin1').split('\0').slice(0, -1);

export const digestOf = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

export const locate = (git: Git, path: RawPath) => Buffer.concat([Buffer.from(`${git.dir}/`), bytesOf(path)]);

export function statOf(git: Git, path: RawPath): Promise<Stats | undefined> {
  return lstat(locate(git, path)).catch(() => undefined);
}

/** Differs after any write to the file. */
export const stampOf = (stats: Stats | undefined) =>
  stats && [stats.size, stats.mode, stats.mtimeMs, stats.ctimeMs].join();

export interface StatusEntry {
  kind: 'changed' | 'conflicted' | 'untracked' | 'ignored';
  path: RawPath;
  record: string;
}

export interface Status {
  /** Absent before the first commit. */
  head?: string;
  /** Absent while HEAD is detached. */
  branch?: string;
  upstream?: string;
  behind: number;
  entries: StatusEntry[];
}

/** By a record's first character: its kind, and how many fields come before its path. */
const RECORDS: Record<string, [StatusEntry['kind'], number]> = {
  1: ['changed', 8],
  u: ['conflicted', 10],
  '?': ['untracked', 1],
  '!': ['ignored', 1],
};

export async function readStatus(git: Git, flags: string[]): Promise<Status> {
  const { stdout } = await git.read(['status', '--porcelain=v2', '-z', '--branch', '--no-renames', ...flags]);
  const headers = new Map<string, string>();
  const entries: StatusEntry[] = [];
  for (const record of recordsOf(stdout)) {
    const fields = record.split(' ');
    const [first = '', name = ''] = fields;
    const [kind, before] = RECORDS[first] ?? [];
    if (kind) entries.push({ kind, path: fields.slice(before).join(' '), record });
    else headers.set(name, readable(fields.slice(2).join(' ')));
  }
  const unless = (value: string | undefined, absent: string) => (value === absent ? undefined : value);
  return {
    head: unless(headers.get('branch.oid'), '(initial)'),
    branch: unless(headers.get('branch.head'), '(detached)'),
    upstream: headers.get('branch.upstream'),
    behind: Number(headers.get('branch.ab')?.split(' -')[1] ?? 0),
    entries,
  };
}

import type { Stats } from 'node:fs';
import { access, constants } from 'node:fs/promises';
import type { ChangedFile, FileDiff } from '@drover/schemas/changes';
import type { Repository } from '../git/repository';
import { asIndexInput, ENTRIES_FROM_INPUT, withScratchIndex } from '../git/scratch-index';
import { digestOf, locate, type RawPath, readable, type StatusEntry, stampOf, statOf } from '../git/status';
import { parseRawDiff, type RawChange } from './raw-diff';

const MAX_FILE_BYTES = 2 * 2 ** 20;
const MAX_DIFF_BYTES = 512 * 2 ** 10;
const ABSENT = '000000';
const MODE_KINDS: Record<string, ChangedFile['kind']> = { '120000': 'symlink', '160000': 'submodule' };
const STATUSES: Record<string, ChangedFile['status']> = { A: 'added', D: 'deleted', R: 'renamed' };

/** The same whatever the user has configured, and with none of their diff programs. */
const DIFF = [
  ...[
    `core.bigFileThreshold=${MAX_FILE_BYTES}`,
    'diff.suppressBlankEmpty=false',
    'diff.autoRefreshIndex=true',
  ].flatMap((setting) => ['-c', setting]),
  ...['diff', '--no-ext-diff', '--no-textconv', '--no-color', '--submodule=short', '--histogram'],
];

/** A file as it is shown, and what git needs to find it again. */
export interface Listed extends Pick<RawChange, 'path' | 'from'> {
  file: ChangedFile;
  before?: RawChange['before'];
}

/** Why git is not asked to compare a file: it would be slow, or would fail the whole diff. */
async function obstacleOf(
  { git }: Repository,
  path: RawPath,
  stats: Stats | undefined,
): Promise<ChangedFile['kind'] | undefined> {
  if (path.endsWith('/')) return 'repository';
  if (!stats || stats.isSymbolicLink() || stats.isDirectory()) return undefined;
  if (!stats.isFile()) return 'unreadable';
  if (stats.size > MAX_FILE_BYTES) return 'large';
  return access(locate(git, path), constants.R_OK).then(
    () => undefined,
    () => 'unreadable',
  );
}

function describe(change: RawChange, { stats, entry }: { stats?: Stats; entry?: StatusEntry }): Listed {
  const { letter, path, from, before, after, lines } = change;
  const present = after.mode === ABSENT ? undefined : stats;
  const opaque = present && present.size > MAX_FILE_BYTES ? 'large' : 'binary';
  const isUntracked = letter === 'A' && entry?.kind === 'untracked';
  const modes = [before.mode, after.mode];
  const file: ChangedFile = {
    path: readable(path),
    from: from && readable(from),
    status:
      entry?.kind === 'conflicted'
        ? 'conflicted'
        : isUntracked
          ? 'untracked'
          : (STATUSES[letter] ?? 'modified'),
    kind: MODE_KINDS[present ? after.mode : before.mode] ?? (lines ? 'text' : opaque),
    ...lines,
    bytes: present?.size,
    executable: modes.includes('100755') && modes.includes('100644') ? after.mode === '100755' : undefined,
    version: digestOf([before, after.mode === '160000' && entry?.record, stampOf(present)]),
  };
  return { file, path, from, before };
}

interface Comparison {
  /** The commit or tree that the working files are compared with. */
  against: string;
  /** Those of git's status that are to be listed. */
  entries: (StatusEntry & { stats?: Stats })[];
}

export async function listFiles(repository: Repository, { against, entries }: Comparison): Promise<Listed[]> {
  const obstacles = await Promise.all(entries.map(({ path, stats }) => obstacleOf(repository, path, stats)));
  const blocked = new Map(
    entries.flatMap((entry, index) => (obstacles[index] ? [[entry.path, obstacles[index]] as const] : [])),
  );
  const object = repository.emptyBlob;
  // With an entry that matches no file's stat, git compares an untracked file like any other, and sees renames.
  const edits = entries.flatMap(({ kind, path, stats }) => {
    if (blocked.has(path)) return kind === 'untracked' ? [] : { mode: ABSENT, object, path };
    return kind === 'untracked' && stats ? { mode: '100644', object, path } : [];
  });
  const { stdout } = await withScratchIndex(repository, 'copy', async (git) => {
    if (edits.length > 0) await git.read(ENTRIES_FROM_INPUT, { input: asIndexInput(edits) });
    return git.read([
      ...DIFF,
      '--raw',
      '--numstat',
      '-z',
      '--no-abbrev',
      '--find-renames',
      '-l400',
      against,
      '--',
    ]);
  });

  const byPath = new Map(entries.map((entry) => [entry.path, entry]));
  const changes = parseRawDiff(stdout);
  const listed = await Promise.all(
    changes
      .filter(({ path }) => !blocked.has(path))
      .map((change) =>
        change.from && blocked.has(change.from) ? { ...change, letter: 'A', from: undefined } : change,
      )
      .map(async (change) => {
        const entry = byPath.get(change.path);
        return describe(change, {
          entry,
          stats: entry ? entry.stats : await statOf(repository.git, change.path),
        });
      }),
  );
  const existed = new Set(changes.map(({ path, from }) => from ?? path));
  for (const [path, kind] of blocked) {
    const entry = byPath.get(path);
    const status =
      entry?.kind === 'conflicted'
        ? entry.kind
        : existed.has(path)
          ? 'modified'
          : entry?.kind === 'untracked'
            ? entry.kind
            : 'added';
    const bytes = entry?.stats?.isFile() ? entry.stats.size : undefined;
    listed.push({
      path,
      file: { path: readable(path), status, kind, bytes, version: digestOf([stampOf(entry?.stats)]) },
    });
  }
  return listed.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** An index that holds only the file's old content needs no path as an argument, so any name is safe. */
export async function diffFile(repository: Repository, { file, path, before }: Listed): Promise<FileDiff> {
  if (!before || file.added === undefined) return { hunks: '', truncated: false };
  const { emptyBlob, emptyTree } = repository;
  const isNew = before.mode === ABSENT;
  const entry = isNew ? { mode: file.kind === 'submodule' ? '160000' : '100644', object: emptyBlob } : before;
  // What git no longer tracks may still be in the folder, ignored, and is not to be shown.
  const sides = file.status === 'deleted' ? ['--cached', '-R', emptyTree] : isNew ? [emptyTree] : [];
  const { stdout, truncated } = await withScratchIndex(repository, 'empty', async (git) => {
    await git.read(ENTRIES_FROM_INPUT, { input: asIndexInput([{ ...entry, path }]) });
    return git.read([...DIFF, '--unified=3', ...sides, '--'], { maxBytes: MAX_DIFF_BYTES });
  });
  // A file that changed its type has a header for each type. No line of a hunk starts with "d".
  const hunks = stdout
    .toString()
    .split('\ndiff --git ')
    .flatMap((patch) => {
      const start = patch.indexOf('\n@@ ');
      return start < 0 ? [] : patch.slice(start + 1);
    });
  return { hunks: hunks.join('\n'), truncated };
}

import { copyFile, mkdtemp, rm, stat, utimes } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Repository } from './repository';
import type { Git } from './run';
import { bytesOf, type RawPath } from './status';

export interface IndexEntry {
  /** All zeros removes the path. */
  mode: string;
  object: string;
  path: RawPath;
}

export const ENTRIES_FROM_INPUT = ['update-index', '-z', '--index-info'];

export const asIndexInput = (entries: IndexEntry[]) =>
  bytesOf(entries.map(({ mode, object, path }) => `${mode} ${object}\t${path}\0`).join(''));

async function copyIndex(from: string, to: string): Promise<void> {
  const stats = await stat(from).catch(() => undefined);
  if (!stats) return;
  await copyFile(from, to);
  // Git looks again at any file that is no older than the index, so the copy must not be newer.
  const seconds = Math.floor(stats.mtimeMs / 1000);
  await utimes(to, seconds, seconds);
}

/** Gives git an index of its own to lock and write, so that the agent's is never touched. */
export async function withScratchIndex<T>(
  { git, gitDir }: Repository,
  start: 'empty' | 'copy',
  use: (git: Git) => Promise<T>,
): Promise<T> {
  const dir = await mkdtemp(join(tmpdir(), 'drover-index-'));
  try {
    const index = join(dir, 'index');
    if (start === 'copy') await copyIndex(join(gitDir, 'index'), index);
    return await use(git.with({ GIT_INDEX_FILE: index }));
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}

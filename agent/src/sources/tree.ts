import { isUtf8 } from 'node:buffer';
import { DroverError } from '@drover/schemas/errors';
import { type LoadProblem, SOURCE_LIMITS } from '@drover/schemas/source';
import { foldPath } from '@drover/schemas/sources/definitions';
import { type GitOptions, git } from './git';
import { type Entry, resolveLinks, unsafe } from './links';

const MODES = { link: '120000', executable: '100755' };
const LISTING_LINE = /^(\d+) (\w+) (\w+) +(\S+)\t(.*)$/s;
const MAX_NAME_BYTES = 255;

export type TreeLimits = Record<'files' | 'treeBytes', number>;

export interface TreeFile {
  path: string;
  executable: boolean;
  data: Buffer;
}

/** A commit's regular files, in order of path. */
export interface Tree {
  commit: string;
  files: TreeFile[];
  /** Why entries of an index became no file. */
  leftOut?: LoadProblem[];
}

export function checkPath(path: string): void {
  const names = path.split('/');
  if (/[\p{Cc}\p{Cf}\\]/u.test(path) || names.some((name) => /^(\.{0,2}|\.git)$/i.test(name)))
    throw unsafe(path, 'has a name that could lead out of its folder or hide what it is. Rename it');
  if (
    path.length > SOURCE_LIMITS.pathLength ||
    names.some((name) => Buffer.byteLength(name) > MAX_NAME_BYTES)
  )
    throw unsafe(path, 'has too long a path. Rename it');
}

/** Every machine must end up with the same files, whatever its file system makes of letter case. */
function checkDistinct(paths: string[]): void {
  const seen = new Map<string, string>();
  for (const path of paths) {
    for (const { index } of `${path}/`.matchAll(/\//g)) {
      const [part, isFile] = [path.slice(0, index), index === path.length];
      const other = seen.get(foldPath(part));
      if (other !== undefined && other !== `${part}/`)
        throw unsafe(part, 'differs from another name only in letter case or accents. Rename one');
      seen.set(foldPath(part), isFile ? part : `${part}/`);
    }
  }
}

export async function readTree(commit: string, options: GitOptions, limits: TreeLimits): Promise<Tree> {
  const tooLarge = () =>
    new DroverError(
      'LIMIT_EXCEEDED',
      `The commit has over ${limits.files} files or ${limits.treeBytes / 2 ** 20} MiB. Keep providers in a repository of their own.`,
    );
  const checkSize = (sizes: number[]) => {
    if (sizes.length > limits.files || !(sizes.reduce((sum, size) => sum + size, 0) <= limits.treeBytes))
      throw tooLarge();
  };

  const output = { maxBytes: limits.files * 1024, tooLarge };
  const listing = await git(['ls-tree', '-r', '-l', '-z', commit], { ...options, output });
  if (!isUtf8(listing)) throw new DroverError('SOURCE_UNSAFE', "A file's name is not UTF-8. Rename it.");
  // Submodules are listed as commits, and are left out.
  const blobs = listing
    .toString()
    .split('\0')
    .flatMap((line) => {
      const [, mode, type, id, size, path = ''] = LISTING_LINE.exec(line) ?? [];
      return type === 'blob' ? [{ mode, id, size: Number(size), path }] : [];
    });
  checkSize(blobs.map(({ size }) => size));
  for (const { path } of blobs) checkPath(path);
  checkDistinct(blobs.map(({ path }) => path));

  const input = blobs.map(({ id }) => `${id}\n`).join('');
  const batch = await git(['cat-file', '--batch'], { ...options, input });
  let offset = 0;
  const entries = blobs.map(({ mode, size, path }): Entry => {
    const start = batch.indexOf('\n', offset) + 1;
    offset = start + size + 1;
    const data = batch.subarray(start, start + size);
    return { path, data, executable: mode === MODES.executable, isLink: mode === MODES.link };
  });

  const files: TreeFile[] = [];
  for (const file of resolveLinks(entries)) if (files.push(file) > limits.files) throw tooLarge();
  checkSize(files.map(({ data }) => data.length));
  for (const { path } of files) checkPath(path);
  return { commit, files: files.sort((a, b) => (a.path < b.path ? -1 : 1)) };
}

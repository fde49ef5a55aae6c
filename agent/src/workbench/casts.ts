import { type Dirent, readdirSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import { versionIn } from '../readiness/version';
import type { CastHeader } from '../spec/asciicast';

export const RECORDINGS_DIR = 'recordings';
const MAX_CAST_MIB = 128;
const MAX_DEPTH = 3;
const UTF8 = new TextDecoder('utf-8', { fatal: true });

function entriesOf(dir: string): Dirent[] {
  try {
    return readdirSync(dir, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** The recordings in a provider's folder and below it, as paths from there. */
export function castsIn(dir: string, depth = 0): string[] {
  return entriesOf(dir)
    .filter(({ name }) => !/^[._]|^node_modules$/.test(name))
    .flatMap((entry) => {
      const { name } = entry;
      if (/\.cast$/i.test(name)) return [name];
      const isSearched = depth < MAX_DEPTH && (entry.isDirectory() || name === RECORDINGS_DIR);
      return isSearched ? castsIn(join(dir, name), depth + 1).map((file) => join(name, file)) : [];
    })
    .sort();
}

/** The text of a recording. Its errors do not name the path. */
export async function readCast(path: string): Promise<string> {
  try {
    const stats = await stat(path);
    if (stats.isDirectory()) throw new DroverError('INVALID_INPUT', 'It is a folder, not a recording.');
    if (!stats.isFile()) throw new DroverError('INVALID_INPUT', 'The recording is not a regular file.');
    if (stats.size === 0) throw new DroverError('INVALID_INPUT', 'The recording is empty.');
    if (stats.size > MAX_CAST_MIB * 2 ** 20)
      throw new DroverError(
        'LIMIT_EXCEEDED',
        `The recording is larger than the limit of ${MAX_CAST_MIB} MiB.`,
      );
    return UTF8.decode(await readFile(path));
  } catch (cause) {
    if (cause instanceof DroverError) throw cause;
    const { code } = cause as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw new DroverError('RECORDING_NOT_FOUND', 'There is no such file.');
    const fault =
      code === 'ERR_ENCODING_INVALID_ENCODED_DATA'
        ? 'is not UTF-8 text. Save it as UTF-8'
        : `cannot be read (${code})`;
    throw new DroverError('INVALID_INPUT', `The recording ${fault}.`, { cause });
  }
}

/** The version of the program in a recording. Other recorders can only put it in the title. */
export function recordedVersion({ facts, title }: CastHeader): string | null {
  return versionIn(facts ? (facts.programVersion ?? '') : (title ?? ''));
}

import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { Commit } from '@drover/schemas/source';
import { z } from 'zod';
import { replaceFile } from '../local/replace-file';
import type { Tree } from './tree';

/** A fetched commit in one gzipped file, from which nothing can be loaded or run. */
const Snapshot = z.object({
  format: z.literal(1),
  commit: Commit,
  files: z.array(z.object({ path: z.string(), executable: z.boolean(), data: z.string() })),
});

export async function writeSnapshot(file: string, { commit, files }: Tree): Promise<void> {
  const encoded = files.map((each) => ({ ...each, data: each.data.toString('base64') }));
  const packed = await promisify(gzip)(JSON.stringify({ format: 1, commit, files: encoded }));
  await mkdir(dirname(file), { recursive: true });
  await replaceFile(file, packed);
}

/** One that is missing or damaged is as good as none: the commit is fetched again. */
export async function readSnapshot(file: string): Promise<Tree | undefined> {
  try {
    const json = await promisify(gunzip)(await readFile(file));
    const { commit, files } = Snapshot.parse(JSON.parse(json.toString()));
    return { commit, files: files.map((each) => ({ ...each, data: Buffer.from(each.data, 'base64') })) };
  } catch {
    return undefined;
  }
}

export async function writeTree(dir: string, { files }: Tree): Promise<void> {
  for (const { path, executable, data } of files) {
    await mkdir(dirname(join(dir, path)), { recursive: true });
    await writeFile(join(dir, path), data, { flag: 'wx', mode: executable ? 0o755 : 0o644 });
  }
}

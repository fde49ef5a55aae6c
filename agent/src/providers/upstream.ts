import { createHash } from 'node:crypto';
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import compare from 'semver/functions/compare.js';
import validVersion from 'semver/functions/valid.js';
import { z } from 'zod';
import { withLock } from '../config/lock';
import type { Home } from '../home';

const STAMP_FILE = '.bundle.json';
const PIECE_BYTES = 64 * 1024;

/** Says which bundle `.upstream` holds. */
const Stamp = z.object({
  version: z.literal(1),
  bundleVersion: z.string().refine((version) => validVersion(version) !== null),
  /** Of the files as they were installed. */
  digest: z.string(),
  from: z.enum(['package', 'relay']),
});
export type Stamp = z.infer<typeof Stamp>;

export interface Bundle {
  dir: string;
  version: string;
}

export function readStamp(home: Home): Stamp | undefined {
  try {
    return Stamp.parse(JSON.parse(readFileSync(join(home.upstream, STAMP_FILE), 'utf8')));
  } catch {
    return undefined;
  }
}

export function digestOf(dir: string): string {
  const hash = createHash('sha256');
  // A buffer for each file would leave the daemon holding the whole bundle's size in freed memory.
  const piece = Buffer.alloc(PIECE_BYTES);
  for (const file of readdirSync(dir, { recursive: true, encoding: 'utf8' }).sort()) {
    const path = join(dir, file);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (file === STAMP_FILE || !stats?.isFile()) continue;
    hash.update(`${file}\0${stats.size}\0`);
    const descriptor = openSync(path, 'r');
    try {
      for (let read = readSync(descriptor, piece); read > 0; read = readSync(descriptor, piece))
        hash.update(piece.subarray(0, read));
    } finally {
      closeSync(descriptor);
    }
  }
  return hash.digest('hex');
}

interface InstallOptions {
  from: Stamp['from'];
  /** Given what is installed, says whether to replace it. */
  replaces(installed: Stamp | undefined, offered: Stamp): boolean;
}

/** Swaps `.upstream` for a complete copy of the bundle. Resolves to whether it did. */
export async function installBundle(home: Home, bundle: Bundle, options: InstallOptions): Promise<boolean> {
  const { from, replaces } = options;
  const stamp: Stamp = { version: 1, bundleVersion: bundle.version, digest: digestOf(bundle.dir), from };
  if (!replaces(readStamp(home), stamp)) return false;
  mkdirSync(home.providers, { recursive: true, mode: 0o700 });
  return withLock(home.upstream, async () => {
    const [next, old] = [`${home.upstream}.next`, `${home.upstream}.old`];
    // A process that died between the two renames below left the whole previous bundle here.
    if (!existsSync(home.upstream) && existsSync(old)) renameSync(old, home.upstream);
    if (!replaces(readStamp(home), stamp)) return false;
    for (const leftover of [next, old]) rmSync(leftover, { recursive: true, force: true });
    try {
      await cp(bundle.dir, next, { recursive: true, dereference: true });
      await writeFile(join(next, STAMP_FILE), `${JSON.stringify(stamp, null, 2)}\n`);
    } catch (error) {
      // On a disk that it has filled, half a copy would keep sessions from being saved.
      rmSync(next, { recursive: true, force: true });
      throw error;
    }
    if (existsSync(home.upstream)) renameSync(home.upstream, old);
    renameSync(next, home.upstream);
    rmSync(old, { recursive: true, force: true });
    return true;
  });
}

interface SeedOptions {
  /** Replace even a newer synced bundle. */
  pinned: boolean;
  undoEdits: boolean;
}

/** Installs the package's bundle, unless the relay has sent one that is at least as new. */
export function seedUpstream(
  home: Home,
  bundle: Bundle,
  { pinned, undoEdits }: SeedOptions,
): Promise<boolean> {
  return installBundle(home, bundle, {
    from: 'package',
    replaces(installed, offered) {
      if (!installed) return true;
      if (installed.from === 'relay')
        return pinned || compare(installed.bundleVersion, offered.bundleVersion) < 0;
      if (installed.bundleVersion !== offered.bundleVersion || installed.digest !== offered.digest)
        return true;
      return undoEdits && digestOf(home.upstream) !== offered.digest;
    },
  });
}

import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { parseRecord } from '../chat/jsonl';
import { replaceFile } from '../local/replace-file';

const FORMAT = 1;
const FILE = 'since.json';
const Stored = z.object({ format: z.literal(FORMAT), since: z.number() });

/** When a daemon that counts usage first ran on this machine. */
export async function countingSince(dir: string): Promise<number> {
  const path = join(dir, FILE);
  const stored = Stored.safeParse(parseRecord(await readFile(path, 'utf8').catch(() => ''))).data;
  if (stored) return stored.since;
  const since = Date.now();
  // A full disk must not keep the daemon from starting, and the next start tries again.
  await mkdir(dir, { recursive: true, mode: 0o700 })
    .then(() => replaceFile(path, JSON.stringify({ format: FORMAT, since })))
    .catch(() => {});
  return since;
}

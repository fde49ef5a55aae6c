import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from '@drover/prisma';
import { MIGRATIONS_DIR } from '@drover/prisma/bundling';
import { databaseDir } from '../data-folder';

const RELAY_DIR = join(import.meta.dirname, '../..');
export const CACHE_DIR = join(RELAY_DIR, 'node_modules/.cache');

/** Creating a database takes seconds and copying one does not, so an empty one is kept between runs. */
async function emptyDatabase() {
  const inputs = readdirSync(MIGRATIONS_DIR).map((file) => join(MIGRATIONS_DIR, file));
  const hash = createHash('sha256');
  for (const file of [...inputs, join(RELAY_DIR, 'package.json')]) hash.update(readFileSync(file));
  const template = join(CACHE_DIR, `database-${hash.digest('hex').slice(0, 12)}`);
  if (existsSync(template)) return template;

  mkdirSync(CACHE_DIR, { recursive: true });
  const fresh = mkdtempSync(`${template}-`);
  await (await openDatabase(fresh)).close();
  try {
    renameSync(fresh, template);
  } catch (error) {
    // Another test file got there first.
    if (!existsSync(template)) throw error;
    rmSync(fresh, { recursive: true });
  }
  return template;
}

export async function newDataFolder(prefix = 'drover-relay-') {
  const dir = mkdtempSync(join(tmpdir(), prefix));
  cpSync(await emptyDatabase(), databaseDir(dir), { recursive: true });
  return dir;
}

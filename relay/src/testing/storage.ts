import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject } from 'vitest';
import { copyDatabase } from '../../../scripts/testing/servers';
import { newDataFolder } from './data-folder';

/** Set under `npm run test:cluster`. */
const template = inject('postgresTemplate');

/** The URL of a migrated, empty database on the run's shared server, which no test may stop. */
export const newPostgresDatabase = () => copyDatabase(template);

/** A data folder, and the variables that give a relay a fresh database of this run's kind. */
export async function newStorage(prefix = 'drover-relay-') {
  if (!template) return { data: await newDataFolder(prefix), env: {} };
  return { data: mkdtempSync(join(tmpdir(), prefix)), env: { DATABASE_URL: await newPostgresDatabase() } };
}

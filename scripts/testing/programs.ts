import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

export function findOnPath(...names: string[]): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', '/sbin'];
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** The folder of PostgreSQL's server programs, which Debian keeps off PATH. */
export function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const initdb = [
    findOnPath('initdb'),
    ...versions.map((each) => join(DEBIAN_POSTGRES, each, 'bin/initdb')),
  ].find((path) => path && existsSync(path));
  return initdb && dirname(realpathSync(initdb));
}

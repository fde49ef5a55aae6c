import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve, sep } from 'node:path';
import type { Config } from '../config/schema';
import { expandTilde, type Home } from '../home';

export const isWithin = (path: string, dir: string) =>
  path === dir || path.startsWith(dir.endsWith(sep) ? dir : dir + sep);

/** Follows symlinks as far as the path exists. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path === dirname(path) ? path : join(realPath(dirname(path)), basename(path));
  }
}

/** For messages that may leave the machine. */
export const hideHomeDir = (path: string) =>
  homedir() !== sep && isWithin(path, homedir()) ? `~${path.slice(homedir().length)}` : path;

export function userDirOf(home: Home, { providerDir }: Pick<Config, 'providerDir'>): string {
  return providerDir === undefined ? home.providers : resolve(home.root, expandTilde(providerDir));
}

/** Real paths of the folders that other people or sessions fill. Nothing in them loads as the user's own. */
export function untrustedDirs(home: Home): string[] {
  return [home.external, home.sessions, join(home.root, 'uploads')].map(realPath);
}

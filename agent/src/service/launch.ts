import { existsSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join, resolve } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import { NETWORK_VARIABLES } from '@drover/schemas/outgoing/proxy-settings';
import type { Home } from '../home';
import { installation } from '../upgrade/installation';
import type { Launch } from './manager';

const COPIED = ['SHELL', 'LANG', 'LC_ALL', 'LC_CTYPE', ...NETWORK_VARIABLES];

/** This shell's, with this Node ahead of any other. If a version manager removes it, the next one serves. */
function servicePath(): string {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  const firstNode = folders.findIndex((folder) => existsSync(join(folder, 'node')));
  folders.splice(firstNode < 0 ? folders.length : firstNode, 0, dirname(process.execPath));
  return [...new Set(folders)].join(delimiter);
}

/** A service inherits nothing from a shell, so what the daemon needs of this one is written down. */
export function launchOf(home: Home, alsoCopied: string[]): Launch {
  const unset = alsoCopied.find((name) => !/^[A-Za-z_]\w*$/.test(name) || process.env[name] === undefined);
  if (unset !== undefined) {
    throw new DroverError(
      'INVALID_INPUT',
      `--env takes the name of a variable that this shell exports, such as ${unset.split('=')[0] || 'NAME'}, with no value. Export it first.`,
    );
  }
  const copied = Object.entries(process.env as Record<string, string>).filter(
    ([name]) => COPIED.includes(name) || alsoCopied.includes(name),
  );
  const env = Object.fromEntries(copied);
  // The service starts in another folder.
  if (env.NODE_EXTRA_CA_CERTS) env.NODE_EXTRA_CA_CERTS = resolve(env.NODE_EXTRA_CA_CERTS);
  return {
    argv: ['/usr/bin/env', 'node', installation().launcher, 'daemon', 'run'],
    env: { ...env, PATH: servicePath(), DROVER_HOME: home.root },
  };
}

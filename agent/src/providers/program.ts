import { existsSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, resolve } from 'node:path';
import type { Reason } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import { clip } from '@drover/schemas/text';
import which from 'which';
import { own } from '../config/paths';
import type { Config } from '../config/schema';
import { expandTilde } from '../home';
import type { Spec } from '../spec/types';
import { hideHomeDir } from './places';
import type { Provider } from './root';

/** What a provider runs on this machine, before the arguments of one launch. */
export interface Program {
  /** As the files name it. */
  binary: string;
  args: string[];
  /** What the provider adds to the daemon's environment. */
  env: Record<string, string>;
  /** A bare name, or an absolute path. */
  command: string;
  /** The one PATH of detection and launch. */
  searchPath: string;
}

export function programOf(provider: Provider, spec: Spec | undefined, config: Config): Program | undefined {
  const { spawn, cli } = provider.manifest ?? {};
  const machine = own(config.machineProviders, provider.type);
  const binary = machine?.executable || (spec?.binary ?? cli ?? spawn?.command);
  if (!binary) return undefined;
  const env = spec?.env ?? spawn?.env ?? {};
  const command = binary.includes('/') ? resolve(provider.dir, expandTilde(binary)) : binary;
  // A relative entry would find a different program in each session's folder.
  const dirs = (env.PATH ?? process.env.PATH ?? '/usr/local/bin:/usr/bin:/bin')
    .split(delimiter)
    .filter(isAbsolute);
  // A script that a version manager installed finds its interpreter beside itself.
  if (isAbsolute(command) && !dirs.includes(dirname(command))) dirs.unshift(dirname(command));
  const args = machine?.args ?? spec?.spawn_args ?? spawn?.args ?? [];
  return { binary, args, env, command, searchPath: dirs.join(delimiter) };
}

export function environmentOf({ env, searchPath }: Program): Record<string, string> {
  const { DROVER_API_KEY: _secret, ...inherited } = process.env as Record<string, string>;
  return { ...inherited, ...env, PATH: searchPath };
}

export function findExecutable({ command, searchPath }: Pick<Program, 'command' | 'searchPath'>) {
  if (searchPath === '') return undefined;
  return which.sync(command, { path: searchPath, nothrow: true }) ?? undefined;
}

export function notInstalled(type: string, { command, searchPath }: Program): Reason {
  const dirs = clip(searchPath.split(delimiter).map(hideHomeDir).join(delimiter), LIMITS.pathLength / 2);
  const cause = isAbsolute(command)
    ? `"${hideHomeDir(command)}" ${existsSync(command) ? 'is not an executable file' : 'does not exist'}.`
    : `"${command}" was not found on the PATH ${dirs}.`;
  return {
    code: 'EXECUTABLE_NOT_FOUND',
    message: `${cause} Install it, or run "drover config set machineProviders.${type}.executable FULL_PATH".`,
  };
}

/** `findExecutable` for one pass over many providers, which often share a program. */
export function rememberingFinder(): typeof findExecutable {
  const found = new Map<string, string | undefined>();
  return (program) => {
    const key = `${program.command}\0${program.searchPath}`;
    if (!found.has(key)) found.set(key, findExecutable(program));
    return found.get(key);
  };
}

import { existsSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, resolve } from 'node:path';
import type { Reason } from '@drover/schemas/errors';
import { isEditorCategory } from '@drover/schemas/status';
import { clip } from '@drover/schemas/text';
import which from 'which';
import { own } from '../config/paths';
import type { Config } from '../config/schema';
import { editorCommands } from '../editors/program';
import { expandTilde } from '../home';
import { userPath } from '../readiness/login-path';
import type { Spec } from '../spec/types';
import type { Provider } from './root';

/** What a provider runs on this machine, before the arguments of one launch. */
export interface Program {
  /** As the files or the machine's config name it. */
  binary: string;
  /** What to call it off the machine: never a path, and nothing of one that the config holds. */
  publicName: string;
  args: string[];
  /** What the provider adds to the daemon's environment. */
  env: Record<string, string>;
  /** A bare name, or an absolute path. */
  command: string;
  /** For an editor, every command to try, in order. */
  commands?: string[];
  /** The one PATH of detection and launch. */
  searchPath: string;
  hasMachineExecutable: boolean;
  hasMachineArgs: boolean;
  skipSignInCheck: boolean;
}

export function programOf(provider: Provider, spec: Spec | undefined, config: Config): Program | undefined {
  const { manifest } = provider;
  const isEditor = manifest && isEditorCategory(manifest.category);
  const { cli, paths } = manifest ?? {};
  // Beside a launcher, existing editor manifests keep a shell line for their authors' tests there.
  const spawn = isEditor && cli ? undefined : manifest?.spawn;
  const machine = own(config.machineProviders, provider.type);
  const declared = spec?.binary ?? cli ?? spawn?.command ?? paths?.[process.platform]?.[0];
  const binary = machine?.executable || declared;
  if (!binary) return undefined;
  const env = spec?.env ?? spawn?.env ?? {};
  const command = binary.includes('/') ? resolve(provider.dir, expandTilde(binary)) : binary;
  // A relative entry would find a different program in each session's folder.
  const dirs = (env.PATH ?? userPath()).split(delimiter).filter(isAbsolute);
  // A script that a version manager installed finds its interpreter beside itself.
  if (isAbsolute(command) && !dirs.includes(dirname(command))) dirs.unshift(dirname(command));
  const args = machine?.args ?? spec?.spawn_args ?? spawn?.args ?? [];
  return {
    binary,
    publicName: binary.includes('/') ? basename(declared ?? provider.type) : binary,
    args,
    env,
    command,
    commands: isEditor && !machine?.executable ? editorCommands(manifest, command) : undefined,
    searchPath: dirs.join(delimiter),
    hasMachineExecutable: Boolean(machine?.executable),
    hasMachineArgs: machine?.args !== undefined,
    skipSignInCheck: machine?.skipSignInCheck === true,
  };
}

/** What any program that Drover starts for a provider inherits. Its PATH is final once a catalog is open. */
export function userEnvironment(): Record<string, string> {
  const { DROVER_API_KEY: _secret, ...inherited } = process.env as Record<string, string>;
  return { ...inherited, PATH: userPath() };
}

export function environmentOf({
  env,
  searchPath,
}: Pick<Program, 'env' | 'searchPath'>): Record<string, string> {
  return { ...userEnvironment(), ...env, PATH: searchPath };
}

export function findExecutable(program: Pick<Program, 'command' | 'commands' | 'searchPath'>) {
  const { command, commands = [command], searchPath } = program;
  if (searchPath === '') return undefined;
  return commands.flatMap((each) => which.sync(each, { path: searchPath, nothrow: true }) ?? []).at(0);
}

/** It names no path, as it leaves the machine. */
export function notInstalled(type: string, { command, publicName, hasMachineExecutable }: Program): Reason {
  const key = `machineProviders.${type}.executable`;
  const name = `"${clip(publicName, 100)}"`;
  const cause = isAbsolute(command)
    ? `${hasMachineExecutable ? `The file in ${key}` : name} ${existsSync(command) ? 'is not an executable file' : 'does not exist'}.`
    : `${name} was not found on the PATH, which "drover provider detect ${type}" shows on the machine.`;
  return {
    code: 'EXECUTABLE_NOT_FOUND',
    message: `${cause} Install it, or run "drover config set ${key} FULL_PATH".`,
  };
}

/** `findExecutable` for one pass over many providers, which often share a program. */
export function rememberingFinder(): typeof findExecutable {
  const found = new Map<string, string | undefined>();
  return (program) => {
    const key = `${program.commands ?? program.command}\0${program.searchPath}`;
    if (!found.has(key)) found.set(key, findExecutable(program));
    return found.get(key);
  };
}

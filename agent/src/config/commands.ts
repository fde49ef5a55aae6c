import { resolve } from 'node:path';
import type { Command } from 'commander';
import { jsonOption, type ReportOptions, report } from '../cli/output';
import { machineOption, type TargetOptions } from '../cli/target';
import { viaDaemonOr } from './via-daemon';

type Options = TargetOptions & ReportOptions;

/** A path that is typed on the machine is relative to the shell's folder, which the daemon does not know. */
function anchored(key: string, value: string, { machine }: Options): string {
  const isPath =
    key === 'providerDir'
      ? value.trim() !== ''
      : /^machineProviders\..+\.executable$/.test(key) && value.includes('/');
  return isPath && machine === undefined && !/^\s*[~/]/.test(value) ? resolve(value.trim()) : value;
}

async function get(key: string | undefined, options: Options): Promise<void> {
  const value = await viaDaemonOr<unknown>(
    options,
    (client) => client.config.get.query({ key }),
    async () => (await import('./offline')).getWithoutDaemon(key),
  );
  report(options, value, () =>
    typeof value === 'object' && value ? JSON.stringify(value, null, 2) : `${value ?? ''}`,
  );
}

async function set(key: string, typed: string, options: Options): Promise<void> {
  const value = anchored(key.trim(), typed, options);
  const saved = await viaDaemonOr<unknown>(
    options,
    (client) => client.config.set.mutate({ key, value }),
    async () => (await import('./offline')).setWithoutDaemon(key, value),
  );
  report(options, { key, value: saved }, () => `Set ${key} to ${JSON.stringify(saved)}.`);
}

async function unset(key: string, options: Options): Promise<void> {
  const value = await viaDaemonOr<unknown>(
    options,
    (client) => client.config.unset.mutate({ key }),
    async () => (await import('./offline')).setWithoutDaemon(key, undefined),
  );
  report(options, { key, value }, () => `Unset ${key}.`);
}

export function addConfigCommands(program: Command): void {
  const config = program.command('config').description("read and change a machine's config.json");
  const command = (usage: string, description: string) =>
    config.command(usage).description(description).addOption(machineOption()).addOption(jsonOption());

  command('get [key]', 'print one key, such as policy.allowedFolders, or all of them').action(get);
  command('set <key> <value>', 'change a key; write a list as JSON').action(set);
  command('unset <key>', 'put a key back to its default').action(unset);
}

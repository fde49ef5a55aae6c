import { setTimeout as sleep } from 'node:timers/promises';
import type { ProviderListing } from '@drover/schemas/provider';
import { readinessIn } from '@drover/schemas/readiness-wording';
import type { Command } from 'commander';
import { jsonOption, printable, type ReportOptions, report } from '../cli/output';
import { type MachineClient, machineOption, type TargetOptions } from '../cli/target';
import { viaDaemonOr } from '../config/via-daemon';
import type { ScriptOptions } from '../editors/script-command';
import type { RecordOptions } from '../workbench/record';
import type { Machine } from './actions';
import type { InitOptions } from './init';
import {
  describeDetections,
  describeFaults,
  describeProviders,
  describeSwitch,
  describeValidation,
} from './wording';

const CHECK_PATIENCE_MS = 20_000;
const CHECK_POLL_MS = 150;

type Options = TargetOptions & ReportOptions;
type Actions = typeof import('./actions');

function onMachine<T>(
  options: Options,
  ask: (client: MachineClient) => Promise<T>,
  act: (machine: Machine, actions: Actions) => Promise<T>,
): Promise<T> {
  return viaDaemonOr(options, ask, async () => {
    const [{ withoutDaemon }, actions] = await Promise.all([import('./offline'), import('./actions')]);
    return withoutDaemon((machine) => act(machine, actions));
  });
}

function reportListing(options: Options, listing: ProviderListing, describe = describeProviders): void {
  report(options, listing.providers, describe);
  for (const fault of describeFaults(listing)) console.error(printable(fault));
}

async function init(type: string, options: InitOptions & ReportOptions): Promise<void> {
  const { initProvider } = await import('./init');
  report(options, initProvider(type, options), ({ dir, files }) => {
    const next = files.length > 1 ? 'Replace each REPLACE_ME pattern in the spec' : 'Fill in spawn.args';
    const created = files.map((file) => `Created ${dir}/${file}`);
    return [...created, `${next}, then run: drover provider validate ${dir}`].join('\n');
  });
}

async function validate(path: string, options: ReportOptions): Promise<void> {
  const validation = (await import('./validate')).validateProvider(path);
  report(options, validation, describeValidation);
  if (!validation.valid) process.exitCode = 1;
}

/** Gives providers whose programs or recordings are being checked some time to finish. */
async function onceChecked(read: () => Promise<ProviderListing>): Promise<ProviderListing> {
  const deadline = performance.now() + CHECK_PATIENCE_MS;
  for (;;) {
    const listing = await read();
    const isChecking = listing.providers.some(
      (provider) => provider.verification?.state === 'checking' || readinessIn(provider) === null,
    );
    if (!isChecking || performance.now() >= deadline) return listing;
    await sleep(CHECK_POLL_MS);
  }
}

async function list(options: Options): Promise<void> {
  const listing = await viaDaemonOr(
    options,
    (client) => onceChecked(() => client.providers.list.query()),
    async () => {
      const { withoutDaemon } = await import('./offline');
      return withoutDaemon(({ providers }) => onceChecked(() => providers.withVersions()), { verify: true });
    },
  );
  reportListing(options, listing);
}

async function reload(options: Options): Promise<void> {
  const listing = await onMachine(
    options,
    (client) => client.providers.reload.mutate(),
    ({ providers }) => providers.withVersions(),
  );
  reportListing(options, listing, ({ length }) => `Loaded ${length} provider${length === 1 ? '' : 's'}.`);
}

async function detect(type: string | undefined, options: Options): Promise<void> {
  const detections = await onMachine(
    options,
    (client) => client.providers.detect.mutate({ type }),
    (machine, actions) => actions.detect(machine, type),
  );
  report(options, detections, describeDetections);
}

const switchTo = (enabled: boolean) => async (type: string, options: Options) => {
  const info = await onMachine(
    options,
    (client) => client.providers.setEnabled.mutate({ type, enabled }),
    (machine, actions) => actions.setEnabled(machine, { type, enabled }),
  );
  report(options, info, () => describeSwitch(info, enabled));
};

async function override(type: string, options: Options): Promise<void> {
  const copy = await onMachine(
    options,
    (client) => client.providers.override.mutate({ type }),
    (machine, actions) => actions.overrideProvider(machine, type),
  );
  report(
    options,
    copy,
    ({ type, dir }) => `Copied ${type} to ${dir}. Edit it there, or delete it to go back.`,
  );
}

export function addProviderCommands(program: Command): void {
  const provider = program.command('provider').description('write, check and enable providers');
  const command = (usage: string, description: string) =>
    provider.command(usage).description(description).addOption(jsonOption());
  const machineCommand = (usage: string, description: string) =>
    command(usage, description).addOption(machineOption());

  command('init <type>', 'write the files of a new provider')
    .option('--dir <dir>', "the provider's folder (default: <category>/<type> in the user folder)")
    .option('--binary <name>', 'the program to run (default: the type, less a final -cli or -acp)')
    .option('--category <category>', 'cli or acp', 'cli')
    .action(init);
  command('validate <path>', "check a provider's folder or manifest as the daemon would").action(validate);
  command(
    'replay <type-or-dir> <file>',
    'show what a spec reads from a recording, on a virtual clock',
  ).action(async (typeOrDir: string, file: string, options: ReportOptions) =>
    (await import('../workbench/score-commands')).replayRecording(typeOrDir, file, options),
  );
  command('test [type-or-dir] [files...]', "score a provider's recordings, or those that you name").action(
    async (typeOrDir: string | undefined, files: string[], options: ReportOptions) =>
      (await import('../workbench/score-commands')).testRecordings(typeOrDir, files, options),
  );
  provider
    .command('record <type>')
    .description('run a provider in this terminal, and mark its true status with keys')
    .option('--name <name>', 'what to call the recording (default: the time)')
    .option('--out <file>', "where to save it (default: recordings/ in your provider's folder)")
    .option('--cwd <dir>', 'where to run it (default: here)')
    .option('--keystrokes', 'save every key, passwords included (default: only Enter)')
    .action(async (type: string, options: RecordOptions) =>
      (await import('../workbench/record')).record(type, options),
    );
  command('script <type> <name>', "run one of an editor provider's scripts in the running editor")
    .option('--params <json>', `its parameters, such as '{"message": "Hello"}'`)
    .option('--cwd <dir>', 'the folder whose window to prefer (default: here)')
    .action(async (type: string, name: string, options: ScriptOptions) =>
      (await import('../editors/script-command')).runScript(type, name, options),
    );
  machineCommand('list', 'list every provider, with its origin, readiness and spec').action(list);
  machineCommand('detect [type]', "check providers' programs now: installed, version and sign-in").action(
    detect,
  );
  machineCommand('enable <type>', 'allow a provider to run').action(switchTo(true));
  machineCommand('disable <type>', 'stop a provider from being launched').action(switchTo(false));
  machineCommand('override <type>', 'copy a provider into the user folder, to patch it').action(override);
  machineCommand('reload', 'read the built-in, external and user providers again').action(reload);
}

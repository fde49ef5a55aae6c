import type { AdapterInfo } from '@drover/schemas/adapter';
import { type Command, Option } from 'commander';
import { jsonOption, printable, type ReportOptions, report, table } from '../cli/output';
import { machineOption, type TargetOptions } from '../cli/target';
import { viaDaemonOr } from '../config/via-daemon';
import { type Log, silentLog } from '../log';
import type { Machine } from '../providers/actions';
import type { Verdict } from './conformance/suite';
import type { AddOptions } from './manage';

const MARKS = { passed: '✓', failed: '✗', skipped: '-' } as const;

/** The operator is at the machine, so may see what an adapter threw. */
const log: Log = { ...silentLog, warn: (message) => console.error(printable(message)) };

async function asOperator<T>(
  act: (machine: Machine & { log: Log }, manage: typeof import('./manage')) => Promise<T>,
): Promise<T> {
  const [{ withoutDaemon }, manage] = await Promise.all([import('../providers/offline'), import('./manage')]);
  return withoutDaemon((machine) => act({ ...machine, log }, manage));
}

const tellDaemon = () =>
  viaDaemonOr<unknown>(
    {},
    (client) => client.providers.reload.mutate(),
    async () => {},
  );

function describeAdapters(adapters: AdapterInfo[]): string {
  if (adapters.length === 0) return 'No adapter is installed. Add one with "drover adapter add PACKAGE".';
  const rows = adapters.map(({ id, manifest, package: { name, version }, enabled, fault }) => [
    id,
    manifest?.display_name ?? '-',
    `${name}@${version}`,
    fault?.code ?? (enabled ? 'enabled' : 'disabled'),
  ]);
  const faults = adapters.flatMap(({ package: { name }, fault }) =>
    fault ? `⚠ ${name}: ${fault.message}` : [],
  );
  return [table(['ID', 'NAME', 'PACKAGE', 'STATE'], rows), ...faults].join('\n');
}

function describeAdded({ id, package: { version }, enabled, fault }: AdapterInfo): string {
  if (fault) return `Added ${id} ${version}, which does not load. ${fault.message} (${fault.code})`;
  const next = enabled ? 'New sessions use it.' : `It is off until you run: drover provider enable ${id}`;
  return `Added ${id} ${version}. ${next}`;
}

function describeVerdict({ id, passed, checks }: Verdict): string {
  const lines = checks.map(
    ({ check, outcome, message }) => `${MARKS[outcome]} ${check.padEnd(20)} ${message}`,
  );
  return [...lines, `${id} ${passed ? 'passed every check' : 'did not pass'}.`].join('\n');
}

async function add(spec: string, options: AddOptions & ReportOptions): Promise<void> {
  const added = await asOperator((machine, { addAdapter }) => addAdapter(machine, spec, options));
  await tellDaemon();
  report(options, added, (all) => all.map(describeAdded).join('\n'));
}

async function list(options: TargetOptions & ReportOptions): Promise<void> {
  const adapters = await viaDaemonOr(
    options,
    (client) => client.adapters.list.query({ wait: true }),
    () => asOperator(({ providers }) => providers.adapters.loaded.then(() => providers.adapters.packages)),
  );
  report(options, adapters, describeAdapters);
}

async function remove(name: string, options: ReportOptions): Promise<void> {
  const removed = await asOperator((machine, { removeAdapter }) => removeAdapter(machine, name));
  await tellDaemon();
  report(options, removed, (all) => `Removed ${all.map(({ id }) => id).join(', ')}. Running sessions go on.`);
}

async function test(name: string, options: AddOptions & ReportOptions & { config?: string }): Promise<void> {
  const { requireConfiguration } = await import('../configurations/file');
  const configuration = options.config === undefined ? undefined : requireConfiguration(options.config);
  const verdicts = await asOperator((machine, { testAdapters }) =>
    testAdapters(machine, name, { ...options, configuration }),
  );
  report(options, verdicts, (all) => all.map(describeVerdict).join('\n\n'));
  if (!verdicts.every(({ passed }) => passed)) process.exitCode = 1;
}

export function addAdapterCommands(program: Command): void {
  const adapter = program
    .command('adapter')
    .description('Install and test adapters, which are providers in code');
  const runScripts = () => new Option('--run-scripts', "let npm run the package's install scripts");
  adapter
    .command('add')
    .description('Install or upgrade an adapter on this machine. Its code will run as you')
    .argument('<package>', "a folder, a tarball, or a package's name")
    .addOption(runScripts())
    .option('--force', 'install it even if it does not load')
    .addOption(jsonOption())
    .action(add);
  adapter
    .command('list')
    .description('List the installed adapters, and why any does not load')
    .addOption(machineOption())
    .addOption(jsonOption())
    .action(list);
  adapter
    .command('test')
    .description('Check that an adapter keeps to the API. This runs real turns')
    .argument('[adapter]', "an installed adapter's id, or a folder or tarball", '.')
    .option('--config <file>', "a provider configuration to run it with, and this machine's secrets")
    .addOption(runScripts())
    .addOption(jsonOption())
    .action(test);
  adapter
    .command('remove')
    .description("Remove an adapter's package from this machine, and its grants of secrets")
    .argument('<adapter>', "an adapter's id, or its package's name")
    .addOption(jsonOption())
    .action(remove);
}

import { hostname } from 'node:os';
import { DroverError } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import type { Command } from 'commander';
import { jsonOption, type ReportOptions, report, table } from '../cli/output';
import { connectLocally, connectToRelay, listMachines } from '../cli/target';
import { describeLink, settledStatus } from '../daemon/commands';
import { openHome } from '../home';
import { normaliseRelayUrl } from './dial';
import { enrol } from './enrolment';

const defaultName = () =>
  hostname()
    .replace(/\.local$/, '')
    .slice(0, LIMITS.nameLength) || 'machine';

async function connect(
  url: string,
  options: ReportOptions & { token?: string; name?: string },
): Promise<void> {
  const relayUrl = normaliseRelayUrl(url);
  const token = options.token?.trim();
  if (!token) {
    throw new DroverError(
      'TOKEN_INVALID',
      'Give a token with --token. "Add machine" in the dashboard makes one.',
    );
  }
  const { machineId, name } = await enrol(openHome(), {
    relayUrl,
    token,
    name: options.name ?? defaultName(),
  });

  const daemon = await connectLocally();
  await daemon?.client.daemon.reconnect.mutate().finally(() => daemon.peer.close());
  const status = await settledStatus();
  report(options, { machineId, name, relayUrl, connected: status?.connected ?? false }, () => {
    return `Enrolled as "${name}".\n${status ? describeLink(status) : 'Bring it online with "drover daemon start".'}`;
  });
}

async function list(options: ReportOptions): Promise<void> {
  const relay = await connectToRelay();
  const machines = await listMachines(relay).finally(() => relay.close());
  report(options, machines, () => {
    if (machines.length === 0) return 'No machines yet. "Add machine" in the dashboard enrols one.';
    const rows = machines.map(({ name, online, visibility, info }) => {
      return [
        name,
        online ? 'online' : 'offline',
        visibility,
        `${info.platform} ${info.arch}`,
        info.agentVersion,
      ];
    });
    return table(['NAME', 'STATE', 'VISIBILITY', 'SYSTEM', 'AGENT'], rows);
  });
}

export function addMachineCommands(program: Command): void {
  program
    .command('connect')
    .description('enrol this machine with a relay')
    .argument('<url>', "the relay's address")
    .option('--token <token>', 'a single-use token from "Add machine"')
    .option('--name <name>', 'what to call this machine (default: its host name)')
    .addOption(jsonOption())
    .action(connect);

  program
    .command('machine')
    .description("see the team's machines, through DROVER_URL with DROVER_API_KEY")
    .command('list')
    .description('list the machines that you can see')
    .addOption(jsonOption())
    .action(list);
}

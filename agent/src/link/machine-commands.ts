import { DroverError } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import type { MachineView } from '@drover/schemas/machine';
import { createTRPCUntypedClient } from '@trpc/client';
import type { Command } from 'commander';
import { jsonOption, type ReportOptions, report, table } from '../cli/output';
import { connectToRelay, findMachine, listMachines } from '../cli/target';

function describe(machines: MachineView[]): string {
  if (machines.length === 0) return 'No machines yet. "Add machine" in the dashboard enrols one.';
  const rows = machines.map(({ name, online, draining, runningSessions, maxSessions, visibility, info }) => [
    name,
    `${online ? 'online' : 'offline'}${draining ? ', draining' : ''}`,
    `${runningSessions ?? '-'}${maxSessions ? ` of ${maxSessions}` : ''}`,
    visibility,
    `${info.platform} ${info.arch}`,
    info.agentVersion,
  ]);
  return table(['NAME', 'STATE', 'SESSIONS', 'VISIBILITY', 'SYSTEM', 'AGENT'], rows);
}

async function list(options: ReportOptions): Promise<void> {
  const relay = await connectToRelay();
  report(options, await listMachines(relay).finally(() => relay.close()), describe);
}

async function change(name: string, call: { path: string; input: object }, options: ReportOptions) {
  const relay = await connectToRelay();
  try {
    const { id: machineId } = await findMachine(relay, name);
    await createTRPCUntypedClient({ links: [relay.link()] }).mutation(call.path, {
      machineId,
      ...call.input,
    });
    report(options, await findMachine(relay, machineId), (machine) => describe([machine]));
  } finally {
    relay.close();
  }
}

function readCap(typed: string): number | null {
  const text = typed.trim().toLowerCase();
  if (text === 'none') return null;
  const cap = /^\d+$/.test(text) ? Number(text) : 0;
  if (cap >= 1 && cap <= LIMITS.liveSessions) return cap;
  throw new DroverError('INVALID_INPUT', `Give a number from 1 to ${LIMITS.liveSessions}, or "none".`);
}

export function addFleetCommands(program: Command): void {
  const machine = program
    .command('machine')
    .description("see, cap and drain the team's machines, through DROVER_URL with DROVER_API_KEY");
  const command = (usage: string, description: string) =>
    machine.command(usage).description(description).addOption(jsonOption());
  const setDraining = (draining: boolean) => (name: string, options: ReportOptions) =>
    change(name, { path: 'machines.setDraining', input: { draining } }, options);

  command('list', 'list the machines that you can see').action(list);
  command('cap <name> <sessions>', 'limit how many sessions it runs at once; "none" lifts the limit').action(
    (name: string, sessions: string, options: ReportOptions) =>
      change(name, { path: 'machines.setCap', input: { maxSessions: readCap(sessions) } }, options),
  );
  command('drain <name>', 'refuse new sessions on it, and let the running ones go on').action(
    setDraining(true),
  );
  command('undrain <name>', 'let it take new sessions again').action(setDraining(false));
}

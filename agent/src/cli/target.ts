import { DroverError } from '@drover/schemas/errors';
import { PEOPLE_SOCKET_PATH } from '@drover/schemas/link';
import { MachineView } from '@drover/schemas/machine';
import { onMachine } from '@drover/schemas/on-machine';
import { Peer } from '@drover/schemas/wire/peer';
import { createTRPCClient, createTRPCUntypedClient, type TRPCClient } from '@trpc/client';
import { Option } from 'commander';
import type { MachineRouter } from '../daemon/router';
import { openHome } from '../home';
import { dialRelay, normaliseRelayUrl } from '../link/dial';
import { daemonSocket, dialLocally } from '../local/sockets';

const HEARTBEAT_MS = 10_000;

export type MachineClient = TRPCClient<MachineRouter>;

export interface TargetOptions {
  machine?: string;
}

/** The daemon that a command acts on. */
export interface Target {
  client: MachineClient;
  peer: Peer;
  /** Set when it is reached through the relay. */
  machineId?: string;
}

export const machineOption = () =>
  new Option('--machine <name>', 'act on another machine, through DROVER_URL with DROVER_API_KEY');

export async function connectToRelay(
  given: { url?: string; apiKey?: string; ca?: string } = {},
): Promise<Peer> {
  const url = (given.url ?? process.env.DROVER_URL)?.trim();
  const apiKey = (given.apiKey ?? process.env.DROVER_API_KEY)?.trim();
  if (!url || !apiKey) {
    throw new DroverError(
      'SIGN_IN_REQUIRED',
      'Set DROVER_URL to the relay and DROVER_API_KEY to your API key. "drover-relay key add EMAIL" makes one.',
    );
  }
  const socket = await dialRelay({ relayUrl: normaliseRelayUrl(url), ca: given.ca }, PEOPLE_SOCKET_PATH, {
    authorization: `Bearer ${apiKey}`,
  });
  const peer = new Peer(socket, { heartbeatMs: HEARTBEAT_MS });
  socket.resume();
  return peer;
}

export async function listMachines(relay: Peer): Promise<MachineView[]> {
  const machines = await createTRPCUntypedClient({ links: [relay.link()] }).query('machines.list');
  return MachineView.array().parse(machines);
}

export async function findMachine(relay: Peer, name: string): Promise<MachineView> {
  const machines = await listMachines(relay);
  const wanted = name.trim().toLowerCase();
  const machine = machines.find((each) => each.name.toLowerCase() === wanted || each.id === name);
  if (machine) return machine;
  throw new DroverError('MACHINE_NOT_FOUND', `No machine is named "${name}". See "drover machine list".`);
}

async function connectThroughRelay(name: string): Promise<Target> {
  const peer = await connectToRelay();
  try {
    const machine = await findMachine(peer, name);
    const client = createTRPCClient<MachineRouter>({ links: [onMachine(machine.id), peer.link()] });
    return { client, peer, machineId: machine.id };
  } catch (error) {
    peer.close();
    throw error;
  }
}

/** Resolves to nothing when this machine's daemon is not running. */
export async function connectLocally(): Promise<Target | undefined> {
  const peer = await dialLocally(daemonSocket(openHome()));
  return peer && { peer, client: createTRPCClient<MachineRouter>({ links: [peer.link()] }) };
}

export async function connectToTarget({ machine }: TargetOptions): Promise<Target> {
  const target = machine === undefined ? await connectLocally() : await connectThroughRelay(machine);
  if (target) return target;
  throw new DroverError(
    'DAEMON_NOT_RUNNING',
    'The daemon is not running. Start it with "drover daemon start".',
  );
}

/** Runs `act` on the daemon that the options name, then hangs up. */
export async function withTarget<T>(
  options: TargetOptions,
  act: (client: MachineClient) => Promise<T>,
): Promise<T> {
  const { client, peer } = await connectToTarget(options);
  try {
    return await act(client);
  } finally {
    peer.close();
  }
}

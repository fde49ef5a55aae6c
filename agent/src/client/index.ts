/** `@drover/agent/client`: whatever the dashboard does, from a script with an API key. */
import { knownReason } from '@drover/schemas/errors';
import { newId as makeId } from '@drover/schemas/ids';
import { onMachine } from '@drover/schemas/on-machine';
import { createTRPCClient } from '@trpc/client';
import { connectToRelay, findMachine } from '../cli/target';
import type { Terminal, TerminalObserver, TerminalTarget } from './calls';
import type * as procedures from './procedures';
import { openTerminal } from './terminal';

export type * from './calls';
export type RelayClient = typeof procedures.relay;
export type MachineClient = typeof procedures.machine;
export type Machine = Awaited<ReturnType<RelayClient['machines']['list']['query']>>[number];

export interface ConnectOptions {
  /** By default, `DROVER_URL`. */
  url?: string;
  /** By default, `DROVER_API_KEY`. */
  apiKey?: string;
  /** A private authority's certificate, as PEM. By default, the one that `drover connect --ca` stored. */
  ca?: string;
}

export interface Drover {
  /** The relay's own procedures. */
  relay: RelayClient;
  /** The procedures of the machine with this id. */
  machine(machineId: string): MachineClient;
  /** By its name, in any letter case, or its id. */
  findMachine(name: string): Promise<Machine>;
  /** Resolves once the session's screen has come. */
  openTerminal(target: TerminalTarget, observer: TerminalObserver): Promise<Terminal>;
  /** Lets the process exit. Open calls and subscriptions fail with `CONNECTION_LOST`. */
  close(): void;
}

/** Opens one socket, which is not redialled: connect again after `CONNECTION_LOST`. */
export async function connect(options: ConnectOptions = {}): Promise<Drover> {
  const peer = await connectToRelay(options);
  return {
    relay: createTRPCClient({ links: [peer.link()] }) as unknown as RelayClient,
    machine: (id) => createTRPCClient({ links: [onMachine(id), peer.link()] }) as unknown as MachineClient,
    findMachine: (name) => findMachine(peer, name),
    openTerminal: (target, observer) => openTerminal(peer, target, observer),
    close: () => peer.close(),
  };
}

/** For a launch, a message or an answer. Repeating a call with the same id is harmless. */
export const newId: () => string = makeId;

/** The reason code of an error that Drover gave, such as `MACHINE_OFFLINE`. */
export function reasonCode(error: unknown): string | undefined {
  return knownReason(error)?.code;
}

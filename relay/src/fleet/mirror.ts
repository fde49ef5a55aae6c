import type { MachineInfo } from '@drover/schemas/machine';
import type { SessionSummary } from '@drover/schemas/session';
import type { Mirror, Replica } from '../replicas/replicas';
import { asReported } from './driving';
import type { Fleet } from './fleet';
import type { Machine } from './machine';

/** Something more that only a machine's holder knows, such as its providers. */
export interface Part<T> {
  read(machine: Machine): T;
  take(machine: Machine, value: T): void;
}

export interface Reported {
  online: boolean;
  lastSeenAt: number | null;
  info: MachineInfo;
  sessions: SessionSummary[];
}

/** It is complete, so it makes up for any change that came before it and was ignored. */
interface Whole extends Reported {
  linkNumber: number;
  parts: Record<string, unknown>;
}

/** What each replica knows of the machines that it holds. A key is `ID`, `ID session SESSION` or `ID PART`. */
export class FleetMirror implements Mirror<unknown> {
  readonly parts = new Map<string, Part<unknown>>();

  constructor(private readonly fleet: Fleet) {}

  keys(): string[] {
    return this.fleet.all().flatMap(({ id, isHeldHere }) => (isHeldHere ? id : []));
  }

  read(key: string): unknown {
    const [machineId = '', part, sessionId] = key.split(' ');
    const machine = this.fleet.get(machineId);
    if (!machine?.isHeldHere) return null;
    if (part === undefined) return this.#whole(machine);
    if (sessionId === undefined) return { value: this.parts.get(part)?.read(machine) };
    const session = machine.sessions.get(sessionId);
    return { value: session && asReported(session) };
  }

  async take(from: Replica, key: string, told: unknown): Promise<void> {
    if (told === null) return;
    const [machineId = '', part, sessionId] = key.split(' ');
    if (part === undefined) return this.#takeWhole(from, machineId, told as Whole);
    const machine = this.fleet.get(machineId);
    if (machine?.replica !== from) return;
    const { value } = told as { value?: unknown };
    if (sessionId === undefined) this.parts.get(part)?.take(machine, value);
    else if (value) this.fleet.putSession(machine, value as SessionSummary);
    else this.fleet.removeSession(machine, sessionId);
  }

  lost(from: Replica): void {
    for (const machine of this.fleet.all()) if (machine.replica === from) this.fleet.loseTouch(machine);
  }

  #whole(machine: Machine): Whole {
    const { online, lastSeenAt, info, latestLink: linkNumber } = machine;
    const sessions = [...machine.sessions.values()].map(asReported);
    const parts = Object.fromEntries([...this.parts].map(([name, part]) => [name, part.read(machine)]));
    return { online, lastSeenAt, info, sessions, linkNumber, parts };
  }

  async #takeWhole(from: Replica, machineId: string, { linkNumber, parts, ...reported }: Whole) {
    const machine = this.fleet.get(machineId) ?? (await this.fleet.fetch(machineId));
    if (!machine || linkNumber < machine.latestLink || from.peer.closed.aborted) return;
    this.fleet.noteLink(machine, linkNumber);
    machine.replica = from;
    for (const [name, part] of this.parts) if (name in parts) part.take(machine, parts[name]);
    this.fleet.copy(machine, reported);
  }
}

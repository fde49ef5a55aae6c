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
  /** By machine and then by key, what each replica has told of machines whose rows are yet to be read. */
  readonly #early = new Map<Replica, Map<string, Map<string, unknown>>>();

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

  take(from: Replica, key: string, told: unknown): void {
    if (told === null) return;
    const [machineId = '', part, sessionId] = key.split(' ');
    const machine = this.fleet.get(machineId);
    if (!machine) {
      if (part === undefined) this.#awaitRow(from, machineId);
      this.#early.get(from)?.get(machineId)?.set(key, told);
    } else if (part === undefined) {
      this.#takeWhole(from, machine, told as Whole);
    } else if (machine.replica === from) {
      const { value } = told as { value?: unknown };
      if (sessionId === undefined) this.parts.get(part)?.take(machine, value);
      else if (value) this.fleet.putSession(machine, value as SessionSummary);
      else this.fleet.removeSession(machine, sessionId);
    }
  }

  /** Call when a machine's row is first read. */
  rowArrived({ id }: Machine): void {
    for (const [from, machines] of this.#early) {
      for (const [key, told] of machines.get(id) ?? []) this.take(from, key, told);
      machines.delete(id);
    }
  }

  lost(from: Replica): void {
    this.#early.delete(from);
    for (const machine of this.fleet.all()) if (machine.replica === from) this.fleet.loseTouch(machine);
  }

  #whole(machine: Machine): Whole {
    const { online, lastSeenAt, info, latestLink: linkNumber } = machine;
    const sessions = [...machine.sessions.values()].map(asReported);
    const parts = Object.fromEntries([...this.parts].map(([name, part]) => [name, part.read(machine)]));
    return { online, lastSeenAt, info, sessions, linkNumber, parts };
  }

  /** No other machine waits for it. If the database is away, the relay's next check of it brings the row. */
  #awaitRow(from: Replica, machineId: string): void {
    const machines = this.#early.get(from) ?? new Map();
    const isAwaited = machines.has(machineId);
    this.#early.set(from, machines.set(machineId, new Map()));
    if (isAwaited) return;
    this.fleet.fetch(machineId).then(
      () => machines.delete(machineId),
      () => {},
    );
  }

  #takeWhole(from: Replica, machine: Machine, { linkNumber, parts, ...reported }: Whole): void {
    if (linkNumber < machine.latestLink) return;
    this.fleet.noteLink(machine, linkNumber);
    machine.replica = from;
    for (const [name, part] of this.parts) if (name in parts) part.take(machine, parts[name]);
    this.fleet.copy(machine, reported);
  }
}

import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { Prisma, PrismaClient } from '@drover/prisma';
import { DroverError } from '@drover/schemas/errors';
import type { MachineInfo } from '@drover/schemas/machine';
import type { SessionSummary } from '@drover/schemas/session';
import type { MachineLink } from '../link/machine-link';
import type { Log } from '../log';
import { Replicas } from '../replicas/replicas';
import { CatchUp } from './catch-up';
import { type Decide, Decisions } from './decisions';
import { overlaid } from './driving';
import { Machine, type Member, type OwnedRow, settingsOf } from './machine';
import { FleetMirror, type Part, type Reported } from './mirror';
import { FleetStore } from './store';
import { expireText, loadSummaries, TEXT_KEPT_MS, withoutText } from './stored-summaries';

/** Read all at once, a large fleet's sessions would be in memory several times over. */
const MACHINES_PER_READ = 250;

/** Hears that a machine changed or, with a `sessionId`, that one of its sessions changed or went. */
export type FleetListener = (machine: Machine, sessionId?: string) => void;

export const machineNotFound = () =>
  new DroverError('MACHINE_NOT_FOUND', 'There is no such machine. It may have been removed or made private.');

/** Every machine and session, in memory. Listeners hear of a change at once, and the store follows. */
export class Fleet {
  readonly #machines = new Map<string, Machine>();
  readonly #teams = new EventEmitter<Record<string, Parameters<FleetListener>>>().setMaxListeners(0);
  readonly #access = new EventEmitter<Record<string, []>>().setMaxListeners(0);
  readonly #everyTeam = new EventEmitter<{ machine: [Machine] }>();
  readonly #store: FleetStore;
  readonly #decisions: Decisions;
  readonly #mirror = new FleetMirror(this);
  readonly #tellReported: (key: string) => void;
  readonly #tellStored: (machineIds: string[]) => Promise<void>;
  readonly #catchUp: CatchUp;
  #refreshing: Promise<unknown> = Promise.resolve();
  #closed = false;

  private constructor(
    private readonly db: PrismaClient,
    log: Log,
    private readonly replicas: Replicas,
  ) {
    this.#store = new FleetStore(db, log);
    this.#catchUp = new CatchUp(db, this);
    this.#tellReported = replicas.addMirror('fleet', this.#mirror);
    this.#tellStored = replicas.addNews('machines', {
      changed: (ids) => this.read({ id: { in: ids } }),
      missed: () => this.#catchUp.run(),
      isPolled: true,
    });
    this.#decisions = new Decisions(db, this, replicas);
  }

  static async load(db: PrismaClient, log: Log, replicas = new Replicas()): Promise<Fleet> {
    const fleet = new Fleet(db, log, replicas);
    if (replicas.areShared) await fleet.#catchUp.begin();
    await fleet.read({ revokedAt: null });
    await fleet.#decisions.read();
    await expireText(db, Date.now());
    for (const ids = fleet.all().map(({ id }) => id); ids.length > 0; ) {
      const where = { machineId: { in: ids.splice(0, MACHINES_PER_READ) } };
      for (const { machineId, session } of await loadSummaries(db, where)) {
        const machine = fleet.get(machineId);
        machine?.sessions.set(session.id, overlaid(session, machine.decided.get(session.id)));
      }
    }
    return fleet;
  }

  get(machineId: string): Machine | undefined {
    return this.#machines.get(machineId);
  }

  /** As `get`, for a machine that another replica may have enrolled unheard. */
  async fetch(machineId: string): Promise<Machine | undefined> {
    if (!this.#machines.has(machineId)) await this.read({ id: machineId });
    return this.get(machineId);
  }

  all(): Machine[] {
    return [...this.#machines.values()];
  }

  /** A machine that the person may not see is refused just as one that does not exist. */
  find(member: Member, machineId: string): Machine {
    const machine = this.get(machineId);
    if (!machine?.isVisibleTo(member)) throw machineNotFound();
    return machine;
  }

  visibleTo(member: Member): Machine[] {
    return this.all().filter((machine) => machine.isVisibleTo(member));
  }

  listen(teamId: string, listener: FleetListener): () => void {
    this.#teams.on(teamId, listener);
    return () => this.#teams.off(teamId, listener);
  }

  /** Hears of each machine that changes, in any team. Its sessions do not count. */
  listenToMachines(listener: (machine: Machine) => void): () => void {
    this.#everyTeam.on('machine', listener);
    return () => this.#everyTeam.off('machine', listener);
  }

  /** Calls `lost` when the person can no longer see the machine, until the function that it returns is called. */
  guard(machine: Machine, member: Member, lost: () => void): () => void {
    const check = () => {
      if (!machine.isVisibleTo(member)) lost();
    };
    this.#access.on(machine.id, check);
    return () => this.#access.off(machine.id, check);
  }

  /** Shares with other replicas something more that a machine's holder knows. Call the result when it changes. */
  addPart<T>(name: string, part: Part<T>): (machine: Machine) => void {
    this.#mirror.parts.set(name, part);
    return (machine) => this.#tellReported(`${machine.id} ${name}`);
  }

  /** Calling the result calls `changed` on every replica. One that may have missed a call gets all machines. */
  addNews(topic: string, changed: (machine: Machine) => void): (machine: Machine) => void {
    const tell = this.replicas.addNews(topic, {
      changed: (ids) => ids.flatMap((id) => this.get(id) ?? []).forEach(changed),
      missed: () => this.all().forEach(changed),
    });
    return (machine) => {
      changed(machine);
      void tell([machine.id]);
    };
  }

  /** Call after adding or changing rows. Every replica takes them in. */
  async refresh(where: Prisma.MachineWhereInput): Promise<void> {
    await this.#tellStored((await this.read(where)).map(({ id }) => id));
  }

  /** Takes in rows on this replica. Readings run in turn, so an older one never wins. */
  read(where: Prisma.MachineWhereInput): Promise<OwnedRow[]> {
    const refreshed = this.#refreshing.then(async () => {
      const include = { owner: { select: { id: true, name: true } } };
      const rows = await this.db.machine.findMany({ where, include, orderBy: { enrolledAt: 'asc' } });
      for (const row of rows) this.#takeIn(row);
      return rows;
    });
    this.#refreshing = Promise.allSettled([refreshed]).then(() => {});
    return refreshed;
  }

  /** Learns that the machine has a link of this number. Whoever held it by an earlier one no longer does. */
  noteLink(machine: Machine, number: number): void {
    if (number <= machine.latestLink) return;
    machine.latestLink = number;
    machine.link?.peer.close();
    this.loseTouch(machine);
  }

  /** Takes the machine over from other replicas, unless it has connected yet again. */
  hold(machine: Machine, number: number): boolean {
    if (number < machine.latestLink) return false;
    this.noteLink(machine, number);
    machine.linkNumber = number;
    this.#tellReported(machine.id);
    return true;
  }

  loseTouch(machine: Machine): void {
    machine.replica = undefined;
    if (!machine.online) return;
    machine.online = false;
    machine.lastSeenAt = Date.now();
    this.#machineChanged(machine);
  }

  /** The machine must have no other link. */
  attach(machine: Machine, link: MachineLink): void {
    machine.link = link;
    link.peer.onClose(() => {
      machine.link = undefined;
      this.loseTouch(machine);
    });
    if (this.#closed) link.peer.close();
  }

  /** Makes the relay's copy equal to the machine's snapshot, and the machine online. */
  reconcile(machine: Machine, { info, sessions }: { info: MachineInfo; sessions: SessionSummary[] }): void {
    const listed = new Set(sessions.map(({ id }) => id));
    for (const id of machine.decided.keys()) if (!listed.has(id)) this.removeSession(machine, id);
    if (this.replicas.areShared) this.#store.rewrite(machine);
    this.copy(machine, { info, sessions, online: true, lastSeenAt: Date.now() });
  }

  /** Replaces all that is known of what the machine has reported. */
  copy(machine: Machine, { sessions, ...state }: Reported): void {
    const listed = new Set(sessions.map(({ id }) => id));
    for (const id of machine.sessions.keys()) if (!listed.has(id)) this.removeSession(machine, id);
    for (const session of sessions) this.putSession(machine, session);
    this.#machineChanged(Object.assign(machine, state));
  }

  putSession(machine: Machine, summary: SessionSummary): void {
    const session = overlaid(summary, machine.decided.get(summary.id));
    if (isDeepStrictEqual(machine.sessions.get(session.id), session)) return;
    machine.sessions.set(session.id, session);
    this.#sessionChanged(machine, session.id);
  }

  removeSession(machine: Machine, sessionId: string): void {
    // A copy can be behind, and must not lift a restriction on a session that it has yet to hear of.
    const wasDecided = (machine.isHeldHere || machine.revoked) && machine.decided.delete(sessionId);
    if (machine.sessions.delete(sessionId) || wasDecided) this.#sessionChanged(machine, sessionId);
  }

  /** Changes a session's owner or drivers. */
  decide(machine: Machine, sessionId: string, decide: Decide): Promise<void> {
    return this.#decisions.change(machine, sessionId, decide);
  }

  /** Notes who is still online, in case the relay is killed, and lets old terminal text go. */
  async upkeep(now: number): Promise<void> {
    const online: string[] = [];
    for (const machine of this.#machines.values()) {
      if (machine.online) {
        machine.lastSeenAt = now;
        if (machine.link) online.push(machine.id);
      } else if (now - (machine.lastSeenAt ?? 0) > TEXT_KEPT_MS) {
        for (const session of machine.sessions.values()) this.putSession(machine, withoutText(session));
      }
    }
    await this.#store.upkeep(online, now);
  }

  /** Resolves once the store has caught up. */
  flush(): Promise<void> {
    return this.#store.flush();
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const machine of this.#machines.values()) machine.link?.peer.close();
    await this.#store.close();
  }

  #takeIn(row: OwnedRow): void {
    const known = this.get(row.id);
    const machine = known ?? new Machine(row, !this.replicas.areShared);
    const stored = { settings: settingsOf(row), duplicateSeenAt: row.duplicateSeenAt?.getTime() ?? null };
    const { settings, duplicateSeenAt } = machine;
    if (this.replicas.areShared) this.noteLink(machine, row.linkNumber);
    if (row.revokedAt ? !known : known && isDeepStrictEqual(stored, { settings, duplicateSeenAt })) return;
    Object.assign(machine, stored);
    machine.revoked = row.revokedAt !== null;
    if (machine.revoked) this.#machines.delete(machine.id);
    else this.#machines.set(machine.id, machine);
    this.#access.emit(machine.id);
    this.#teams.emit(machine.teamId, machine);
    this.#everyTeam.emit('machine', machine);
    if (!known) this.#mirror.rowArrived(machine);
    if (!machine.revoked) return;
    machine.link?.peer.close('MACHINE_REVOKED');
    for (const id of machine.sessions.keys()) this.removeSession(machine, id);
  }

  #machineChanged(machine: Machine): void {
    this.#teams.emit(machine.teamId, machine);
    this.#everyTeam.emit('machine', machine);
    this.#store.machineChanged(machine);
    if (machine.isHeldHere) this.#tellReported(machine.id);
  }

  #sessionChanged(machine: Machine, sessionId: string): void {
    this.#teams.emit(machine.teamId, machine, sessionId);
    this.#store.sessionChanged(machine, sessionId);
    if (machine.isHeldHere) this.#tellReported(`${machine.id} session ${sessionId}`);
  }
}

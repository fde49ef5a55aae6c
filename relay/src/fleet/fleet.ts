import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { Prisma, PrismaClient } from '@drover/prisma';
import { DroverError } from '@drover/schemas/errors';
import type { MachineInfo } from '@drover/schemas/machine';
import type { SessionSummary } from '@drover/schemas/session';
import type { MachineLink } from '../link/machine-link';
import type { Log } from '../log';
import { type Decided, type HeldSession, loadDecisions, overlaid, saveDecision } from './driving';
import { Machine, type Member, type OwnedRow, settingsOf } from './machine';
import { FleetStore } from './store';
import { loadSummaries, TEXT_KEPT_MS, withoutText } from './stored-summaries';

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
  #refreshing: Promise<unknown> = Promise.resolve();
  #deciding: Promise<unknown> = Promise.resolve();
  #closed = false;

  private constructor(
    private readonly db: PrismaClient,
    log: Log,
  ) {
    this.#store = new FleetStore(db, log);
  }

  static async load(db: PrismaClient, log: Log): Promise<Fleet> {
    const fleet = new Fleet(db, log);
    await fleet.refresh({ revokedAt: null });
    for (const { machineId, sessionId, decided } of await loadDecisions(db)) {
      fleet.get(machineId)?.decided.set(sessionId, decided);
    }
    for (const { machineId, session } of await loadSummaries(db)) {
      const machine = fleet.get(machineId);
      machine?.sessions.set(session.id, overlaid(session, machine.decided.get(session.id)));
    }
    return fleet;
  }

  get(machineId: string): Machine | undefined {
    return this.#machines.get(machineId);
  }

  /** A machine that the person may not see is refused just as one that does not exist. */
  find(member: Member, machineId: string): Machine {
    const machine = this.get(machineId);
    if (!machine?.isVisibleTo(member)) throw machineNotFound();
    return machine;
  }

  visibleTo(member: Member): Machine[] {
    return [...this.#machines.values()].filter((machine) => machine.isVisibleTo(member));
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

  /** Takes in rows that were added or changed. Refreshes run in turn, so an older reading never wins. */
  refresh(where: Prisma.MachineWhereInput): Promise<void> {
    const refreshed = this.#refreshing.then(async () => {
      const include = { owner: { select: { id: true, name: true } } };
      const rows = await this.db.machine.findMany({ where, include, orderBy: { enrolledAt: 'asc' } });
      for (const row of rows) this.#takeIn(row);
    });
    this.#refreshing = Promise.allSettled([refreshed]);
    return refreshed;
  }

  /** The machine must have no other link. */
  attach(machine: Machine, link: MachineLink): void {
    machine.link = link;
    link.peer.onClose(() => {
      machine.link = undefined;
      if (!machine.online) return;
      machine.online = false;
      machine.lastSeenAt = Date.now();
      this.#machineChanged(machine);
    });
    if (this.#closed) link.peer.close();
  }

  /** Makes the relay's copy equal to the machine's snapshot, and the machine online. */
  reconcile(machine: Machine, { info, sessions }: { info: MachineInfo; sessions: SessionSummary[] }): void {
    const listed = new Set(sessions.map(({ id }) => id));
    const known = [...machine.sessions.keys(), ...machine.decided.keys()];
    for (const id of known) if (!listed.has(id)) this.removeSession(machine, id);
    for (const session of sessions) this.putSession(machine, session);
    machine.info = info;
    machine.online = true;
    machine.lastSeenAt = Date.now();
    this.#machineChanged(machine);
  }

  putSession(machine: Machine, summary: SessionSummary): void {
    const session = overlaid(summary, machine.decided.get(summary.id));
    if (isDeepStrictEqual(machine.sessions.get(session.id), session)) return;
    machine.sessions.set(session.id, session);
    this.#sessionChanged(machine, session.id);
  }

  removeSession(machine: Machine, sessionId: string): void {
    const wasDecided = machine.decided.delete(sessionId);
    if (machine.sessions.delete(sessionId) || wasDecided) this.#sessionChanged(machine, sessionId);
  }

  /** Changes a session's owner or drivers. Changes run in turn, so `decide` never judges by an earlier owner. */
  decide(
    machine: Machine,
    sessionId: string,
    decide: (session: HeldSession) => Decided | Promise<Decided>,
  ): Promise<void> {
    const done = this.#deciding.then(async () => {
      const before = machine.sessions.get(sessionId);
      if (!before) throw new DroverError('SESSION_NOT_FOUND', 'This machine has reported no such session.');
      const decided = await decide(before);
      await saveDecision(this.db, { machineId: machine.id, sessionId }, decided);
      const session = machine.sessions.get(sessionId);
      // It went meanwhile, so the store must drop what was just saved.
      if (!session) return this.#store.sessionChanged(machine, sessionId);
      machine.decided.set(sessionId, decided);
      this.putSession(machine, session);
    });
    this.#deciding = Promise.allSettled([done]);
    return done;
  }

  setDuplicateSeen(machine: Machine, at: number | null): void {
    machine.duplicateSeenAt = at;
    this.#machineChanged(machine);
  }

  /** Notes who is still online, in case the relay is killed, and lets old terminal text go. */
  async upkeep(now: number): Promise<void> {
    const online: string[] = [];
    for (const machine of this.#machines.values()) {
      if (machine.online) {
        machine.lastSeenAt = now;
        online.push(machine.id);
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
    const machine = this.get(row.id) ?? new Machine(row);
    machine.settings = settingsOf(row);
    machine.revoked = row.revokedAt !== null;
    if (machine.revoked) this.#machines.delete(machine.id);
    else this.#machines.set(machine.id, machine);
    this.#access.emit(machine.id);
    this.#teams.emit(machine.teamId, machine);
    this.#everyTeam.emit('machine', machine);
    if (!machine.revoked) return;
    machine.link?.peer.close('MACHINE_REVOKED');
    for (const id of machine.sessions.keys()) this.removeSession(machine, id);
  }

  #machineChanged(machine: Machine): void {
    this.#teams.emit(machine.teamId, machine);
    this.#everyTeam.emit('machine', machine);
    this.#store.machineChanged(machine);
  }

  #sessionChanged(machine: Machine, sessionId: string): void {
    this.#teams.emit(machine.teamId, machine, sessionId);
    this.#store.sessionChanged(machine, sessionId);
  }
}

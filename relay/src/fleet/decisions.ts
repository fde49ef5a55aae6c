import { isDeepStrictEqual } from 'node:util';
import type { PrismaClient } from '@drover/prisma';
import { DroverError } from '@drover/schemas/errors';
import type { Replicas } from '../replicas/replicas';
import { asReported, type Decided, type HeldSession, loadDecisions, saveDecision } from './driving';
import type { Fleet } from './fleet';
import type { Machine } from './machine';

export type Decide = (session: HeldSession) => Decided | Promise<Decided>;

/** Who owns and may drive each session. Readings and changes run in turn, so an older one never wins. */
export class Decisions {
  readonly #tell: (machineIds: string[]) => Promise<void>;
  #last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly db: PrismaClient,
    private readonly fleet: Fleet,
    replicas: Replicas,
  ) {
    this.#tell = replicas.addNews('driving', {
      changed: (machineIds) => this.read(machineIds),
      missed: () => this.read(),
      isPolled: true,
    });
  }

  /** Takes in what is stored for these machines, or for all. */
  read(machineIds?: string[]): Promise<void> {
    return this.#inTurn(() => this.#read(machineIds));
  }

  /** `decide` never judges by an earlier owner: it is asked again if another replica got in first. */
  async change(machine: Machine, sessionId: string, decide: Decide): Promise<void> {
    const key = { machineId: machine.id, sessionId };
    await this.#inTurn(async () => {
      for (let isSaved = false; !isSaved; ) {
        await this.#read([machine.id]);
        const [session, before] = [machine.sessions.get(sessionId), machine.decided.get(sessionId)];
        if (!session)
          throw new DroverError('SESSION_NOT_FOUND', 'This machine has reported no such session.');
        const after = await decide(session);
        isSaved = await saveDecision(this.db, key, { before, after });
        if (isSaved) this.#apply(machine, sessionId, after);
      }
      // It went meanwhile, so what was just saved must go too.
      if (!machine.sessions.has(sessionId)) this.fleet.removeSession(machine, sessionId);
    });
    await this.#tell([machine.id]);
  }

  async #read(machineIds?: string[]): Promise<void> {
    const rows = await loadDecisions(this.db, machineIds && { machineId: { in: machineIds } });
    const stored = new Set(rows.map(({ machineId, sessionId }) => `${machineId} ${sessionId}`));
    for (const machine of machineIds?.flatMap((id) => this.fleet.get(id) ?? []) ?? this.fleet.all()) {
      for (const id of machine.decided.keys())
        if (!stored.has(`${machine.id} ${id}`)) this.#apply(machine, id);
    }
    for (const { machineId, sessionId, decided } of rows) {
      const machine = this.fleet.get(machineId);
      if (!machine) continue;
      this.#apply(machine, sessionId, decided);
      // A session's row is deleted a moment after it goes, and would be kept for good if it were read back.
      if (machine.online && !machine.sessions.has(sessionId)) this.fleet.removeSession(machine, sessionId);
    }
  }

  #apply(machine: Machine, sessionId: string, decided?: Decided): void {
    if (isDeepStrictEqual(machine.decided.get(sessionId), decided)) return;
    if (decided) machine.decided.set(sessionId, decided);
    else machine.decided.delete(sessionId);
    const session = machine.sessions.get(sessionId);
    if (session) this.fleet.putSession(machine, asReported(session));
  }

  #inTurn(job: () => Promise<void>): Promise<void> {
    const done = this.#last.then(job);
    this.#last = done.catch(() => {});
    return done;
  }
}

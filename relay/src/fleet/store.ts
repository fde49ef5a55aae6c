import { Prisma, type PrismaClient } from '@drover/prisma';
import type { Log } from '../log';
import { WriteBehind } from '../write-behind';
import { lockHeld } from './holding';
import type { Machine } from './machine';
import { saveMachines, type Unsaved } from './save';
import { expireText } from './stored-summaries';

const WRITE_DELAY_MS = 500;
/** Both are small, so that no transaction keeps a sign-in waiting and no query holds up a keystroke. */
const MACHINES_PER_TRANSACTION = 100;
const ROWS_PER_QUERY = 100;
/** Past this, the machine's sessions are all rewritten rather than tracked. */
const MAX_TRACKED_SESSIONS = 1000;

/** Copies the fleet to the database. However often something changes, only its latest state is written. */
export class FleetStore {
  readonly #unsaved = new Map<Machine, Unsaved>();
  readonly #writer: WriteBehind;

  constructor(
    private readonly db: PrismaClient,
    log: Log,
  ) {
    this.#writer = new WriteBehind({
      delayMs: WRITE_DELAY_MS,
      write: () => this.#write(),
      onError: (err) => log.error({ err }, 'Could not store the state of machines'),
    });
  }

  machineChanged(machine: Machine): void {
    this.#mark(machine).row = true;
  }

  /** For a machine that has come from another replica, which may not have stored all that it told. */
  rewrite(machine: Machine): void {
    this.#mark(machine).sessions = 'all';
  }

  sessionChanged(machine: Machine, sessionId: string): void {
    const unsaved = this.#mark(machine);
    if (unsaved.sessions !== 'all' && unsaved.sessions.add(sessionId).size > MAX_TRACKED_SESSIONS) {
      unsaved.sessions = 'all';
    }
  }

  async upkeep(onlineIds: string[], now: number): Promise<void> {
    for (let at = 0; at < onlineIds.length; at += ROWS_PER_QUERY) {
      // Rows are locked in the order in which `lockHeld` takes them, or the two could deadlock.
      await this.db.$executeRaw`
        UPDATE machine SET "lastSeenAt" = ${new Date(now).toISOString()}::text::timestamp WHERE id IN (
          SELECT id FROM machine WHERE id IN (${Prisma.join(onlineIds.slice(at, at + ROWS_PER_QUERY))})
          ORDER BY id FOR NO KEY UPDATE)`;
    }
    await expireText(this.db, now);
  }

  flush(): Promise<void> {
    return this.#writer.flush();
  }

  close(): Promise<void> {
    return this.#writer.close();
  }

  #mark(machine: Machine): Unsaved {
    const unsaved = this.#unsaved.get(machine) ?? { row: false, sessions: new Set<string>() };
    if (!machine.isHeldHere && !machine.revoked) return unsaved;
    this.#unsaved.set(machine, unsaved);
    this.#writer.schedule();
    return unsaved;
  }

  async #write(): Promise<void> {
    const waiting = [...this.#unsaved];
    this.#unsaved.clear();
    try {
      while (waiting.length > 0) {
        const batch = waiting.slice(0, MACHINES_PER_TRANSACTION);
        await this.db.$transaction((tx) => saveHeld(tx, batch), { isolationLevel: 'ReadCommitted' });
        waiting.splice(0, batch.length);
      }
    } finally {
      for (const [machine] of waiting) this.#unsaved.set(machine, { row: true, sessions: 'all' });
    }
  }
}

async function saveHeld(tx: Prisma.TransactionClient, batch: [Machine, Unsaved][]): Promise<void> {
  const held = await lockHeld(
    tx,
    batch.map(([machine]) => machine),
  );
  await saveMachines(
    tx,
    batch.filter(([{ id, revoked }]) => held.has(id) || revoked),
  );
}

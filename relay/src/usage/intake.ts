import { setTimeout as sleep } from 'node:timers/promises';
import type { PrismaClient } from '@drover/prisma';
import { backoffMs } from '@drover/schemas/backoff';
import { DroverError, type Reason, reasonOf } from '@drover/schemas/errors';
import { MAX_SLICES } from '@drover/schemas/usage';
import {
  SESSIONS_PER_READ,
  type UsageRequests,
  UsageRevisions,
  UsageUpdate,
} from '@drover/schemas/usage-link';
import { z } from 'zod';
import type { Machine } from '../fleet/machine';
import type { MachineLink } from '../link/machine-link';
import type { Log } from '../log';
import { follow } from '../sources/follow';
import type { ReadHeld } from './held';
import { MACHINE_QUOTA } from './retention';
import { storeUsage } from './store';

/** With one read in each pause, these bound the share of the database that a machine can take. */
const PAUSE_MS = 250;
const PAUSE_PER_SLICE_MS = 0.2;
const RETRY = { firstMs: 2000, maxMs: 5 * 60_000 };
const MAX_WAITING = 5 * MACHINE_QUOTA.sessions;

const Answers = z.array(z.unknown()).min(1).max(SESSIONS_PER_READ);

export interface IntakeOptions {
  db: PrismaClient;
  log: Log;
  readHeld: ReadHeld;
  changed(machine: Machine): void;
}

function fits({ usage, kept, mark }: UsageUpdate, { sessionId, held }: UsageRequests[number]): boolean {
  const count = kept + usage.slices.length;
  return (
    usage.sessionId === sessionId &&
    (kept === 0 || kept === held?.count) &&
    mark.count <= count &&
    count <= MAX_SLICES
  );
}

/** Keeps the relay's copy of one machine's usage current, for as long as one link lasts. */
export class UsageIntake {
  /** Its daemon is too old to count usage. */
  needsUpgrade = false;
  /** The revisions that it has announced, and that have not been compared with the stored ones. */
  readonly #waiting = new Map<string, number>();
  readonly #stopping = new AbortController();
  #work: Promise<void>;
  #draining = false;

  /** It writes nothing before `previous`, the intake of the machine's last link, has stopped. */
  constructor(
    private readonly options: IntakeOptions,
    readonly from: { machine: Machine; link: MachineLink },
    previous?: UsageIntake,
  ) {
    this.#work = previous?.stop() ?? Promise.resolve();
    from.link.peer.onClose(() => void this.stop());
    this.#listen(0);
  }

  /** Resolves once it will write no more. */
  stop(): Promise<void> {
    this.#stopping.abort();
    this.#waiting.clear();
    return this.#work;
  }

  get #stopped(): boolean {
    return this.#stopping.signal.aborted;
  }

  #listen(attempt: number): void {
    if (this.#stopped) return;
    follow(this.from.link, {
      path: 'announceUsage',
      schema: UsageRevisions,
      onValue: (revisions) => this.#announced(revisions),
      onEnd: (reason) => this.#ended(reason, attempt),
    });
  }

  #ended({ code }: Reason, attempt: number): void {
    if (this.#stopped) return;
    const { machine } = this.from;
    if (code === 'UNKNOWN_PROCEDURE') {
      this.needsUpgrade = true;
      this.options.changed(machine);
    } else {
      this.options.log.warn({ machineId: machine.id, code }, "A machine's usage stopped coming");
      void this.#pause(backoffMs(attempt, RETRY)).then(() => this.#listen(attempt + 1));
    }
  }

  #announced(revisions: UsageRevisions): void {
    if (this.#stopped) return;
    if (this.#waiting.size > MAX_WAITING)
      throw new DroverError('LIMIT_EXCEEDED', 'The machine announces too many sessions.');
    for (const { sessionId, revision } of revisions) this.#waiting.set(sessionId, revision);
    if (this.#draining) return;
    this.#draining = true;
    this.#work = this.#work.then(() => this.#drain());
  }

  async #drain(): Promise<void> {
    let failures = 0;
    while (this.#waiting.size > 0 && !this.#stopped) {
      const taken = this.#take();
      let pauseMs = PAUSE_MS;
      try {
        pauseMs += (await this.#catchUp(taken)) * PAUSE_PER_SLICE_MS;
        failures = 0;
      } catch (error) {
        const about = { machineId: this.from.machine.id, code: reasonOf(error).code };
        if (!this.#stopped) this.options.log.warn(about, "Could not take in a machine's usage");
        pauseMs = backoffMs(failures++, RETRY);
      }
      for (const [sessionId, revision] of taken) {
        if (!this.#waiting.has(sessionId)) this.#waiting.set(sessionId, revision);
      }
      await this.#pause(pauseMs);
    }
    this.#draining = false;
  }

  #take(): Map<string, number> {
    const taken = new Map<string, number>();
    for (const [sessionId, revision] of this.#waiting) {
      this.#waiting.delete(sessionId);
      if (taken.set(sessionId, revision).size === SESSIONS_PER_READ) break;
    }
    return taken;
  }

  /** Leaves in `announced` what is still to do, and resolves to the number of slices that came. */
  async #catchUp(announced: Map<string, number>): Promise<number> {
    const { db, log, readHeld, changed } = this.options;
    const { machine, link } = this.from;
    const held = await readHeld({ machineId: machine.id, sessionIds: [...announced.keys()] });
    // A lower revision counts too: the machine is the authority, and may have been restored from a backup.
    for (const [id, { revision }] of held) if (announced.get(id) === revision) announced.delete(id);
    if (announced.size === 0) return 0;

    const requests = [...announced.keys()].map((sessionId) => ({
      sessionId,
      held: held.get(sessionId)?.mark,
    }));
    const answers = Answers.parse(await link.client.query('readUsage', requests, this.#stopping));
    const answered = requests.slice(0, answers.length);
    const updates: UsageUpdate[] = [];
    let slices = 0;
    let unreadable = 0;
    for (const [index, request] of answered.entries()) {
      const update = UsageUpdate.nullable().safeParse(answers[index]).data;
      if (update && fits(update, request)) updates.push(update);
      else if (update !== null) unreadable++;
      slices += update?.usage.slices.length ?? 0;
      if (slices > MAX_SLICES) throw new DroverError('LIMIT_EXCEEDED', 'The machine sent too much at once.');
    }
    if (unreadable > 0) log.warn({ machineId: machine.id, unreadable }, 'Left out usage that cannot be read');
    if (updates.length > 0 && !this.#stopped) {
      const dropped = await storeUsage(db, machine, { updates, held });
      if (dropped > 0) log.warn({ machineId: machine.id, dropped }, "Dropped a machine's oldest usage");
      changed(machine);
    }
    for (const { sessionId } of answered) announced.delete(sessionId);
    return slices;
  }

  /** Ends early if the intake stops. */
  #pause(ms: number): Promise<void> {
    return sleep(ms, undefined, { ref: false, signal: this.#stopping.signal }).catch(() => {});
  }
}

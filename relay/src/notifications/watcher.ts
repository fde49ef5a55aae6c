import type { SessionSummary } from '@drover/schemas/session';
import type { Fleet } from '../fleet/fleet';
import type { Machine } from '../fleet/machine';
import { advance, type Progress, type SessionEvent } from './events';

/** Auto-approval gets this much longer. A request that outlasts it has been left to a person. */
export const AUTO_APPROVAL_MS = 5000;

/** By now, another replica that still holds the machine has sent the event, or has run out of attempts. */
const LEFT_TO_HOLDER_MS = 10 * 60_000;

export interface Occurrence {
  machine: Machine;
  session: SessionSummary;
  event: SessionEvent;
}

interface Followed {
  progress: Progress;
  /** Names what was last reported, or is about to be. */
  taken?: string;
  /** Whether that is another replica's to report, which may yet die first. */
  isLeftToHolder?: boolean;
  timer?: NodeJS.Timeout;
}

interface WatcherOptions {
  fleet: Pick<Fleet, 'listen' | 'listenToMachines'>;
  /** Those that were loaded from the database, with their last known sessions. */
  machines: Machine[];
  /** How long an event must stand: a half-drawn dialog, or a pause between two queued turns, does not. */
  delayMs: number;
  report(occurrence: Occurrence): void;
}

/** Turns the changes of every team's sessions into events. */
export class Watcher {
  readonly #machines = new Map<Machine, Map<string, Followed>>();
  readonly #teams = new Map<string, () => void>();
  readonly #stopListening: () => void;

  constructor(private readonly options: WatcherOptions) {
    for (const machine of options.machines) {
      const followed = this.#sessionsOf(machine);
      for (const session of machine.sessions.values()) {
        // Its event is reported again once the machine is back, in case the relay stopped before sending it.
        followed.set(session.id, { progress: advance(undefined, session, Date.now()) });
      }
    }
    this.#stopListening = options.fleet.listenToMachines((machine) => {
      if (machine.revoked) return this.#forget(machine);
      this.#sessionsOf(machine);
      if (machine.online) for (const id of machine.sessions.keys()) this.#update(machine, id);
    });
  }

  /** Whether the session is still in the state that the event tells of. */
  stands({ machine, session, event }: Occurrence): boolean {
    return this.#machines.get(machine)?.get(session.id)?.progress.event?.key === event.key;
  }

  close(): void {
    this.#stopListening();
    for (const stop of this.#teams.values()) stop();
    for (const machine of this.#machines.keys()) this.#forget(machine);
  }

  #sessionsOf(machine: Machine): Map<string, Followed> {
    if (!this.#teams.has(machine.teamId)) {
      const stop = this.options.fleet.listen(machine.teamId, (changed, sessionId) => {
        if (sessionId !== undefined && !changed.revoked) this.#update(changed, sessionId);
      });
      this.#teams.set(machine.teamId, stop);
    }
    const followed = this.#machines.get(machine) ?? new Map<string, Followed>();
    this.#machines.set(machine, followed);
    return followed;
  }

  #forget(machine: Machine): void {
    for (const { timer } of this.#machines.get(machine)?.values() ?? []) clearTimeout(timer);
    this.#machines.delete(machine);
  }

  #update(machine: Machine, sessionId: string): void {
    const all = this.#sessionsOf(machine);
    const known = all.get(sessionId);
    const session = machine.sessions.get(sessionId);
    if (!session) {
      clearTimeout(known?.timer);
      all.delete(sessionId);
      return;
    }
    const progress = advance(known?.progress, session, Date.now());
    const followed: Followed = Object.assign(known ?? {}, { progress });
    all.set(sessionId, followed);

    const { event } = progress;
    // A dialog that still waits is news to whoever is handed the session.
    const news = event?.type === 'needsYou' ? `${event.key} ${session.owner.id}` : event?.key;
    if (news === followed.taken && !(followed.isLeftToHolder && machine.isHeldHere)) return;
    clearTimeout(followed.timer);
    followed.taken = news;
    followed.isLeftToHolder = !machine.isHeldHere;
    if (!event) return;
    if (followed.isLeftToHolder) {
      followed.timer = setTimeout(() => {
        followed.isLeftToHolder = !machine.online;
      }, this.options.delayMs + LEFT_TO_HOLDER_MS);
      return;
    }
    const mayApproveItself = session.autoApproves && session.dialog?.kind === 'permission';
    followed.timer = setTimeout(
      () => {
        // Nobody could answer it now, and it may be gone by the time that the machine is back.
        if (event.type === 'needsYou' && !machine.online) followed.taken = undefined;
        else this.options.report({ machine, session: machine.sessions.get(sessionId) ?? session, event });
      },
      this.options.delayMs + (mayApproveItself ? AUTO_APPROVAL_MS : 0),
    );
  }
}

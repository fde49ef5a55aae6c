import { setTimeout as sleep } from 'node:timers/promises';
import { backoffMs } from '@drover/schemas/backoff';
import { DroverError, type Reason, reasonOf } from '@drover/schemas/errors';
import {
  type Assignment,
  type AssignmentState,
  isIndexUrl,
  type SourceContent,
} from '@drover/schemas/source';
import { requirePolicy } from '../config/policy';
import type { Sources } from './sources';
import { dropSource } from './state';

const RETRY = { firstMs: 4000, maxMs: 10 * 60_000 };
export const RELAY = { kind: 'user', id: 'relay', name: 'the team' } as const;

interface Job {
  assignment: Assignment;
  phase: AssignmentState['phase'];
  error: Reason | null;
  stop: AbortController;
}

/** Brings the machine in line with the complete set of sources that its team assigns, and keeps trying. */
export class Assignments {
  #wanted: Assignment[] | undefined;
  #jobs = new Map<string, Job>();
  #removing: Promise<void> = Promise.resolve();
  readonly #stopWatching: () => void;

  constructor(private readonly sources: Sources) {
    // Any change counts: a job may have met a policy that came and went between two looks at the file.
    this.#stopWatching = sources.options.config.watch(() => {
      if (this.#wanted) this.assign(this.#wanted);
    });
  }

  get jobs(): Omit<Job, 'stop'>[] {
    return [...this.#jobs.values()];
  }

  get states(): AssignmentState[] {
    const live = this.#live();
    return this.jobs.map(({ assignment: { sourceId }, phase, error }) => {
      return { sourceId, phase, error, commit: live.get(sourceId)?.commit ?? null };
    });
  }

  /** A fetch that is under way for an unchanged assignment carries on. One that failed is tried again at once. */
  assign(wanted: Assignment[]): void {
    this.#wanted = wanted;
    const before = this.#jobs;
    const live = this.#live();
    this.#jobs = new Map();
    if ([...live.keys()].some((id) => !this.#isWanted(id)))
      this.#removing = this.#removing.then(() => this.#removeUnwanted());
    for (const assignment of wanted) {
      const running = before.get(assignment.sourceId);
      if (
        running?.phase === 'fetching' &&
        JSON.stringify(running.assignment) === JSON.stringify(assignment)
      ) {
        before.delete(assignment.sourceId);
        this.#jobs.set(assignment.sourceId, running);
        continue;
      }
      // The job that this one replaces may be in the middle of a switch, so its outcome is not known yet.
      const isLive =
        running?.phase !== 'fetching' && live.get(assignment.sourceId)?.digest === assignment.digest;
      const job: Job = {
        assignment,
        phase: isLive ? 'live' : 'fetching',
        error: null,
        stop: new AbortController(),
      };
      this.#jobs.set(assignment.sourceId, job);
      if (!isLive) void this.#pursue(job);
    }
    for (const { assignment, phase, stop } of before.values()) {
      stop.abort(new DroverError('SOURCE_REVIEW_STALE', 'The team has assigned another version.'));
      if (phase === 'fetching' && !this.#isWanted(assignment.sourceId))
        this.#removing = this.#removing.then(() => this.#removeUnwanted());
    }
    this.sources.announce();
  }

  /** Takes an assigned version of an index from the relay, once the index itself has moved on. */
  async supply(content: SourceContent): Promise<void> {
    requirePolicy({ config: this.sources.options.config, caller: RELAY }, 'allowRemoteSources');
    const pin = this.#wanted?.find(({ url, commit }) => isIndexUrl(url) && commit === content.commit);
    if (!pin) throw new DroverError('SOURCE_NOT_FOUND', 'No index with that version is assigned.');
    await this.sources.fetcher.accept(pin, content);
    if (this.#wanted) this.assign(this.#wanted);
  }

  close(): void {
    this.#stopWatching();
    for (const { stop } of this.#jobs.values()) stop.abort();
  }

  #isWanted(teamSourceId: string): boolean {
    return this.#wanted?.some(({ sourceId }) => sourceId === teamSourceId) ?? true;
  }

  #live(): Map<string, { commit: string; digest: string }> {
    try {
      const { sources } = this.sources.store.state;
      return new Map(
        sources.flatMap(({ teamSourceId, history }) => (teamSourceId ? [[teamSourceId, history[0]]] : [])),
      );
    } catch {
      // Nothing is loaded from an unreadable state, and each job reports it.
      return new Map();
    }
  }

  async #removeUnwanted(): Promise<void> {
    const { config, log } = this.sources.options;
    if (!config.current.policy.allowRemoteSources) return;
    await this.sources
      .update((state) => {
        for (const { name, teamSourceId } of state.sources) {
          if (teamSourceId && !this.#isWanted(teamSourceId)) dropSource(state, name);
        }
      })
      .catch((error) => log.error("The team's old sources could not be removed", error));
    // One may have been assigned again just as it went.
    const live = this.#live();
    const isLost = ({ phase, assignment }: Job) => phase === 'live' && !live.has(assignment.sourceId);
    if (this.#wanted && [...this.#jobs.values()].some(isLost)) this.assign(this.#wanted);
  }

  async #pursue(job: Job): Promise<void> {
    const { signal } = job.stop;
    const become = (phase: Job['phase'], error: Reason | null = null) => {
      Object.assign(job, { phase, error });
      this.sources.announce();
    };
    for (let attempt = 0; !signal.aborted; attempt++) {
      try {
        await this.#install(job.assignment, signal);
        return become('live');
      } catch (error) {
        if (signal.aborted) return;
        const reason = reasonOf(this.sources.fetcher.report(error));
        if (reason.code === 'POLICY_FORBIDS') return become('refused', reason);
        become('failed', reason);
      }
      await sleep(backoffMs(attempt, RETRY), undefined, { signal, ref: false }).then(
        () => become('fetching'),
        () => undefined,
      );
    }
  }

  async #install({ sourceId, ...approval }: Assignment, signal: AbortSignal): Promise<void> {
    const { sources } = this;
    const approved = { ...approval, teamSourceId: sourceId, approvedBy: RELAY.name };
    const stillWanted = () => {
      signal.throwIfAborted();
      requirePolicy({ config: sources.options.config, caller: RELAY }, 'allowRemoteSources');
    };
    // A source that is on its way out may hold this one's name.
    await this.#removing;
    stillWanted();
    sources.placeFor(approved);
    await sources.goLive(approved, await sources.fetcher.obtain(approved, signal), stillWanted);
  }
}

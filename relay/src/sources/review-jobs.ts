import type { ReviewState } from '@drover/schemas/source';
import type { Replica, Replicas } from '../replicas/replicas';
import type { Source } from './source';

const CUT_OFF: ReviewState = {
  phase: 'failed',
  error: { code: 'CONNECTION_LOST', message: 'The replica that was fetching it has gone. Review it again.' },
};

interface Told {
  teamId: string;
  /** Of two jobs for one source, the later stands. Its fraction is random, so there are no ties. */
  startedAt: number;
  /** Absent once there is nothing to show. */
  state?: ReviewState;
}

/** It has a `stop` on the replica that runs it, and a `from` on the others. */
type Job = Told & { stop?: AbortController; from?: Replica };

/** The latest review of each source, whichever replica began it. */
export class ReviewJobs {
  readonly #jobs = new Map<string, Job>();
  readonly #tell: (sourceId: string) => void;

  constructor(
    replicas: Replicas,
    private readonly changed: (teamId: string) => void,
  ) {
    this.#tell = replicas.addMirror<Told>('reviews', {
      keys: () => this.#jobs.keys(),
      read: (id) => {
        const job = this.#jobs.get(id);
        return job?.stop ? { teamId: job.teamId, startedAt: job.startedAt, state: job.state } : null;
      },
      take: (from, id, told) => {
        if (told && told.startedAt >= (this.#jobs.get(id)?.startedAt ?? 0))
          this.#replace(id, { ...told, from });
      },
      lost: (from) => {
        for (const [id, job] of this.#jobs) {
          const isUnderWay = job.state && job.state.phase !== 'failed' && job.state.phase !== 'upToDate';
          if (job.from === from && isUnderWay) this.#replace(id, { ...job, state: CUT_OFF });
        }
      },
    });
  }

  stateOf(sourceId: string): ReviewState | undefined {
    return this.#jobs.get(sourceId)?.state;
  }

  /** Stops the source's earlier job. `signal` aborts when a later one does the same to this. */
  begin({ id, teamId }: Source, first: ReviewState | undefined) {
    const startedAt = Math.max(Date.now(), (this.#jobs.get(id)?.startedAt ?? 0) + 1) + Math.random();
    const job = { teamId, startedAt, state: first, stop: new AbortController() };
    const { signal } = job.stop;
    this.#replace(id, job);
    this.#tell(id);
    const become = (state: ReviewState | undefined) => {
      if (signal.aborted) return;
      job.state = state;
      this.changed(teamId);
      this.#tell(id);
    };
    return { signal, become };
  }

  close(): void {
    for (const { stop } of this.#jobs.values()) stop?.abort();
  }

  #replace(sourceId: string, job: Job): void {
    this.#jobs.get(sourceId)?.stop?.abort();
    this.#jobs.set(sourceId, job);
    this.changed(job.teamId);
  }
}

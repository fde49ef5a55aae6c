import { DroverError, knownReason, type ReasonCode, reasonOf } from '@drover/schemas/errors';
import { FetchStep, type ReviewState, SOURCE_LIMITS } from '@drover/schemas/source';
import { checkTexts, digestOf } from '@drover/schemas/sources/digest';
import { buildReview } from '@drover/schemas/sources/review';
import type { Machine } from '../fleet/machine';
import { linkTo } from '../forwarding/route';
import type { Log } from '../log';
import type { Replicas } from '../replicas/replicas';
import { storable } from '../storable';
import { follow } from './follow';
import type { Registry } from './registry';
import { ReviewJobs } from './review-jobs';
import { type Source, standingVersions } from './source';

const TIMEOUT_MS = SOURCE_LIMITS.fetchMs + 60_000;
const MACHINES_TRIED = 5;
/** These say something of one machine, so another may do better. */
const TRY_ANOTHER: ReasonCode[] = [
  'POLICY_FORBIDS',
  'UNKNOWN_PROCEDURE',
  'MACHINE_OFFLINE',
  'SOURCE_AUTH_FAILED',
  'SOURCE_UNREACHABLE',
  'EXECUTABLE_NOT_FOUND',
  'CONFIG_INVALID',
];

type Fetched = Extract<FetchStep, { phase: 'ready' }>;

interface ReviewsOptions {
  registry: Registry;
  log: Log;
  replicas: Replicas;
  changed(teamId: string): void;
}

/** Has machines fetch sources for review. A finished review is stored as its source's pending version. */
export class Reviews {
  readonly #jobs: ReviewJobs;

  constructor(private readonly options: ReviewsOptions) {
    this.#jobs = new ReviewJobs(options.replicas, options.changed);
  }

  stateOf({ id, pending }: Source): ReviewState | null {
    const ready = pending && ({ phase: 'ready', commit: pending.commit, digest: pending.digest } as const);
    return this.#jobs.stateOf(id) ?? ready ?? null;
  }

  /** Takes the place of any review of the source that is under way. `machines` are tried in turn. */
  start(source: Source, machines: Machine[]): void {
    const { signal, become } = this.#jobs.begin(source, { phase: 'fetching', bytes: 0 });
    fetchOnAny(machines, { source, signal, onProgress: become })
      .then((fetched) => this.#keep(source, fetched, signal))
      .then(become, (err) => {
        if (!knownReason(err) && !signal.aborted) this.options.log.error({ err }, 'A review failed');
        become({ phase: 'failed', error: reasonOf(err) });
      });
  }

  forget(source: Source): void {
    this.#jobs.begin(source, undefined);
  }

  close(): void {
    this.#jobs.close();
  }

  async #keep(
    source: Source,
    { content, problems }: Fetched,
    signal: AbortSignal,
  ): Promise<ReviewState | undefined> {
    checkTexts(content);
    // Content that cannot be shown whole must not become approvable.
    await buildReview({ ...source, content, problems, base: undefined, machines: [] });
    const [sourceId, digest] = [source.id, digestOf(content)];
    let isLive = false;
    await this.options.registry.change(source, async (tx, current) => {
      signal.throwIfAborted();
      isLive = standingVersions(current)[0]?.digest === digest;
      await tx.sourceVersion.deleteMany({ where: { sourceId, approvedAt: null } });
      const data = {
        sourceId,
        commit: content.commit,
        digest,
        content: JSON.stringify(content),
        problems: storable(problems),
      };
      if (!isLive) await tx.sourceVersion.create({ data, select: { id: true } });
    });
    return isLive ? { phase: 'upToDate' } : undefined;
  }
}

interface Fetching {
  source: Source;
  signal: AbortSignal;
  onProgress(state: ReviewState): void;
}

function fetchOn(machine: Machine, { source: { url, ref }, signal, onProgress }: Fetching): Promise<Fetched> {
  let finish = () => {};
  return new Promise<Fetched>((resolve, reject) => {
    signal.throwIfAborted();
    const stop = follow(linkTo(machine), {
      path: 'fetchSource',
      input: { url, ref },
      schema: FetchStep,
      onValue: (step) => (step.phase === 'ready' ? resolve(step) : onProgress(step)),
      onEnd: (reason) => reject(DroverError.from(reason)),
    });
    const timer = setTimeout(
      reject,
      TIMEOUT_MS,
      new DroverError('TIMEOUT', 'The machine did not finish the fetch in time. Try again.'),
    );
    signal.addEventListener('abort', () => reject(signal.reason), { once: true });
    finish = () => {
      clearTimeout(timer);
      stop();
    };
  }).finally(() => finish());
}

async function fetchOnAny(machines: Machine[], fetching: Fetching): Promise<Fetched> {
  const failures: DroverError[] = [];
  for (const machine of machines.slice(0, MACHINES_TRIED)) {
    try {
      return await fetchOn(machine, fetching);
    } catch (error) {
      if (!(error instanceof DroverError && TRY_ANOTHER.includes(error.code))) throw error;
      failures.push(error);
    }
  }
  throw (
    failures.find(({ code }) => code.startsWith('SOURCE_')) ??
    failures[0] ??
    new DroverError(
      'MACHINE_OFFLINE',
      'A machine that the source is for must be online to fetch it. Start one, and review again.',
    )
  );
}

import { randomUUID } from 'node:crypto';
import { signatureOf } from '../providers/snapshot';
import { askModels } from './models';
import type { Findings } from './preflight';
import { ProbeQueue } from './queue';
import { askSignIn } from './sign-in';
import { askVersion, type Installation, type Subject } from './version';

/** How old a result gets before its sign-in is probed again. */
export const MAX_AGE_MS = 5 * 60_000;
/** Results that arrive together make one change of the listing. */
const GATHER_MS = 100;

/** One provider's probes, which run side by side. */
export interface Round {
  key: string;
  startedAt: number;
  installation: Promise<Installation>;
  models: Promise<string[]>;
  findings: Promise<Findings>;
}

/** The latest answers about one provider, which stand while newer ones are awaited. */
interface Known {
  /** It outlives the rest, because it chooses the spec of sessions that are running. */
  version: string | null;
  executable?: string;
  round?: Round;
  findings?: Findings;
}

/** Who wants a new answer, however recent the last one is. */
export type Occasion = 'launch' | 'detect';

function keyOf({ manifest, program: { args: _args, ...program }, executable }: Subject): string {
  const signature = signatureOf(executable) ?? randomUUID();
  return JSON.stringify([signature, program, manifest.versionCommand, manifest.readiness]);
}

/** By the wall clock, since a machine that has slept has old results too. */
const isRecent = (time: number) => Math.abs(Date.now() - time) < MAX_AGE_MS;

/** Probes providers' programs, and remembers what each said. The caller decides which may be probed. */
export class Checks {
  readonly #known = new Map<string, Known>();
  readonly #queue = new ProbeQueue();
  /** So that a launch never waits behind the daemon's own rounds. */
  readonly #launchQueue = new ProbeQueue();
  #gathering: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(private readonly changed: () => void) {}

  version(type: string): string | null {
    return this.#known.get(type)?.version ?? null;
  }

  /** Absent until the first probes of this program have finished. Without a subject, nothing has to run. */
  findings(type: string, subject: Subject | undefined): Findings | undefined {
    const known = this.#about(type, subject);
    const stands = subject || (known.findings && isRecent(known.findings.checkedAt));
    return stands ? known.findings : this.note(type);
  }

  /** Records that a provider was looked at just now, and had nothing that could be probed. */
  note(type: string): Findings {
    const findings = nothingRun();
    this.#about(type, undefined).findings = findings;
    return findings;
  }

  /** Starts a round, unless the last one is recent and was of this very program. */
  check(subject: Subject, occasion?: Occasion): Round {
    const known = this.#about(subject.manifest.type, subject);
    const key = keyOf(subject);
    const last = known.round?.key === key ? known.round : undefined;
    if (last && !occasion && isRecent(last.startedAt)) return last;

    const queue = occasion === 'launch' ? this.#launchQueue : this.#queue;
    const ask = queue.asker(subject.program, () => occasion !== undefined || known.round !== undefined);
    const hasAnswered = known.findings?.starts && !known.findings.wasCutShort;
    const kept = occasion !== 'detect' && hasAnswered ? last : undefined;
    const installation = kept?.installation ?? askVersion(subject, ask);
    // An agent may list its models only once it is signed in.
    const models = kept && known.findings?.models.length ? kept.models : askModels(subject, ask);
    const learn = (news: Partial<Known>) => {
      if (known.round !== round) return;
      Object.assign(known, news);
      this.announce();
    };
    const round: Round = {
      key,
      startedAt: Date.now(),
      models,
      installation: installation.then((found) => {
        if (found.version !== known.version) learn({ version: found.version });
        return found;
      }),
      findings: Promise.all([installation, askSignIn(subject, ask), models]).then(([found, signIn, ids]) => {
        const findings = { ...found, ...signIn, models: ids, checkedAt: Date.now() };
        learn({ findings });
        return findings;
      }),
    };
    known.round = round;
    return round;
  }

  /** Makes the next check ask again, since a wrapper script stays the same when its program is upgraded. */
  expire(): void {
    for (const known of this.#known.values()) {
      if (known.round) known.round.key = '';
      else known.findings = undefined;
    }
  }

  /** Also calls off the probes that have not begun. */
  forget(type: string): void {
    const known = this.#known.get(type);
    if (known) Object.assign(known, { round: undefined, findings: undefined });
  }

  announce(): void {
    if (!this.#closed) this.#gathering ??= setTimeout(() => this.flush(), GATHER_MS).unref();
  }

  /** Announces at once what is being gathered. */
  flush(): void {
    if (!this.#gathering) return;
    clearTimeout(this.#gathering);
    this.#gathering = undefined;
    this.changed();
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#gathering);
    this.#gathering = undefined;
    this.#queue.close();
    this.#launchQueue.close();
  }

  #about(type: string, subject: Subject | undefined): Known {
    const known = this.#known.get(type) ?? { version: null };
    this.#known.set(type, known);
    if (known.executable !== subject?.executable) this.forget(type);
    known.executable = subject?.executable;
    return known;
  }
}

const nothingRun = (): Findings => ({
  version: null,
  starts: true,
  authentication: 'unknown',
  models: [],
  checkedAt: Date.now(),
});

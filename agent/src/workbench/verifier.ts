import { join } from 'node:path';
import { MAX_VERIFICATION_MESSAGE, type Verification } from '@drover/schemas/provider';
import { clip } from '@drover/schemas/text';
import type { Home } from '../home';
import type { Log } from '../log';
import type { Entry } from '../providers/layers';
import type { Provider } from '../providers/root';
import { signatureOf } from '../providers/snapshot';
import type { Standing } from '../providers/standing';
import { castsIn } from './casts';
import { outcomesOf } from './outcomes';
import { type Outcome, unverified, verdictOf } from './verdict';

/** For a file that changed too recently to have a signature. */
const LOOK_AGAIN_MS = 100;

const CHECKING: Verification = { state: 'checking', message: 'Its recordings are being checked.' };

interface VerifierOptions {
  home: Home;
  log: Log;
  /** Asks an enabled provider's program for its version, unless that is known already. */
  probe(entry: Entry): Promise<unknown>;
  changed(): void;
}

interface Check {
  /** Stands for the specs and the recordings. */
  key: string;
  cancel: AbortController;
  outcomes?: Outcome[];
}

/** Says at once whether a provider is verified, from replays that it runs in the background, one at a time. */
export class Verifier {
  readonly #checks = new Map<string, Check>();
  /** For each type, the program that has last answered a probe. */
  readonly #probed = new Map<string, string>();
  #queue: Promise<void> = Promise.resolve();
  #lookAgain: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(private readonly options: VerifierOptions) {}

  of(entry: Entry, standing: Standing, version: string | null): Verification | undefined {
    const { provider } = entry;
    const { enabled, executable, choice } = standing;
    if (provider.category !== 'cli' || this.#closed) return undefined;
    if (!enabled) return unverified('It is disabled, so its program is not asked for its version.');
    if (provider.error || entry.conflict) return unverified('Its files cannot be used.');
    if (!executable) return unverified('Its program is not installed.');
    const casts = castsIn(provider.dir);
    if (casts.length === 0) return unverified('It has no recordings.');

    const outcomes = this.#outcomesOf(provider, casts);
    if (!this.#hasProbed(entry, executable) || !outcomes) return CHECKING;
    const { state, message } = verdictOf(outcomes, { version, spec: choice?.file });
    return { state, message: clip(message, MAX_VERIFICATION_MESSAGE) };
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#lookAgain);
    for (const { cancel } of this.#checks.values()) cancel.abort();
  }

  #hasProbed(entry: Entry, executable: string): boolean {
    const { type } = entry.provider;
    const program = this.#signature([executable]);
    if (program === undefined) return false;
    const answered = () => {
      if (this.#probed.get(type) === program) return;
      this.#probed.set(type, program);
      this.#announce();
    };
    this.options.probe(entry).then(answered, answered);
    return this.#probed.get(type) === program;
  }

  #outcomesOf(provider: Provider, casts: string[]): Outcome[] | undefined {
    const files = this.#signature(casts.map((file) => join(provider.dir, file)));
    if (files === undefined) return undefined;
    const key = JSON.stringify([files, provider.specs.map(({ file, range, text }) => [file, range, text])]);
    const last = this.#checks.get(provider.type);
    if (last?.key === key) return last.outcomes;
    last?.cancel.abort();
    const check: Check = { key, cancel: new AbortController() };
    this.#checks.set(provider.type, check);
    this.#queue = this.#queue.then(() => this.#run(check, provider, casts));
    return undefined;
  }

  async #run(check: Check, provider: Provider, casts: string[]): Promise<void> {
    const { home, log } = this.options;
    const { signal } = check.cancel;
    try {
      signal.throwIfAborted();
      check.outcomes = await outcomesOf(provider, { casts, home, signal });
    } catch (error) {
      if (signal.aborted) return;
      log.error(`The recordings of ${provider.type} could not be checked`, error);
      check.outcomes = [{ file: 'Its recordings', passed: false, fault: 'See the log of the machine.' }];
    }
    this.#announce();
  }

  #signature(paths: string[]): string | undefined {
    const signatures = paths.map(signatureOf);
    if (!signatures.includes(undefined)) return JSON.stringify([paths, signatures]);
    clearTimeout(this.#lookAgain);
    this.#lookAgain = setTimeout(() => this.#announce(), LOOK_AGAIN_MS).unref();
    return undefined;
  }

  #announce(): void {
    if (!this.#closed) this.options.changed();
  }
}

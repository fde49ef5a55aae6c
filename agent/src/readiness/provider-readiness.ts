import { setTimeout as sleep } from 'node:timers/promises';
import { DroverError } from '@drover/schemas/errors';
import type { ProviderDetection } from '@drover/schemas/provider';
import type { Readiness } from '@drover/schemas/readiness';
import { isEditorCategory } from '@drover/schemas/status';
import type { Config } from '../config/schema';
import type { EditorAccess } from '../editors/access';
import { Editors } from '../editors/editors';
import type { Log } from '../log';
import type { LaunchRequest } from '../providers/launch';
import type { Entry } from '../providers/layers';
import { rememberingFinder } from '../providers/program';
import { dependsOnVersion } from '../providers/specs';
import { type Circumstances, isEnabled, type Standing, standingOf } from '../providers/standing';
import { Checks } from './checks';
import { relearnLoginPath } from './login-path';
import { detectionOf, readinessFrom, refusalOf } from './preflight';

/** How long a listing or a launch waits for probes. Later answers arrive as changes. */
const PATIENCE_MS = 2000;

export const patiently = <T>(work: Promise<T>) =>
  Promise.race([work, sleep(PATIENCE_MS, undefined, { ref: false })]);

const isEditor = ({ provider }: Entry) => isEditorCategory(provider.category);

interface Options {
  log: Log;
  /** The config that the providers were loaded under. */
  config(): Config;
  entries(): Iterable<Entry>;
  changed(): void;
}

/** Decides when each declarative provider is probed, and gives the one result that every surface shows. */
export class ProviderReadiness {
  readonly checks: Checks;
  readonly #editors: Editors;
  /** For each type, what the log was last told. */
  readonly #logged = new Map<string, string>();

  constructor(private readonly options: Options) {
    this.checks = new Checks(options.changed);
    this.#editors = new Editors({
      ...options,
      standing: (entry) => this.#standingAlone(entry),
      version: (type) => this.checks.version(type),
      changed: () => this.checks.announce(),
    });
  }

  standing(entry: Entry, more: Partial<Circumstances> = {}): Standing {
    const alone = this.#standingAlone(entry, more);
    const isLookedFor = isEditor(entry) && (alone.enabled || more.detecting);
    return isLookedFor ? this.#editors.standing(entry, alone) : alone;
  }

  /** Nothing while the version that chooses its scripts is still being asked for, as after a restart. */
  editorAccess(entry: Entry | undefined, { mayGuess = false } = {}): EditorAccess | undefined {
    const access = this.#editors.accessOf(entry);
    if (!entry || mayGuess || access.editors.length === 0 || !dependsOnVersion(entry.provider.scripts))
      return access;
    const isKnown = (host: Entry) =>
      this.checks.findings(host.provider.type, this.#standingAlone(host).subject);
    return this.#editors.hostsOf(entry).every(isKnown) ? access : undefined;
  }

  /** For the listing. It runs nothing. */
  of({ provider }: Entry, standing: Standing): Readiness | undefined {
    if (!standing.enabled) return void this.checks.forget(provider.type);
    const findings = this.checks.findings(provider.type, standing.subject);
    const readiness = findings && readinessFrom(provider.manifest, standing, findings);
    if (readiness) this.#log(provider.type, readiness, standing);
    return readiness;
  }

  /** Resolves once an enabled provider's version is known, or known to be unknown. */
  async version(entry: Entry): Promise<void> {
    const { subject } = this.standing(entry);
    if (subject) await this.checks.check(subject).installation;
  }

  /** Probes the enabled providers whose results are missing or old, and waits a moment for them. */
  async keepFresh(entries: Iterable<Entry>): Promise<void> {
    const find = rememberingFinder();
    const rounds = [...entries]
      .filter(({ provider }) => isEnabled(provider, this.options.config()))
      .flatMap((entry) => this.standing(entry, { find }).subject ?? [])
      .map((subject) => this.checks.check(subject).findings);
    const looking = this.#editors.look([...this.options.entries()].filter(isEditor));
    await patiently(Promise.allSettled([...rounds, looking]));
  }

  /** Probes now, even a disabled provider. */
  async detect(entry: Entry): Promise<ProviderDetection> {
    await relearnLoginPath(this.options.log);
    if (isEditor(entry)) await this.#editors.look([entry]);
    const { type, manifest } = entry.provider;
    const { subject } = this.standing(entry, { detecting: true });
    const findings = subject ? await this.checks.check(subject, 'detect').findings : this.checks.note(type);
    if (!subject) this.checks.announce();
    const standing = this.standing(entry, { detecting: true, version: findings.version });
    const { program, executable = null } = standing;
    const lookup = program && { command: program.command, executable, path: program.searchPath };
    return { ...detectionOf(type, readinessFrom(manifest, standing, findings)), lookup };
  }

  /** Throws if a probe refuses the launch. An old refusal never counts: someone may have just signed in. */
  async clearLaunch(entry: Entry, { evenIfNotReady }: LaunchRequest): Promise<void> {
    const { specs, scripts, manifest } = entry.provider;
    if (isEditor(entry) && isEnabled(entry.provider, this.options.config())) {
      const hosts = dependsOnVersion(scripts) ? this.#editors.hostsOf(entry) : [];
      await Promise.all([this.#editors.look([entry]), ...hosts.map((host) => this.version(host))]);
    }
    const { subject } = this.standing(entry);
    if (!subject) return;
    const last = this.of(entry, this.standing(entry));
    const wasRefused = last?.launchable === false && last.state !== 'incompatible';
    const round = this.checks.check(subject, wasRefused ? 'launch' : undefined);
    if (dependsOnVersion(specs)) await round.installation;
    if (evenIfNotReady) return;
    const mayBeSignedOut = !last && manifest?.readiness?.signIn?.signedOut;
    const findings = wasRefused ? await round.findings : mayBeSignedOut && (await patiently(round.findings));
    const standing = this.standing(entry);
    if (!findings || standing.unavailable) return;
    const refusal = refusalOf(readinessFrom(manifest, standing, findings));
    if (refusal) throw DroverError.from(refusal);
  }

  #standingAlone(entry: Entry, more: Partial<Circumstances> = {}): Standing {
    const version = this.checks.version(entry.provider.type);
    return standingOf(entry, { config: this.options.config(), version, ...more });
  }

  /** Paths are private, so only the machine's own log says where a program was looked for. */
  #log(type: string, { reason_code: code }: Readiness, { program, executable }: Standing): void {
    const failure = code === 'PREFLIGHT_FAILED' ? 'does not start' : 'was not found';
    const hasFailed = program && (code === 'EXECUTABLE_NOT_FOUND' || code === 'PREFLIGHT_FAILED');
    const line = hasFailed
      ? `${type}: ${executable ?? program.command} ${failure}. The PATH is ${program.searchPath}`
      : '';
    if (line && this.#logged.get(type) !== line) this.options.log.warn(line);
    this.#logged.set(type, line);
  }
}

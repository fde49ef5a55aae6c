import { EventEmitter } from 'node:events';
import { DroverError, isDiskFull } from '@drover/schemas/errors';
import type { SessionDetail } from '@drover/schemas/session';
import { hasEnded, isEditorCategory } from '@drover/schemas/status';
import type { SessionUsage } from '@drover/schemas/usage';
import { watchValue } from '@drover/schemas/wire/feed';
import pLimit from 'p-limit';
import type { Chats } from '../chat/chats';
import type { Home } from '../home';
import type { Log } from '../log';
import type { ProviderCatalog } from '../providers/catalog';
import type { Registry } from '../sessions/registry';
import { AcpCounting } from './acp-counting';
import { Claims } from './claims';
import { Meter, type MeterOptions } from './meter';
import { Reports } from './reports';
import { countingSince } from './since';

/** How often a session at work is counted. */
const TICK_MS = 2000;
/** An idle one too, since its agent's helpers can work on in the background. */
const IDLE_TICKS = 15;
const PRUNE_MS = 60 * 60_000;
const COUNTS_AT_ONCE = 4;
const SILENT = AcpCounting.parse({ tokens: 'none', cost: 'none' });

interface UsageOptions {
  home: Home;
  log: Log;
  registry: Registry;
  providers: ProviderCatalog;
  chats: Chats;
}

interface Followed {
  /** As it was last heard of. */
  detail: SessionDetail;
  /** An ended session keeps none. */
  meter?: Meter;
  /** A count that has not begun. */
  next?: Promise<void>;
  isThorough?: boolean;
  /** What the last count failed with. */
  failure?: unknown;
}

const summary = ({ status, pid, title }: SessionDetail) => `${status} ${pid} ${title}`;

/** What each of this machine's sessions has used. It outlasts the sessions' removal. */
export class Usage {
  readonly #followed = new Map<string, Followed>();
  readonly #changes = new EventEmitter<{ change: [sessionId: string] }>().setMaxListeners(0);
  readonly #limit = pLimit(COUNTS_AT_ONCE);
  readonly #meterOptions: MeterOptions;
  readonly #stops: (() => void)[];
  #ticks = 0;
  #isClosed = false;

  private constructor(
    private readonly options: UsageOptions,
    private readonly reports: Reports,
    since: number,
  ) {
    const { home, registry, chats } = options;
    this.#meterOptions = {
      chats,
      reports,
      since,
      claims: new Claims(home.usage),
      declaredBy: (provider) => this.#declaredBy(provider),
      onReported: (id) => this.#changes.emit('change', id),
    };
    const timers = [setInterval(() => this.#tick(), TICK_MS), setInterval(() => this.#prune(), PRUNE_MS)];
    this.#stops = [
      registry.onChange((id) => this.#onChange(id)),
      chats.onLooked((id) => void this.#count(id)),
      ...timers.map((timer) => () => clearInterval(timer)),
    ];
    for (const timer of timers) timer.unref();
    for (const { detail } of registry.all) this.#onChange(detail.id);
    this.#prune();
  }

  static async open(options: UsageOptions): Promise<Usage> {
    const dir = options.home.usage;
    return new Usage(options, await Reports.open(dir), await countingSince(dir));
  }

  /** The latest revision of every session that is on record, by its id. */
  revisions(): Map<string, number> {
    return this.reports.revisions;
  }

  report(sessionId: string): Promise<SessionUsage | undefined> {
    return this.reports.read(sessionId);
  }

  /** Counts first, so that it holds all that the agent has written by now. */
  async get(sessionId: string): Promise<SessionUsage> {
    await this.options.chats.look(sessionId);
    await this.#count(sessionId, { isThorough: true });
    return this.#stored(sessionId);
  }

  async *watch(sessionId: string, signal?: AbortSignal): AsyncGenerator<SessionUsage> {
    await this.get(sessionId);
    const subscribe = (changed: () => void) => this.onChange((id) => id === sessionId && changed());
    yield* watchValue({ read: () => this.#stored(sessionId), subscribe }, signal);
  }

  /** Called once a new revision is on disk. */
  onChange(listener: (sessionId: string) => void): () => void {
    this.#changes.on('change', listener);
    return () => this.#changes.off('change', listener);
  }

  close(): void {
    this.#isClosed = true;
    for (const stop of this.#stops) stop();
  }

  async #stored(sessionId: string): Promise<SessionUsage> {
    const report = await this.report(sessionId);
    if (report) return report;
    this.options.registry.get(sessionId);
    const { failure } = this.#followed.get(sessionId) ?? {};
    if (isDiskFull(failure)) throw failure;
    throw new DroverError('INTERNAL', "The machine could not record the session's usage. Its log says why.");
  }

  #onChange(id: string): void {
    const detail = this.options.registry.find(id)?.detail;
    if (!detail) return void this.#followed.delete(id);
    const known = this.#followed.get(id);
    const before = known?.detail;
    const followed = Object.assign(known ?? {}, { detail });
    this.#followed.set(id, followed);
    if (before && summary(before) === summary(detail)) return;
    if (before && hasEnded(before.status) && !hasEnded(detail.status))
      this.#meterOf(followed).resumedAt = detail.statusSince;
    // The last count must follow the last look for its conversation, which a count that is waiting does not.
    if (known && hasEnded(detail.status)) known.next = undefined;
    void this.#count(id);
  }

  #tick(): void {
    const isForAll = ++this.#ticks % IDLE_TICKS === 0;
    for (const [id, { detail, failure }] of this.#followed) {
      const isAtWork = detail.status === 'generating' || detail.status === 'unknown';
      if (isAtWork || (isForAll && (failure || !hasEnded(detail.status)))) void this.#count(id);
    }
  }

  /** In the session's turn, so that a resume or a removal waits for the count that its end began. */
  async #count(id: string, { isThorough = false } = {}): Promise<void> {
    const { registry, log } = this.options;
    const followed = this.#followed.get(id);
    if (!followed) return;
    const count = async () => {
      const { detail, isThorough } = followed;
      Object.assign(followed, { next: undefined, isThorough: false });
      if (this.#isClosed || this.#followed.get(id) !== followed) return;
      try {
        await this.#meterOf(followed).count(detail, { isThorough });
        followed.failure = undefined;
      } catch (error) {
        if (!followed.failure) log.error(`Could not count the usage of session ${id}`, error);
        followed.failure = error;
      }
      if (hasEnded(followed.detail.status)) followed.meter = undefined;
    };
    followed.isThorough ||= isThorough;
    followed.next ??= registry.inTurn(id, () => this.#limit(count));
    await followed.next;
  }

  #meterOf(followed: Followed): Meter {
    followed.meter ??= new Meter(this.options.registry.folder(followed.detail.id), this.#meterOptions);
    return followed.meter;
  }

  #declaredBy({ type, category }: SessionDetail['provider']): AcpCounting | undefined {
    const { providers } = this.options;
    if (isEditorCategory(category)) return SILENT;
    if (category === 'adapter')
      return providers.adapters.known(type)?.capabilities?.usage === 'unsupported' ? SILENT : undefined;
    const manifest = providers.manifestOf(type);
    return manifest && AcpCounting.parse(manifest.acp?.usage ?? {});
  }

  #prune(): void {
    const { registry, log } = this.options;
    const pruning = this.reports.prune((id) => registry.find(id) !== undefined);
    pruning.catch((error) => log.error('Could not delete old usage reports', error));
  }
}

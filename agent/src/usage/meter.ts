import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { knownReason } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import type { SessionDetail } from '@drover/schemas/session';
import { hasEnded, hasTerminal } from '@drover/schemas/status';
import { clip } from '@drover/schemas/text';
import type { SessionUsage } from '@drover/schemas/usage';
import { readBinding } from '../chat/binding/record';
import type { Chats } from '../chat/chats';
import type { SessionFolder } from '../sessions/store';
import { type AcpCounting, counted, noteOn } from './acp-counting';
import type { Claims } from './claims';
import { Ledger } from './ledger';
import { type MeterState, readState, writeState } from './meter-state';
import type { Reports } from './reports';
import { type Tally, tally } from './tally';
import { Harvester } from './transcripts/harvester';

const TOO_OLD = 'The session began before this machine counted usage, so what it used then is not known.';

/** The same each time, so that a count which is cut short and begun again makes no second copy. */
const formerId = ({ sessionId, createdAt }: SessionUsage) =>
  createHash('sha256').update(`${sessionId} ${createdAt}`).digest('hex').slice(0, 24);

export interface MeterOptions {
  chats: Pick<Chats, 'historyOf' | 'sqlite'>;
  claims: Claims;
  reports: Reports;
  /** When this machine began to count. The host of an older session may keep no journal. */
  since: number;
  /** How a provider with no terminal counts, if it says. */
  declaredBy(provider: SessionDetail['provider']): AcpCounting | undefined;
  onReported(sessionId: string): void;
}

/** What a count could not do, and what its figures leave out. */
interface Outcome {
  /** Why there can be no figures, or no more. */
  obstacle?: string;
  caveat?: string;
  /** Whether there may be more to count even though the session has ended. */
  isUnfinished?: boolean;
}

/** Keeps one session's report up to date. It counts one at a time. */
export class Meter {
  /** When the session was last seen to be resumed. */
  resumedAt: number | undefined;
  readonly #ledger: Ledger;
  #harvester: Harvester | undefined;
  #state: MeterState | undefined;
  #savedState = '{}';
  #report: SessionUsage | undefined;
  #tallied: (Tally & { version: number; acp?: AcpCounting }) | undefined;

  constructor(
    private readonly folder: SessionFolder,
    private readonly options: MeterOptions,
  ) {
    this.#ledger = new Ledger(folder);
  }

  async count(detail: SessionDetail, { isThorough = false } = {}): Promise<void> {
    const state = this.#state ?? (await this.#load(detail));
    const endedAt = hasEnded(detail.status) ? detail.statusSince : undefined;
    if (endedAt !== undefined && state.endedAt === endedAt && this.#report?.endedAt === endedAt)
      return this.#publish(detail, this.#report);
    if (state.stoppedAt !== undefined && state.stoppedAt !== endedAt) {
      // Between two runs, its conversation may have been carried on elsewhere.
      if (state.transcript) state.transcript.from = Math.max(state.stoppedAt, this.resumedAt ?? 0);
      state.endedAt = undefined;
    }
    state.stoppedAt = endedAt;

    await this.#ledger.catchUp();
    const outcome = hasTerminal(detail)
      ? await this.#harvest(detail, state, {
          until: endedAt,
          isThorough: isThorough || endedAt !== undefined,
        })
      : this.#follow(detail, state);
    const { totals, slices, note: leftOut } = this.#tally(state);
    const silence = `${detail.provider.name} ${endedAt ? 'reported no usage' : 'has reported no usage yet'}.`;
    const notes =
      slices.length === 0
        ? [outcome.obstacle ?? this.#ledger.note ?? silence]
        : [outcome.obstacle, this.#ledger.note, leftOut, outcome.caveat];
    const note = clip(notes.filter(Boolean).join(' '), LIMITS.reasonLength) || undefined;
    await this.#publish(detail, { endedAt, totals, slices, note });

    if (!outcome.isUnfinished) state.endedAt = endedAt;
    if (JSON.stringify(state) !== this.#savedState) await writeState(this.folder, state);
    this.#savedState = JSON.stringify(state);
  }

  async #load({ id, createdAt }: SessionDetail): Promise<MeterState> {
    const { reports, onReported } = this.options;
    const [state, report] = await Promise.all([readState(this.folder), reports.read(id)]);
    // People can choose ids, so a removed session may have had this one. What it used must not be lost.
    if (report && report.createdAt !== createdAt)
      onReported((await reports.write({ ...report, sessionId: formerId(report) })).sessionId);
    else this.#report = report;
    this.#savedState = JSON.stringify(state);
    this.#state = state;
    return state;
  }

  /** For a session whose driver writes the journal. */
  #follow({ provider, createdAt }: SessionDetail, state: MeterState): Outcome {
    const { declaredBy, since } = this.options;
    state.acp ??= declaredBy(provider);
    if (state.acp?.tokens === 'none' && state.acp.cost === 'none')
      return { obstacle: `${provider.name} does not report usage.` };
    return { obstacle: createdAt < since ? TOO_OLD : undefined, caveat: state.acp && noteOn(state.acp) };
  }

  async #harvest(
    detail: SessionDetail,
    state: MeterState,
    extent: { until?: number; isThorough: boolean },
  ): Promise<Outcome> {
    const { chats, claims } = this.options;
    const { name } = detail.provider;
    const history = chats.historyOf(detail);
    const usage = history?.source.usage;
    if (!usage) {
      if (!state.transcript) return { obstacle: `${name} keeps no record of usage that Drover can read.` };
      return { obstacle: 'Its provider no longer says where usage is recorded.', isUnfinished: true };
    }
    // Some agents record whole seconds.
    state.transcript ??= { from: detail.createdAt - (detail.createdAt % 1000), files: {} };
    const { conversation, inDoubt, endedAt } = await readBinding(this.folder);
    const outcome = {
      obstacle: inDoubt
        ? `Drover cannot tell which of ${name}'s conversations is this session's.`
        : undefined,
      caveat: usage.note,
      isUnfinished: endedAt !== extent.until,
    };
    if (!conversation) return outcome;
    const owner = `${detail.id} ${detail.createdAt}`;
    this.#harvester ??= new Harvester({ owner, ledger: this.#ledger, claims, sqlite: chats.sqlite });
    try {
      const idleSince = detail.status === 'idle' ? detail.statusSince : undefined;
      await this.#harvester.run(state.transcript, { history, usage, conversation, idleSince, ...extent });
      return outcome;
    } catch (error) {
      const reason = knownReason(error);
      if (!reason) throw error;
      return { ...outcome, obstacle: `Some usage may be missing. ${reason.message}`, isUnfinished: true };
    }
  }

  #tally({ acp }: MeterState): Tally {
    const { events, version } = this.#ledger;
    if (this.#tallied?.version !== version || this.#tallied.acp !== acp)
      this.#tallied = { version, acp, ...tally(counted(events.values(), acp)) };
    return this.#tallied;
  }

  async #publish(
    { id: sessionId, title, provider, owner, createdAt }: SessionDetail,
    { endedAt, totals, slices, note }: Pick<SessionUsage, 'endedAt' | 'totals' | 'slices' | 'note'>,
  ): Promise<void> {
    const content = {
      ...{ sessionId, title, provider: { type: provider.type, name: provider.name }, owner, createdAt },
      ...(endedAt !== undefined && { endedAt }),
      ...{ totals, slices },
      ...(note !== undefined && { note }),
    };
    if (isDeepStrictEqual(this.#report, { ...content, revision: this.#report?.revision })) return;
    this.#report = await this.options.reports.write(content);
    this.options.onReported(sessionId);
  }
}

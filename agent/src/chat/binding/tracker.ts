import type { SessionDetail } from '@drover/schemas/session';
import { hasEnded } from '@drover/schemas/status';
import type { SessionFolder } from '../../sessions/store';
import { type Clue, cluesOf, TIE_MS, type Turn } from './clues';
import { type History, namedByProcesses } from './process-evidence';
import { type Binding, readBinding, writeBinding } from './record';
import { type Rival, type Verdict, weigh } from './weigh';

const TURNS_KEPT = 5;
const SCREENS_KEPT = 6;

/** Gathers the evidence of which conversation is one session's, and keeps the answer in its folder. */
export class Tracker {
  binding: Binding = {};
  /** Set while a match waits to see whether another turns up. */
  isWaiting = false;
  #stored: string | undefined;
  #turns: Turn[] = [];
  #launch: { pid: number; id?: string } | undefined;

  constructor(
    private detail: SessionDetail,
    private readonly folder: SessionFolder,
  ) {}

  get clues(): Clue[] {
    return cluesOf(this.detail.messages, this.#turns);
  }

  /** Returns whether the change could be evidence. */
  note(detail: SessionDetail): boolean {
    const before = this.detail;
    this.detail = detail;
    if (before.status === 'idle' && detail.status === 'generating')
      this.#turns = [...this.#turns, { at: detail.statusSince, screens: [] }].slice(-TURNS_KEPT);
    const summary = ({ pid, status, messages }: SessionDetail) =>
      `${pid} ${status} ${messages.findLast(({ state }) => state !== 'queued')?.id}`;
    return summary(before) !== summary(detail);
  }

  /** Reads what is stored, once for each run of the session. */
  async load(): Promise<void> {
    const { pid } = this.detail;
    if (this.#launch?.pid === pid) return;
    const [record, stored] = await Promise.all([this.folder.readRecord(), readBinding(this.folder)]);
    if (!this.#launch) this.binding = stored;
    this.#launch = { pid, id: record?.launch.agentSessionId };
  }

  async asRivalIn(cwd: string): Promise<Rival> {
    await this.load();
    const { conversation } = this.binding;
    const launchId = conversation ? undefined : this.#launch?.id;
    const clues = this.detail.cwd === cwd ? this.clues : [];
    return { clues, conversation, launchId, isLive: !hasEnded(this.detail.status) };
  }

  async update(history: History, rivals: () => Promise<Rival[]>): Promise<void> {
    await this.load();
    const { status, statusSince } = this.detail;
    const verdict = await this.#decide(history, rivals);
    this.isWaiting = verdict === 'too early';
    const binding = {
      conversation: typeof verdict === 'object' ? verdict.conversation : this.binding.conversation,
      inDoubt: verdict === 'in doubt' || undefined,
      endedAt: hasEnded(status) ? statusSince : undefined,
    };
    this.binding = binding;
    if (JSON.stringify(binding) !== this.#stored) await writeBinding(this.folder, binding);
    this.#stored = JSON.stringify(binding);
  }

  async #decide(history: History, rivals: () => Promise<Rival[]>): Promise<Verdict> {
    const { store } = history;
    const { status, statusSince, createdAt } = this.detail;
    const named = hasEnded(status) ? undefined : await namedByProcesses(this.detail, history);
    if (named && 'conversation' in named) return named;
    if (named) {
      const { conversation: known } = this.binding;
      const conversation = known?.id === named.id ? known : await store.byId(named.id);
      return conversation ? { conversation } : 'no trace';
    }

    const launchId = this.#launch?.id;
    if (launchId !== undefined) this.binding.conversation ??= await store.byId(launchId);
    await this.#captureScreen();
    const { clues } = this;
    if (clues.length === 0) return 'no trace';
    const current = this.binding.conversation;
    const hasRecorded = (clue: Clue, firstSeen: number) =>
      hasEnded(status) ||
      ((status === 'idle' || status === 'approval') && statusSince > clue.at) ||
      Date.now() > firstSeen + TIE_MS;
    return weigh({ store, since: createdAt, clues, current, rivals: await rivals(), hasRecorded });
  }

  async #captureScreen(): Promise<void> {
    const turn = this.#turns.at(-1);
    if (!turn || turn.screens.length >= SCREENS_KEPT || Date.now() > turn.at + 3 * TIE_MS) return;
    const text = (await this.folder.readScreen())?.text;
    if (text && text !== turn.screens.at(-1)) turn.screens.push(text);
  }
}

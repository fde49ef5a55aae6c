import { DAY_MS } from '@drover/schemas/duration';
import { type Reason, reasonOf } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import { createStore } from 'zustand';
import type { Shelf } from '../browser/storage';
import { untilConfirmed } from '../relay/retry';

export const ANSWER_KEPT_MS = DAY_MS;
const CONFIRMED_REMEMBERED = 100;
const TOO_OLD: Reason = { code: 'TIMEOUT', message: 'The session could not be reached for a day.' };

export interface DialogAddress {
  machineId: string;
  sessionId: string;
  dialogId: string;
}

export interface Choice extends DialogAddress {
  optionId: string;
  instruction?: string;
  /** To say which answer was refused, wherever the person is by then. */
  sessionTitle: string;
}

export interface GivenAnswer extends Choice {
  answerId: string;
  givenAt: number;
}

export interface AnswerState extends GivenAnswer {
  waitingFor?: Reason;
  confirmed?: boolean;
}

export const dialogKey = ({ machineId, sessionId, dialogId }: DialogAddress) =>
  `${machineId}/${sessionId}/${dialogId}`;

interface Options {
  shelf: Pick<Shelf<GivenAnswer>, 'get' | 'set' | 'keys'>;
  send(answer: GivenAnswer): Promise<unknown>;
  onRefused(answer: GivenAnswer, reason: Reason): void;
}

/** One person's answers, repeated under one id until the machine confirms or refuses them. Their tabs share the shelf. */
export class PendingAnswers {
  /** By `dialogKey`. */
  readonly store = createStore<Record<string, AnswerState>>(() => ({}));
  readonly #trying = new Map<string, AbortController>();

  constructor(private readonly options: Options) {}

  /** Does nothing if the dialog has an answer already. */
  give(choice: Choice): void {
    const key = dialogKey(choice);
    if (this.store.getState()[key]) return;
    const answer = this.options.shelf.get(key) ?? { ...choice, answerId: newId(), givenAt: Date.now() };
    this.options.shelf.set(key, answer);
    void this.#deliver(key, answer);
  }

  cancel(key: string): void {
    this.options.shelf.set(key, undefined);
    this.shelfChanged(key);
  }

  resume(): void {
    for (const key of this.options.shelf.keys()) this.shelfChanged(key);
  }

  /** Follows another tab that gave, cancelled or settled an answer. */
  shelfChanged(key: string): void {
    const answer = this.options.shelf.get(key);
    const known = this.store.getState()[key];
    if (known?.confirmed || known?.answerId === answer?.answerId) return;
    this.#trying.get(key)?.abort();
    this.#show(key, undefined);
    if (answer) void this.#deliver(key, answer);
  }

  async #deliver(key: string, answer: GivenAnswer): Promise<void> {
    const { shelf, send, onRefused } = this.options;
    const trying = new AbortController();
    this.#trying.set(key, trying);
    this.#show(key, answer);
    const call = async () => {
      if (Date.now() - answer.givenAt > ANSWER_KEPT_MS) return TOO_OLD;
      await send(answer);
      return undefined;
    };
    const refusal = await untilConfirmed(call, {
      signal: trying.signal,
      onWaiting: (waitingFor) => this.#show(key, { ...answer, waitingFor }),
    }).catch(reasonOf);
    if (this.#trying.get(key) === trying) this.#trying.delete(key);
    if (trying.signal.aborted) return;
    shelf.set(key, undefined);
    this.#show(key, refusal ? undefined : { ...answer, confirmed: true });
    if (refusal) onRefused(answer, refusal);
  }

  #show(key: string, state: AnswerState | undefined): void {
    const others = Object.entries(this.store.getState()).filter(([other]) => other !== key);
    const kept = [
      ...others.filter(([, { confirmed }]) => confirmed).slice(-CONFIRMED_REMEMBERED),
      ...others.filter(([, { confirmed }]) => !confirmed),
    ];
    this.store.setState({ ...Object.fromEntries(kept), ...(state && { [key]: state }) }, true);
  }
}

import { type PermissionOptionKind, RequestError } from '@agentclientprotocol/sdk';
import { DroverError } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import { LIMITS } from '@drover/schemas/limits';
import type { ClosedDialog, Dialog } from '@drover/schemas/session';
import type { ClosedDialogs } from '../closed-dialogs';
import type { Answer } from '../driver';
import { oneLine } from './tool-calls';

const MAX_WAITING = 100;
const ANSWERS_REMEMBERED = 200;
/** An id that can be typed as a command's argument. */
const PLAIN_ID = /^\w[\w.:-]{0,63}$/;

export interface Choice {
  optionId: string;
  name: string;
  kind?: PermissionOptionKind;
}

export interface Question extends Pick<Dialog, 'kind' | 'title' | 'excerpt' | 'excerptIsDiff'> {
  choices: Choice[];
}

interface Waiting {
  dialog: Dialog;
  choices: Choice[];
  resolve(choice: Choice | undefined): void;
}

/** What waits for a person. An agent can ask several things at once, and they are shown one by one. */
export class Questions {
  readonly #waiting: Waiting[] = [];
  readonly #answered = new Set<string>();

  constructor(
    private readonly closed: ClosedDialogs,
    private readonly onChange: () => void,
  ) {}

  get open(): Dialog | undefined {
    const [first, ...others] = this.#waiting;
    return first && { ...first.dialog, ...(others.length > 0 && { queued: others.length }) };
  }

  /** The open dialog's option that allows just this action. Several of that kind are a choice for a person. */
  get allowOnce(): Dialog['options'][number] | undefined {
    const [first] = this.#waiting;
    const options = first?.dialog.options.filter((_, index) => first.choices[index]?.kind === 'allow_once');
    return options?.length === 1 ? options[0] : undefined;
  }

  /** Resolves to nothing if it is withdrawn. */
  ask({ choices, ...question }: Question, signal?: AbortSignal): Promise<Choice | undefined> {
    if (signal?.aborted || choices.length === 0 || this.#waiting.length >= MAX_WAITING)
      return Promise.resolve(undefined);
    const ids = new Set(choices.map(({ optionId }) => optionId).filter((id) => PLAIN_ID.test(id)));
    const options = choices.slice(0, LIMITS.dialogOptions).map(({ optionId, name, kind }, index) => ({
      id: ids.size === choices.length ? optionId : String(index + 1),
      label: oneLine(name || optionId, LIMITS.dialogOptionLength),
      ...(kind && { denies: kind.startsWith('reject') }),
    }));
    return new Promise((resolve) => {
      const waiting = {
        dialog: { ...question, id: newId(), options, openedAt: Date.now() },
        choices,
        resolve,
      };
      signal?.addEventListener('abort', () =>
        this.#close([waiting], signal.reason instanceof RequestError ? 'withdrawn' : 'ended'),
      );
      this.#waiting.push(waiting);
      this.onChange();
    });
  }

  async answer({ answerId, dialogId, optionId, by }: Answer): Promise<void> {
    if (this.#answered.has(answerId)) return;
    const [first] = this.#waiting;
    if (first?.dialog.id !== dialogId) throw this.closed.tooLate(dialogId);
    const ids = first.dialog.options.map(({ id }) => id);
    const choice = first.choices[ids.indexOf(optionId)];
    if (!choice)
      throw new DroverError(
        'OPTION_NOT_FOUND',
        `The dialog has no option "${optionId}". Use one of: ${ids.join(', ')}.`,
      );
    this.#answered.add(answerId);
    if (this.#answered.size > ANSWERS_REMEMBERED)
      this.#answered.delete(this.#answered.keys().next().value as string);
    first.dialog = { ...first.dialog, answered: { optionId, by } };
    first.resolve(choice);
    this.#close([first], 'answered');
  }

  closeAll(outcome: 'withdrawn' | 'ended'): void {
    this.#close([...this.#waiting], outcome);
  }

  #close(closing: Waiting[], outcome: ClosedDialog['outcome']): void {
    const [shown] = this.#waiting;
    const closed = closing.filter((each) => this.#waiting.includes(each));
    if (!shown || closed.length === 0) return;
    for (const waiting of closed) {
      this.#waiting.splice(this.#waiting.indexOf(waiting), 1);
      waiting.resolve(undefined);
    }
    const [next] = this.#waiting;
    if (shown !== next) {
      this.closed.add(shown.dialog, outcome);
      if (next) next.dialog = { ...next.dialog, openedAt: Date.now() };
    }
    this.onChange();
  }
}

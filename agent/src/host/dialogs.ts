import { setTimeout as sleep } from 'node:timers/promises';
import { DroverError } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import type { Dialog } from '@drover/schemas/session';
import pLimit from 'p-limit';
import type { Reading } from '../spec/tracker';
import type { ClosedDialogs } from './closed-dialogs';
import type { Answer } from './driver';
import type { Keyboard } from './messages/keyboard';
import type { Program } from './program';

/** A dialog that still looks the same this long after its answer is offered again, under a new id. */
const REOFFER_MS = 3000;
/** A key pressed in the terminal this recently may have answered already, without the screen showing it. */
const KEY_EFFECT_MS = 300;
/** A dialog that goes this soon after a key was closed by it. A spec's holds can delay the news by seconds. */
const KEY_CLOSES_MS = 5000;
/** A dialog that turns into another this soon, or goes without having shown an option, was only half drawn. */
const DRAWING_MS = 500;
const SELECTION_TIMEOUT_MS = 3000;
const ANSWERS_REMEMBERED = 200;

type Seen = NonNullable<Reading['dialog']>;

interface DialogsOptions {
  program: Program;
  keyboard: Keyboard;
  closed: ClosedDialogs;
  onChange(): void;
}

interface Appearance {
  dialog: Dialog;
  fingerprint: string;
  /** The last options that it showed. They leave the screen before the dialog is known to have closed. */
  offered: Dialog['options'];
  seenAt: number;
  isRepeat: boolean;
}

/** Gives each appearance of a dialog an id, lets exactly one answer through to it, and notes how it ended. */
export class Dialogs {
  #open: Appearance | undefined;
  #interruptedAt = Number.NEGATIVE_INFINITY;
  #reoffer: NodeJS.Timeout | undefined;
  readonly #answers = new Map<string, Promise<void>>();
  readonly #inTurn = pLimit(1);

  constructor(private readonly options: DialogsOptions) {}

  get open(): Dialog | undefined {
    return this.#open?.dialog;
  }

  /** Whether the open dialog is one that an answer did not take down. */
  get isRepeat(): boolean {
    return this.#open?.isRepeat ?? false;
  }

  update(seen: Reading['dialog']): void {
    if (this.#open && this.#open.fingerprint !== seen?.fingerprint) this.#close(this.#open, seen);
    if (seen) this.#show(seen);
  }

  /** Call before interrupting the program, so that earlier keys are not taken for an answer. */
  noteInterrupt(): void {
    this.#interruptedAt = performance.now();
  }

  /** A repeated `answerId` gets the first attempt's result. */
  answer(answer: Answer): Promise<void> {
    const result = this.#answers.get(answer.answerId) ?? this.#inTurn(() => this.#press(answer));
    this.#answers.set(answer.answerId, result);
    if (this.#answers.size > ANSWERS_REMEMBERED)
      this.#answers.delete(this.#answers.keys().next().value as string);
    return result;
  }

  async #press({ dialogId, optionId, by }: Answer): Promise<void> {
    const { program, keyboard, closed, onChange } = this.options;
    // Without a look at the screen, which the first answer may have left half drawn.
    if (this.open?.id !== dialogId || this.open.answered) throw closed.tooLate(dialogId, this.open);
    const sinceKey = performance.now() - keyboard.lastKeyAt;
    if (sinceKey < KEY_EFFECT_MS) await sleep(KEY_EFFECT_MS - sinceKey);
    await program.read();
    this.#requireOpen(dialogId);
    const keysLeft = () => program.tracker.keysToAnswer(optionId);

    // An agent can miss an arrow, or move on meanwhile. The last key would then choose something else.
    const steps = keysLeft().slice(0, -1);
    if (steps.length > 0) {
      await program.press(steps);
      const isSelected = () => !!program.tracker.reading.dialog?.options.length && keysLeft().length === 1;
      await program.until(() => this.open?.id !== dialogId || isSelected(), SELECTION_TIMEOUT_MS);
      await program.read();
    }
    const dialog = this.#requireOpen(dialogId);
    const keys = keysLeft();
    if (keys.length > 1)
      throw new DroverError('DIALOG_STALE', 'The selection did not move to that option. Answer again.');

    dialog.answered = { optionId, by };
    this.#reoffer = setTimeout(() => this.#offerAgain(), REOFFER_MS).unref();
    await program.press(keys);
    onChange();
  }

  /** Throws unless, by the latest reading, that dialog still waits for an answer. */
  #requireOpen(dialogId: string): Dialog {
    const { program, closed, onChange } = this.options;
    this.update(program.tracker.reading.dialog);
    onChange();
    const dialog = this.open;
    if (dialog?.id !== dialogId || dialog.answered) throw closed.tooLate(dialogId, dialog);
    if (this.#isLeaving) throw closed.tooLate(dialogId);
    return dialog;
  }

  get #isLeaving(): boolean {
    return this.#open?.dialog.options.length === 0 && this.#open.offered.length > 0;
  }

  #show({ fingerprint, kind, title, excerpt, options }: Seen, isRepeat = false): void {
    const before = this.#open;
    const offered = options.length > 0 ? options : (before?.offered ?? []);
    const identity = before?.dialog ?? { id: newId(), openedAt: Date.now() };
    this.#open = {
      ...(before ?? { fingerprint, seenAt: performance.now(), isRepeat }),
      offered,
      dialog: { ...identity, kind, title, excerpt, options: before?.dialog.answered ? offered : options },
    };
  }

  #close({ dialog: last, offered, seenAt }: Appearance, next: Seen | undefined): void {
    const { program, keyboard, closed } = this.options;
    clearTimeout(this.#reoffer);
    this.#open = undefined;
    const dialog = { ...last, options: offered };
    const now = performance.now();
    const wasTyped = keyboard.lastKeyAt > Math.max(seenAt, this.#interruptedAt, now - KEY_CLOSES_MS);
    if (dialog.answered) closed.add(dialog, 'answered');
    else if (program.isStopping) closed.add(dialog, 'ended');
    else if (wasTyped) closed.add(dialog, 'terminal', { typedBy: keyboard.lastTypist });
    else if (program.hasExited) closed.add(dialog, 'ended');
    else if ((!next && offered.length > 0) || now - seenAt > DRAWING_MS) closed.add(dialog, 'withdrawn');
  }

  #offerAgain(): void {
    const { program, closed, onChange } = this.options;
    const seen = program.tracker.reading.dialog;
    if (program.hasExited || !this.#open || !seen) return;
    closed.add(this.#open.dialog, 'answered', { offeredAgain: true });
    this.#open = undefined;
    this.#show(seen, true);
    onChange();
  }
}

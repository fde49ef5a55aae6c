import { DroverError } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import type { EditorLink } from '../../editors/link';
import { type ChatReading, checked, Resolved } from '../../editors/results';
import type { Questions } from '../chat/questions';
import { describeSubject } from '../chat/tool-calls';
import type { Answer } from '../driver';
import type { Watcher } from './watcher';

/** A dialog that is still there this long after its answer is offered again. */
const CLOSES_WITHIN_MS = 3000;
const ALLOWS =
  /^\W*(?:always )?(?:yes|allow|approve|accept|run|proceed|continue|confirm|save|apply|trust|ok|retry)/i;

/** A script may go by this alone, so a button that is not known to allow is never called an approval. */
export const actionOf = (button: string) => (ALLOWS.test(button) ? 'approve' : 'reject');

/** The same words after another message are another dialog. */
const keyOf = (reading: ChatReading | undefined) =>
  reading?.activeModal?.buttons.length
    ? JSON.stringify([reading.activeModal, reading.messages?.length])
    : undefined;

/** Offers the dialog that an editor shows, and presses its buttons. */
export class EditorDialogs {
  #shown: { key: string; buttons: string[] } | undefined;
  #answered: { key: string; at: number } | undefined;

  constructor(private readonly parts: { link: EditorLink; watcher: Watcher; questions: Questions }) {}

  /** Call after each reading, with nothing if it failed. */
  take(reading: ChatReading | undefined): void {
    const { questions } = this.parts;
    const key = keyOf(reading);
    if (key === this.#shown?.key && questions.open) return;
    questions.closeAll('withdrawn');
    if (key !== this.#answered?.key) this.#answered = undefined;
    const isClosing = this.#answered && performance.now() - this.#answered.at < CLOSES_WITHIN_MS;
    if (!key || !reading?.activeModal || isClosing) return;

    const { message, buttons } = reading.activeModal;
    const [first = '', ...rest] = message.trim().split('\n');
    const fits = first !== '' && first.length <= LIMITS.dialogTitleLength;
    const subject = fits
      ? { title: first, input: rest.join('\n').trim() }
      : { title: 'The agent asks', input: message };
    this.#shown = { key, buttons };
    void questions.ask({
      kind: buttons.some((label) => ALLOWS.test(label)) ? 'permission' : 'choice',
      ...describeSubject(subject),
      choices: buttons.map((name, index) => ({ optionId: String(index + 1), name })),
    });
  }

  /** The dialog is read once more first, and counts as answered only once its button has been pressed. */
  answer(answer: Answer): Promise<void> {
    const { watcher, questions } = this.parts;
    return watcher.inTurn(async () => {
      if (questions.open?.id === answer.dialogId) await watcher.read();
      const { id, options = [] } = questions.open ?? {};
      const button = this.#shown?.buttons[options.findIndex((option) => option.id === answer.optionId)];
      if (this.#shown && id === answer.dialogId && button !== undefined) {
        await this.#press(button);
        this.#answered = { key: this.#shown.key, at: performance.now() };
        watcher.readSoon();
      }
      // This refuses what was not pressed, unless it is a repeat.
      await questions.answer(answer);
    });
  }

  async #press(button: string): Promise<void> {
    const params = { action: actionOf(button), button, buttonText: button };
    const { place, input, run } = await this.parts.link.prepare({ name: 'resolveAction', params });
    const { resolved, ok, success, found, x, y, error } = checked('resolveAction', Resolved, await run());
    if (resolved) return;
    if (found && x !== undefined && y !== undefined) return input.click(place, { x, y });
    if (resolved ?? ok ?? success) return;
    throw new DroverError(
      'AGENT_REFUSED',
      `The provider's script could not press that button. ${error ?? 'Answer in the editor.'}`,
    );
  }
}

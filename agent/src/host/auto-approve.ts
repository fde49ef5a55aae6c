import { AUTO_APPROVER } from '@drover/schemas/dialogs';
import { newId } from '@drover/schemas/ids';
import type { AutoApproval, Dialog } from '@drover/schemas/session';
import type { Log } from '../log';
import type { Launchable } from '../providers/launch';
import type { Dialogs } from './dialogs';

/** Agents ignore keys for a moment after a dialog opens, and may still be drawing it. */
const SETTLE_MS = 500;
const ANSWERS_SHOWN = 20;

/** Words that make an option refuse, or allow more than the one action. */
const NOT_ONCE =
  /\b(?:no|not|don.?t|never|deny|reject|cancel|always|all|every|any|again|session|remember|trust|permanent\w*|forever|auto\w*|bypass|switch|during|future|rest)\b/;

/** The option that allows just this action: a hint's word alone, or followed by no more than a key or a plain phrase. */
export function allowOnce(
  options: Dialog['options'],
  hints: string[],
): Dialog['options'][number] | undefined {
  const words = (text: string) =>
    text
      .toLowerCase()
      .replace(/\([^()]{1,12}\)\s*$/, '')
      .replace(/[\s,.!]+/g, ' ')
      .trim();
  const candidates = options.filter(({ label }) => !NOT_ONCE.test(label.toLowerCase()));
  const known = hints.map(words);
  const harmless = ['', 'once', 'this time', 'this once', 'it', ...known];
  for (const hint of known) {
    const option = candidates.find(({ label }) =>
      harmless.some((rest) => words(label) === `${hint} ${rest}`.trim()),
    );
    if (option) return option;
  }
  return undefined;
}

interface AutoApproverOptions {
  mode: Launchable['autoApprove'];
  dialogs: Pick<Dialogs, 'open' | 'answer'> & { isRepeat?: boolean };
  /** For an agent that says which option allows once, so that no label is read and no drawing awaited. */
  pick?(dialog: Dialog): Dialog['options'][number] | undefined;
  sessionId: string;
  log: Log;
  onChange(): void;
}

/** Answers permission requests, and no other dialog, in a session whose provider is set to. */
export class AutoApprover {
  #mode: Launchable['autoApprove'];
  #answers: AutoApproval['answers'] = [];
  #consideredId: string | undefined;

  constructor(private readonly options: AutoApproverOptions) {
    this.#mode = options.mode;
  }

  get state(): AutoApproval | undefined {
    return this.#mode && { mode: this.#mode.label, answers: this.#answers };
  }

  /** A mode that works through launch arguments lasts as long as the program, so it stays on show. */
  keepOnlyIf(modeId: string | null): void {
    if (this.#mode?.pressesButtons && this.#mode.modeId !== modeId) this.#mode = undefined;
  }

  /** Each dialog gets one attempt. If that does not take, a person has to answer. */
  consider(): void {
    const { dialogs, pick } = this.options;
    const dialog = dialogs.open;
    if (!this.#mode?.pressesButtons || dialog?.kind !== 'permission') return;
    if (dialog.id === this.#consideredId || dialogs.isRepeat) return;
    this.#consideredId = dialog.id;
    setTimeout(() => void this.#answer(dialog.id), pick ? 0 : SETTLE_MS);
  }

  async #answer(dialogId: string): Promise<void> {
    const { dialogs, pick, log, sessionId, onChange } = this.options;
    const dialog = dialogs.open;
    if (!this.#mode || dialog?.id !== dialogId) return;
    const option = pick ? pick(dialog) : allowOnce(dialog.options, this.#mode.positiveHints);
    if (!option) return;
    try {
      await dialogs.answer({ answerId: newId(), dialogId, optionId: option.id, by: AUTO_APPROVER });
    } catch (error) {
      return log.info(`Session ${sessionId} was not auto-approved: ${(error as Error).message}`);
    }
    const answer = { at: Date.now(), title: dialog.title, excerpt: dialog.excerpt, option: option.label };
    log.info(`Session ${sessionId} auto-approved ${JSON.stringify(answer)}`);
    this.#answers = [...this.#answers, answer].slice(-ANSWERS_SHOWN);
    onChange();
  }
}

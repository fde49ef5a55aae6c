import { setTimeout as sleep } from 'node:timers/promises';
import { DroverError } from '@drover/schemas/errors';
import type { Control, ImageInput, PickerChoice, SessionDetail } from '@drover/schemas/session';
import type { SessionFolder } from '../sessions/store';
import type { PickerAction, Control as SpecControl } from '../spec/types';
import type { Keyboard } from './messages/keyboard';
import type { Program } from './program';

const KINDS = { send_keys: 'keys', open_picker: 'picker', attach_image: 'image' } as const;
/** An agent takes Enter as part of a paste if it follows the text at once. */
const SUBMIT_GAP_MS = 200;
const PICKER_TIMEOUT_MS = 5000;
const PICKER_REST_MS = 100;
/** After this, a picker that nobody chose from no longer holds messages back by itself. */
const PICKER_ABANDONED_MS = 120_000;

/** spec@4 has no `interrupt_keys`, and gives those keys to a control of this name. */
const STOP_CONTROL = 'stop';

export type Choice = Pick<PickerChoice, 'id' | 'label'>;
type Action<T> = Extract<SpecControl['action'], { type: T }>;

/** What the spec's `notifications` say of the current state. */
export function noticeOf({ spec, tracker, hasExited }: Program): SessionDetail['notice'] {
  const { state, dialog } = tracker.reading;
  const notification = spec.notifications?.find(({ when_state }) => when_state === state.id);
  if (!notification || hasExited) return undefined;
  const body = (notification.body ?? '').replaceAll('{state.title}', () => dialog?.title ?? state.label);
  return { id: notification.id, title: notification.title, body };
}

interface ControlsOptions {
  program: Program;
  keyboard: Keyboard;
  folder: SessionFolder;
}

/** Runs the entries of a spec's control bar. */
export class Controls {
  #isTyping = false;
  #picker: { controlId: string; action: PickerAction; openedAt: number } | undefined;

  constructor(private readonly options: ControlsOptions) {}

  get visible(): Control[] {
    return this.#usable.map(({ id, label, action }) => ({ id, label, kind: KINDS[action.type] }));
  }

  /** A control's keys count only in the states that show it: at a prompt, Ctrl-C may end the program. */
  get interruptKeys(): string[] {
    const action = this.#usable.find(({ id }) => id === STOP_CONTROL)?.action;
    return this.options.program.spec.interrupt_keys ?? (action?.type === 'send_keys' ? [action.keys] : []);
  }

  /** A spec may have no state for its own picker, so the status cannot be relied on to keep messages out of it. */
  get isInUse(): boolean {
    const openedAt = this.#picker?.openedAt;
    if (this.#isTyping || openedAt === undefined) return this.#isTyping;
    return this.options.keyboard.lastKeyAt < openedAt && performance.now() - openedAt < PICKER_ABANDONED_MS;
  }

  async use(controlId: string): Promise<{ choices?: PickerChoice[] }> {
    const action = await this.#find(controlId);
    if (action.type === 'open_picker') return this.#typing(() => this.#openPicker(controlId, action));
    if (action.type !== 'send_keys') throw new DroverError('INVALID_INPUT', 'That control needs an image.');
    this.options.keyboard.interrupt();
    await this.options.program.press([action.keys]);
    return {};
  }

  async choose(controlId: string, choice: Choice | null): Promise<void> {
    const { program } = this.options;
    await program.read();
    const picker =
      this.#picker?.controlId === controlId ? program.tracker.readPicker(this.#picker.action) : undefined;
    const isOffered = picker?.choices.some(({ id, label }) => id === choice?.id && label === choice.label);
    if (choice && !isOffered)
      throw new DroverError('DIALOG_STALE', 'That menu has changed or closed. Open it again.');
    this.#picker = undefined;
    if (picker) await this.#typing(() => program.press(choice ? picker.keysToChoose(choice.id) : ['\x1b']));
  }

  async attachImage({ controlId, mediaType, base64 }: ImageInput): Promise<void> {
    const { program, folder } = this.options;
    const path = await folder.writeUpload(mediaType.replace('image/', ''), Buffer.from(base64, 'base64'));
    const action = await this.#find(controlId);
    if (action.type !== 'attach_image')
      throw new DroverError('INVALID_INPUT', 'That control takes no image.');
    await this.#typing(() => this.#typePath(action, path));
    await program.until(() => program.isQuietFor(PICKER_REST_MS), PICKER_TIMEOUT_MS);
  }

  get #usable(): SpecControl[] {
    const { spec, tracker, hasExited } = this.options.program;
    return (hasExited ? [] : (spec.control_bar ?? [])).filter(
      ({ visible_when_state: states, action }) =>
        (states?.includes(tracker.reading.state.id) ?? true) &&
        !(action.type === 'send_keys' && action.keys === ''),
    );
  }

  async #find(controlId: string): Promise<SpecControl['action']> {
    await this.options.program.read();
    const control = this.#usable.find(({ id }) => id === controlId);
    if (!control)
      throw new DroverError(
        'NOT_SUPPORTED',
        'That control cannot be used in the state that the session is in.',
      );
    return control.action;
  }

  async #typing<T>(type: () => Promise<T>): Promise<T> {
    if (this.#isTyping || this.options.keyboard.isHeld) {
      throw new DroverError(
        'NOT_SUPPORTED',
        'Something else is being typed into the session. Try again in a moment.',
      );
    }
    this.#isTyping = true;
    try {
      return await type();
    } finally {
      this.#isTyping = false;
    }
  }

  /** Types at the prompt, with a final newline as a key of its own. */
  async #enter(keys: string, { paste = false } = {}): Promise<void> {
    const { program, keyboard } = this.options;
    const [, text = '', submit = ''] = /^(.*?)([\r\n]*)$/s.exec(keys) ?? [];
    if (program.tracker.reading.dialog)
      throw new DroverError('NOT_SUPPORTED', 'Answer the open dialog first.');
    if (submit && keyboard.draft.isShowing) {
      throw new DroverError(
        'NOT_SUPPORTED',
        'A line is half typed in the terminal. Submit or clear it first.',
      );
    }
    await program.press([paste ? `\x1b[200~${text}\x1b[201~` : text]);
    if (!submit) return;
    await sleep(SUBMIT_GAP_MS);
    if ((await program.read()).dialog?.kind === 'permission') {
      throw new DroverError('NOT_SUPPORTED', 'A dialog opened meanwhile. Answer it first.');
    }
    await program.press([submit]);
  }

  #typePath(action: Action<'attach_image'>, path: string): Promise<void> {
    const { spec, screen } = this.options.program;
    this.options.keyboard.draft.noteAttachment();
    const paste =
      spec.send_message.posix_bracketed_paste_for_images && screen.terminal.modes.bracketedPasteMode;
    return this.#enter(
      action.keys_template.replaceAll('{path}', () => path),
      { paste },
    );
  }

  async #openPicker(controlId: string, action: PickerAction): Promise<{ choices: PickerChoice[] }> {
    const { program } = this.options;
    await this.#enter(action.trigger_keys);
    const printedBefore = program.screen.output.end;
    const read = () => program.tracker.readPicker(action)?.choices ?? [];
    const hasDrawn = () => program.screen.output.end > printedBefore && program.isQuietFor(PICKER_REST_MS);
    await program.until(() => hasDrawn() && read().length > 0, PICKER_TIMEOUT_MS);
    const choices = read();
    if (choices.length === 0)
      throw new DroverError('TIMEOUT', 'The menu did not open. Look at the terminal.');
    this.#picker = { controlId, action, openedAt: performance.now() };
    return { choices };
  }
}

import { isCursorHidden } from '../../screen/repaint';
import { cursorRow, screenText, textBeforeCursor } from '../../screen/text';
import type { Program } from '../program';

/** Keys this recent may not have been echoed yet. */
const ECHO_MS = 500;
const MAX_TRACKED_LENGTH = 4096;
const SAMPLE_LENGTH = 12;
/** Fewer characters, such as an answer's, could be on the screen by chance. */
const STRAY_SAMPLE_LENGTH = 4;

const KEYS = /\x1b\[200~[\s\S]*?(?:\x1b\[201~|$)|\x1b\[[0-?]*[ -/]*[@-~]|\x1bO.|\x1b\r|\x1b.?|[\s\S]/gu;
const ENDS_LINE = new Set(['\r', '\x03']);
/** Ctrl-J and Alt-Enter submit in some programs and break the line in others, as Enter does after a backslash. */
const MAY_BREAK_LINE = new Set(['\n', '\x1b\r']);
const BACKSPACES = new Set(['\x7f', '\b']);
const INTERRUPTS = new Set(['\x1b', '\x03']);
const POINTER = /^\x1b\[[<M]/;

const withoutLast = (text: string) => text.replace(/.$/su, '');

export const withoutSpaces = (text: string) => text.replace(/[\s│┃]+/g, '');

/** Whether the program's input has text in it. Undefined if its spec cannot tell, or not at this instant. */
export function inputHasText({ spec, tracker, isDrawing }: Program): boolean | undefined {
  if (isDrawing) return undefined;
  return spec.send_message.draft_when && tracker.holds(spec.send_message.draft_when);
}

/** What is in the program's input, to which a message must not be glued. */
export class Draft {
  #text = '';
  /** The end of what was typed at a dialog. What the dialog did not take has reached the input. */
  #stray = '';
  #typedAt = Number.NEGATIVE_INFINITY;
  /** The cursor's row before the first key. */
  #emptyRow: string | undefined;
  /** Whether a key such as Up, Tab or Home has changed the line in a way that cannot be followed. */
  #wasEdited = false;
  /** The same, but it outlasts a change of status: the text may then be after the cursor. */
  #mayHaveMoved = false;
  /** An agent may show pasted text as a placeholder, so a message that was not submitted is taken to be there. */
  #holdsMessage = false;
  /** Whether nobody has pressed a key since the last message, other than to interrupt it. */
  #isUntouched = false;
  /** An image's path is in the input, for the next message to go with. */
  #holdsAttachment = false;
  /** The end of what was last submitted, and the empty row that it was typed on. */
  #submitted: { tail: string; emptyRow?: string } | undefined;
  /** When the turn was interrupted, and whether the status has changed since. */
  #interrupt: { at: number; tookEffect: boolean } | undefined;

  constructor(private readonly program: Program) {}

  private get terminal() {
    return this.program.screen.terminal;
  }

  noteKeys(input: string): void {
    this.#typedAt = performance.now();
    for (const [key] of input.matchAll(KEYS)) {
      this.#emptyRow ??= cursorRow(this.terminal);
      if (INTERRUPTS.has(key)) this.noteInterrupt();
      else if (!POINTER.test(key)) this.#isUntouched = false;
      if (MAY_BREAK_LINE.has(key) || (key === '\r' && this.#text.endsWith('\\'))) {
        // It was submitted if the empty prompt comes back.
        this.#text = '';
        this.#holdsMessage = false;
        this.#wasEdited = true;
        continue;
      }
      if (key === '\r') this.#noteSubmission(this.#text);
      // Ctrl-U erases only what is before the cursor.
      if (ENDS_LINE.has(key) || (key === '\x15' && !this.#wasEdited)) this.clear();
      else if (key === '\x15') this.#holdsMessage = false;
      else if (BACKSPACES.has(key) && this.#text === '') this.#stray = withoutLast(this.#stray);
      else if (BACKSPACES.has(key)) this.#text = withoutLast(this.#text);
      else if (key === '\x17') this.#text = this.#text.trimEnd().replace(/\S+$/, '');
      else if (key.startsWith('\x1b[200~')) {
        this.#text += key.replace(/\x1b\[20[01]~/g, '');
        // It may show as a placeholder.
        this.#wasEdited = true;
      } else if (key >= ' ') this.#text += key;
      else if (!POINTER.test(key)) this.#wasEdited = true;
      this.#mayHaveMoved ||= this.#wasEdited;
      if (this.#text.length > 2 * MAX_TRACKED_LENGTH) this.#text = this.#text.slice(-MAX_TRACKED_LENGTH);
    }
  }

  /** Keys that a program took as commands, such as a pager's `q`, do not show and so are no draft. */
  get isShowing(): boolean {
    if (performance.now() - this.#typedAt < ECHO_MS) return true;
    if (this.program.isDrawing && this.program.spec.send_message.draft_when) return true;
    const hasText = this.#holdsAttachment ? undefined : inputHasText(this.program);
    if (hasText ?? (this.#holdsMessage || this.#wasPutBack || this.#strayShows)) return true;
    return (this.#wasEdited && cursorRow(this.terminal) !== this.#emptyRow) || this.#textShows;
  }

  /** Whether the input holds nothing but what is left of a message, so that no one's typing is lost with it. */
  get isLeftOver(): boolean {
    return this.#isUntouched && inputHasText(this.program) === true;
  }

  /** Some agents put an interrupted prompt back in their input, a moment after they stop. */
  get mayBePutBack(): boolean {
    return this.#interrupt !== undefined && performance.now() - this.#interrupt.at < ECHO_MS;
  }

  /** A message is being typed. It stays a draft until `clear`, or until someone submits or erases it. */
  noteMessage(text: string): void {
    this.#emptyRow = cursorRow(this.terminal);
    this.#noteSubmission(text);
    this.clear();
    this.#holdsMessage = true;
    this.#isUntouched = true;
  }

  noteAttachment(): void {
    this.#holdsAttachment = true;
    this.#isUntouched = false;
  }

  /** Keys that went to a dialog, unless it had closed by then. */
  noteAnswer(input: string): void {
    this.#typedAt = performance.now();
    this.#isUntouched = false;
    for (const [key] of input.matchAll(KEYS)) {
      if (ENDS_LINE.has(key)) this.#stray = '';
      else if (BACKSPACES.has(key)) this.#stray = withoutLast(this.#stray);
      else if (key >= ' ') this.#stray = (this.#stray + key).slice(-MAX_TRACKED_LENGTH);
    }
  }

  noteInterrupt(): void {
    this.#interrupt = { at: performance.now(), tookEffect: false };
  }

  /** The program has moved on, so its old prompt is nothing to compare with. Text typed ahead may still show. */
  noteStatusChange(): void {
    if (this.#interrupt?.tookEffect === false) this.#interrupt = { at: performance.now(), tookEffect: true };
    this.#forgetPrompt();
  }

  clear(): void {
    this.#text = '';
    this.#stray = '';
    this.#mayHaveMoved = false;
    this.#holdsMessage = false;
    this.#holdsAttachment = false;
    this.#forgetPrompt();
  }

  #forgetPrompt(): void {
    this.#emptyRow = undefined;
    this.#wasEdited = false;
  }

  #noteSubmission(text: string): void {
    this.#submitted = { tail: withoutSpaces(text).slice(-SAMPLE_LENGTH), emptyRow: this.#emptyRow };
    this.#interrupt = undefined;
  }

  get #wasPutBack(): boolean {
    const { tail, emptyRow } = this.#submitted ?? {};
    if (!this.#interrupt || !tail) return false;
    const row = cursorRow(this.terminal);
    return row !== '' && row !== emptyRow && withoutSpaces(textBeforeCursor(this.terminal)).endsWith(tail);
  }

  get #strayShows(): boolean {
    const { terminal } = this;
    const tail = withoutSpaces(this.#stray).slice(-STRAY_SAMPLE_LENGTH);
    if (isCursorHidden(terminal))
      return tail.length === STRAY_SAMPLE_LENGTH && withoutSpaces(screenText(terminal)).includes(tail);
    const lastKeys = this.#stray.slice(this.#stray.trimEnd().length - 1);
    return tail !== '' && textBeforeCursor(terminal).endsWith(lastKeys);
  }

  get #textShows(): boolean {
    const { terminal } = this;
    const typed = withoutSpaces(this.#text);
    if (typed === '') return false;
    const rowsTyped = Math.ceil(this.#text.length / terminal.cols) + (typed.length > SAMPLE_LENGTH ? 1 : 0);
    // A program that hides the cursor draws its own, which could be anywhere.
    const around = isCursorHidden(terminal)
      ? screenText(terminal)
      : textBeforeCursor(terminal).split('\n').slice(-rowsTyped).join('');
    const shown = withoutSpaces(this.#mayHaveMoved ? around + cursorRow(terminal) : around);
    return shown.includes(typed.slice(0, SAMPLE_LENGTH)) || shown.includes(typed.slice(-SAMPLE_LENGTH));
  }
}

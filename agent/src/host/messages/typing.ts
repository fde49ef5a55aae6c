import { setTimeout as sleep } from 'node:timers/promises';
import type { Message } from '@drover/schemas/session';
import { screenText } from '../../screen/text';
import { DROVER_FORMAT, type SendMessage, type Spec } from '../../spec/types';
import type { Program } from '../program';
import { inputHasText, withoutSpaces } from './draft';
import { writeLines } from './keys';
import { writePastes } from './paste';

export type Outcome = Pick<Message, 'state' | 'note'>;

/** From this length, unpasted text must show on screen before it is submitted. */
const LONG_MESSAGE = 512;
const ECHO_SAMPLE = 16;
const ECHO_REST_MS = 500;
const ECHO_TIMEOUT_MS = 20_000;
const PASTE_ECHO_TIMEOUT_MS = 2000;
const SUBMIT_GAP_MS = 200;
const RESUBMIT_MS = 350;
/** Longer, because here the program is seen to have the text and may only be slow. */
const INPUT_RESUBMIT_MS = 1500;
const INPUT_SUBMITS = 4;
const DEFAULT_SUBMITS = 14;
const REACTION_TIMEOUT_MS = 10_000;
/** An agent can stop drawing for a long while as it lays out a large message. */
const INTAKE_MS_PER_CHARACTER = 0.25;
/** The kernel drops the rest of a longer line when a program reads whole lines. */
const MAX_LINE_BYTES = process.platform === 'linux' ? 4095 : 1023;

const DIALOG_OPENED =
  'A dialog opened while the text was being typed, so it was not submitted. Check the terminal.';

const uncertain = (note: string): Outcome => ({ state: 'uncertain', note });

/** Control characters become their visible symbols, so that a message cannot press keys or end its own paste. */
export function asTypedText(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[\x00-\x08\x0b-\x1f]/g, (control) => String.fromCharCode(0x2400 + control.charCodeAt(0)))
    .replace(/[\x7f-\x9f]/g, '␡');
}

/** After a word such as `@name` or `dir\`, some agents take Enter to complete it or to break the line. */
export function withClosedEnd(text: string, { space_after = '' }: SendMessage): string {
  const lastWord = text.split(/\s/).at(-1) ?? '';
  return [...space_after].some((character) => lastWord.includes(character)) ? `${text} ` : text;
}

/** How long an agent needs before it takes Enter as a key, and not as the end of a paste. */
function submitGapMs(text: string, { $schema, send_message }: Spec, sendDelayMs: number): number {
  const ownMs = send_message.delay_ms_before_submit;
  const baseMs = $schema === DROVER_FORMAT ? (ownMs ?? SUBMIT_GAP_MS) : SUBMIT_GAP_MS;
  const newlines = text.split('\n').length - 1;
  const thousands = Math.floor(text.length / 1000);
  return Math.max(
    sendDelayMs,
    ownMs ?? 0,
    baseMs + Math.min(800, 80 * newlines) + Math.min(800, 200 * thousands),
  );
}

/** Why the text cannot arrive whole, if it cannot. */
export async function refuseToType(program: Program, text: string): Promise<Outcome | undefined> {
  const tooLong = text.split('\n').some((line) => Buffer.byteLength(line) > MAX_LINE_BYTES);
  if (!tooLong || !(await program.pty.readsWholeLines())) return undefined;
  const note = `This program reads lines of ${MAX_LINE_BYTES} bytes at most. Break the text into shorter lines.`;
  return { state: 'failed', note };
}

function hasEchoed(program: Program, text: string): boolean {
  if (!program.isQuietFor(ECHO_REST_MS)) return false;
  const { terminal } = program.screen;
  const typed = withoutSpaces(text);
  const shown = withoutSpaces(screenText(terminal));
  // The start of a text that is larger than the screen has scrolled off it.
  const tailOnly =
    program.spec.send_message.echo_confirm === 'tail' ||
    text.length / terminal.cols + text.split('\n').length >= terminal.rows;
  return (
    shown.includes(typed.slice(-ECHO_SAMPLE)) && (tailOnly || shown.includes(typed.slice(0, ECHO_SAMPLE)))
  );
}

/** Some agents swallow an Enter that follows long text, so it is repeated for as long as nothing starts. */
async function resubmitWhileIdle(
  program: Program,
  hasMovedOn: () => boolean,
  { everyMs, times }: { everyMs: number; times: number },
): Promise<void> {
  const { submit_key, max_submit_resends = times } = program.spec.send_message;
  for (let submits = 1; submits < max_submit_resends; submits++) {
    if ((await program.until(hasMovedOn, everyMs)) || program.hasExited) return;
    if ((await program.read()).status !== 'idle' || hasMovedOn()) return;
    await program.write(submit_key);
  }
}

interface TypingOptions {
  /** The provider's least wait before submitting. */
  sendDelayMs: number;
  /** Aborts when someone interrupts in the terminal. */
  signal: AbortSignal;
  onSubmitted(): void;
}

/** Types and submits one message. It is delivered once both are written and the program prints something. */
export async function typeMessage(program: Program, text: string, options: TypingOptions): Promise<Outcome> {
  const { signal } = options;
  const sending = program.spec.send_message;
  const pasted =
    program.screen.terminal.modes.bracketedPasteMode &&
    (sending.posix_bracketed_paste_text === true || /[\n\t]/.test(text));
  const seesInput = sending.draft_when !== undefined;
  const needsEcho = !pasted && !seesInput && text.length >= LONG_MESSAGE;
  const printsMore = () => {
    const { end } = program.screen.output;
    return () => program.screen.output.end > end;
  };

  const hasPrinted = printsMore();
  const written = await (pasted ? writePastes : writeLines)(program, text, signal);
  if (!written && program.tracker.reading.dialog) return uncertain(DIALOG_OPENED);
  if (!written) return uncertain('The program did not take all of the text. Check the terminal.');
  // A busy program reads the text late, and would find Enter right behind it.
  const isCutShort = () => signal.aborted || program.tracker.reading.dialog !== undefined;
  if (seesInput)
    await program.until(() => isCutShort() || inputHasText(program) === true, REACTION_TIMEOUT_MS);
  else if (pasted) await program.until(() => isCutShort() || hasPrinted(), PASTE_ECHO_TIMEOUT_MS);
  await sleep(submitGapMs(text, program.spec, options.sendDelayMs));
  if (needsEcho) await program.until(() => signal.aborted || hasEchoed(program, text), ECHO_TIMEOUT_MS);

  if (program.hasExited) return uncertain('The session ended while the text was being typed.');
  // Enter would answer the dialog.
  if ((await program.read()).status === 'approval') return uncertain(DIALOG_OPENED);
  if (signal.aborted)
    return uncertain('It was interrupted before it was submitted. Its text may still be in the terminal.');

  const wasInInput = inputHasText(program);
  const changesBefore = program.statusChanges;
  const hasReacted = printsMore();
  const hasMovedOn = () =>
    signal.aborted ||
    program.statusChanges !== changesBefore ||
    (wasInInput === true && inputHasText(program) === false);
  if (!(await program.write(sending.submit_key)))
    return uncertain('The program did not take the submit key.');
  if (needsEcho)
    await resubmitWhileIdle(program, hasMovedOn, { everyMs: RESUBMIT_MS, times: DEFAULT_SUBMITS });
  if (wasInInput) {
    // An Enter that has not been read yet must not be followed by one that lands in a menu.
    const mayRepeat = text.length >= LONG_MESSAGE || (await program.until(hasReacted, REACTION_TIMEOUT_MS));
    if (mayRepeat)
      await resubmitWhileIdle(program, hasMovedOn, { everyMs: INPUT_RESUBMIT_MS, times: INPUT_SUBMITS });
  }
  const intakeMs = REACTION_TIMEOUT_MS + text.length * INTAKE_MS_PER_CHARACTER;
  const wasTaken = !seesInput || (await program.until(hasMovedOn, intakeMs)) || program.hasExited;
  options.onSubmitted();
  if (!wasTaken) {
    return uncertain(`It was typed, but ${wasInInput ? 'is still' : 'never showed'} in the program's input.`);
  }
  return (await program.until(hasReacted, REACTION_TIMEOUT_MS))
    ? { state: 'delivered' }
    : uncertain('It was typed and submitted, but the program printed nothing.');
}

import { setTimeout as sleep } from 'node:timers/promises';
import { ownStatus } from '../../spec/graph';
import type { Program } from '../program';
import { inputHasText } from './draft';

/** After this many lines in a row that start nothing, the program is taken to be collecting them. */
const CALM_LINES = 20;
const LINE_REST_MS = 150;
/** Lines that are being collected go faster, and several at a time if there are more than this many steps. */
const COLLECTED_REST_MS = 20;
const COLLECTED_STEPS = 100;
const LINE_ECHO_TIMEOUT_MS = 3000;
const LINE_TIMEOUT_MS = 30_000;
const ERASE_ROUNDS = 50;
const ERASE_ROUND_MS = 100;

async function writeText(program: Program, text: string, signal: AbortSignal): Promise<boolean> {
  const paceMs = program.spec.send_message.delay_ms_per_char ?? 0;
  if (paceMs <= 0) return program.write(text);
  for (const character of text) {
    if (signal.aborted || program.tracker.reading.dialog || !(await program.write(character))) return false;
    await sleep(paceMs);
  }
  return true;
}

/** Without a paste, each newline may start something that asks a question, which the next line would answer. */
export async function writeLines(program: Program, text: string, signal: AbortSignal): Promise<boolean> {
  const { spec, screen, tracker } = program;
  if (!spec.states.some((state) => ownStatus(state) === 'approval')) return writeText(program, text, signal);
  const lines = text.split(/(?<=\n)/);
  const linesPerStep = Math.ceil(lines.length / COLLECTED_STEPS);
  const isBusy = () => tracker.reading.status === 'generating' && !spec.send_message.mid_generation_queue;
  let echoes = true;

  for (let calm = 0; ; ) {
    const isCollecting = calm >= CALM_LINES;
    const [changesBefore, printedBefore] = [program.statusChanges, screen.output.end];
    const step = lines.splice(0, isCollecting ? linesPerStep : 1).join('');
    if (!(await writeText(program, step, signal))) return false;
    if (lines.length === 0) return true;

    // Silence says nothing until the program has read the line.
    const hasPrinted = () => signal.aborted || screen.output.end > printedBefore;
    if (echoes) echoes = await program.until(hasPrinted, LINE_ECHO_TIMEOUT_MS);
    const restMs = isCollecting ? COLLECTED_REST_MS : LINE_REST_MS;
    await sleep(restMs);
    await program.until(() => signal.aborted || program.isQuietFor(restMs), restMs * 4);
    await program.read();
    await program.until(() => signal.aborted || !isBusy(), LINE_TIMEOUT_MS);
    if (signal.aborted || isBusy() || tracker.reading.dialog) return false;
    calm = program.statusChanges === changesBefore ? calm + 1 : 0;
  }
}

/** Presses the spec's `clear_keys` for as long as its input has text. */
export async function eraseInput(program: Program, signal: AbortSignal): Promise<void> {
  const keys = program.spec.send_message.clear_keys ?? [];
  for (let round = 0; keys.length > 0 && round < ERASE_ROUNDS; round++) {
    await program.drawn();
    if (signal.aborted || program.hasExited || program.tracker.refresh().status !== 'idle') return;
    if (inputHasText(program) === false) return;
    for (const key of keys) if (!(await program.write(key))) return;
    await sleep(ERASE_ROUND_MS);
  }
}

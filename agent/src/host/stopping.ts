import type { CliLaunchable } from '../providers/launch';
import type { Keyboard } from './messages/keyboard';
import type { Program } from './program';

const DEFAULT_GRACE_MS = 2000;
/** Whoever asked for the stop is waiting. */
const MAX_GRACE_MS = 10_000;
const SUBMIT_GAP_MS = 200;
/** Most agents leave only at a second Ctrl-C. */
const SECOND_INTERRUPT_MS = 300;

/** Resolves to whether the program was asked. */
async function askToLeave(
  program: Program,
  keyboard: Keyboard,
  stop: NonNullable<CliLaunchable['stop']>,
): Promise<boolean> {
  const hasExited = () => program.hasExited;
  if (stop.strategy === 'ctrl_c') {
    program.pty.write('\x03');
    if (!(await program.until(hasExited, SECOND_INTERRUPT_MS))) program.pty.write('\x03');
    return true;
  }
  // Anywhere but at an empty prompt, a command would answer a dialog or be submitted as part of a message.
  const atPrompt = () => program.tracker.refresh().status === 'idle';
  if (stop.strategy !== 'command' || !stop.command || !atPrompt()) return false;
  if (keyboard.draft.isShowing) return false;
  program.pty.write(stop.command);
  if (!(await program.until(hasExited, SUBMIT_GAP_MS)) && atPrompt())
    program.pty.write(program.spec.send_message.submit_key);
  return true;
}

/** Lets the program leave in its own way, if its provider names one, and then ends whatever is left of its tree. */
export async function stopProgram(
  program: Program,
  keyboard: Keyboard,
  stop: CliLaunchable['stop'],
): Promise<void> {
  if (program.hasExited) return;
  program.isStopping = true;
  const wasTyping = keyboard.isHeld;
  keyboard.interrupt();
  await program.tree.members();
  if (stop && !wasTyping && (await askToLeave(program, keyboard, stop))) {
    await program.until(() => program.hasExited, Math.min(stop.graceMs ?? DEFAULT_GRACE_MS, MAX_GRACE_MS));
  }
  await program.tree.end();
}

import { screenText } from '../../screen/text';
import type { Program } from '../program';

const PIECE_ECHO_TIMEOUT_MS = 10_000;

/** Halves the text until each piece fits. None is tiny, which an agent might take for a file's name. */
export function piecesOf(text: string, maxBytes: number): string[] {
  if (Buffer.byteLength(text) <= maxBytes) return [text];
  const middle = Math.floor(text.length / 2);
  // Agents trim the end of a paste.
  const visible = /\S(?=.{2})/gsu;
  visible.lastIndex = middle;
  const cut = visible.test(text) ? visible.lastIndex : middle;
  return [text.slice(0, cut), text.slice(cut)].flatMap((half) => piecesOf(half, maxBytes));
}

/** Resolves to whether all of the text was written. */
export async function writePastes(program: Program, text: string, signal: AbortSignal): Promise<boolean> {
  const pieces = piecesOf(text, program.spec.send_message.max_paste_bytes ?? Infinity);
  const paste = (piece: string) => program.write(`\x1b[200~${piece}\x1b[201~`);
  if (pieces.length === 1) return paste(text);

  const { terminal } = program.screen;
  for (const piece of pieces) {
    const before = screenText(terminal);
    if (!(await paste(piece))) return false;
    // Pastes that are read together count as one.
    await program.until(() => signal.aborted || screenText(terminal) !== before, PIECE_ECHO_TIMEOUT_MS);
    if (signal.aborted || (await program.read()).dialog) return false;
  }
  return true;
}

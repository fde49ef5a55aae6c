import { joinParts } from '@drover/schemas/chat';
import type { Message } from '@drover/schemas/session';
import type { Transcript } from '../transcript';

/** Prompts recorded within this of each other cannot be told apart by their times. */
export const TIE_MS = 5000;
/** How long after a prompt was given a busy agent may still record it. */
const LATEST_MS = 60_000;
/** A turn that begins this near to a delivery is that message's. */
const SAME_TURN_MS = 2000;
const MAX_CLUES = 5;
const MAX_PAGES = 10;
const SAMPLE_LENGTH = 20;
const GAP = /\n|\s{2,}/;

/** Something that a user said, as an agent recorded it. */
export interface Prompt {
  text: string;
  at?: number;
}

/** A prompt that a session is known to have been given. */
export interface Clue {
  at: number;
  /** No record of it can be older. */
  from: number;
  fits(text: string): boolean;
}

/** A turn that someone may have started by typing in the terminal, and the screens that followed. */
export interface Turn {
  at: number;
  screens: string[];
}

/** Agents trim, wrap and decorate what they are given. */
const essence = (text: string) => text.normalize().replace(/[\s\p{C}\u2400-\u259f]/gu, '');

/** With a space on both sides of each word. A short prompt is matched so, or "hi" would be found in "this". */
const spaced = (text: string) =>
  ` ${text.normalize().replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')} `.replace(/ +/g, ' ');

function messageClue({ preview, sentAt, settledAt = sentAt }: Message): Clue {
  const words = essence(preview.replace(/…$/, ''));
  // Some agents record whole seconds.
  const from = Math.floor(Math.max(sentAt, settledAt - TIE_MS) / 1000) * 1000;
  const fits = (text: string) =>
    words !== '' &&
    essence(text).includes(words) &&
    (words.length >= SAMPLE_LENGTH || spaced(text).includes(spaced(preview)));
  return { at: settledAt, from, fits };
}

function turnClue({ at, screens }: Turn): Clue {
  const shown = screens.map(essence);
  const fits = (text: string) => {
    const sample = essence(text).slice(0, SAMPLE_LENGTH);
    if (sample === '' || !shown.some((screen) => screen.includes(sample))) return false;
    if (sample.length === SAMPLE_LENGTH) return true;
    // A word or two can be anywhere on a screen, but a prompt is the last thing in its line or column.
    const ending = spaced(text.trim().split(GAP).at(-1) ?? '');
    return screens.some((screen) => screen.split(GAP).some((piece) => spaced(piece).endsWith(ending)));
  };
  return { at, from: at - TIE_MS, fits };
}

/** The newest first. */
export function cluesOf(messages: Message[], turns: Turn[]): Clue[] {
  const typed = messages
    .filter(({ state }) => state === 'delivered' || state === 'uncertain')
    .map(messageClue);
  const others = turns.filter((turn) => typed.every(({ at }) => Math.abs(at - turn.at) > SAME_TURN_MS));
  return [...typed, ...others.map(turnClue)].sort((a, b) => b.at - a.at).slice(0, MAX_CLUES);
}

/** When a conversation first recorded the clue's prompt, if it did. */
export function recordedAt(clue: Clue, prompts: Prompt[]): number | undefined {
  const times = prompts.map(({ text, at = clue.at }) => ({ text, at }));
  return times.find(({ text, at }) => at >= clue.from && at <= clue.at + LATEST_MS && clue.fits(text))?.at;
}

/** Oldest first. It reaches back to `since`, unless that is very far. */
export async function promptsOf(transcript: Transcript, since: number): Promise<Prompt[]> {
  let { parts, before } = await transcript.page();
  for (let pages = 1; before !== null && pages < MAX_PAGES && (parts[0]?.at ?? since) >= since; pages++) {
    const page = await transcript.page(before);
    [parts, before] = [page.parts.concat(parts), page.before];
  }
  return joinParts(parts).flatMap((part) => (part.kind === 'user' ? { text: part.text, at: part.at } : []));
}

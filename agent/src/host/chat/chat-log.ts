import { appendFileSync, statSync } from 'node:fs';
import { CHAT_LIMITS, type ChatPart, isText, joinParts } from '@drover/schemas/chat';
import { newId } from '@drover/schemas/ids';

const FORMAT = 1;
const COALESCE_MS = 50;
const MAX_PENDING_LENGTH = 1024 * 1024;
const MAX_FILE_BYTES = 1024 * 1024 * 1024;
/** Pieces that fit in a part even if every character takes two units. */
const TEXT_PIECES = new RegExp(`[^]{1,${CHAT_LIMITS.textLength / 2}}`, 'gu');

function withinLimit(part: ChatPart): ChatPart[] {
  if (!isText(part) || part.text.length <= CHAT_LIMITS.textLength) return [part];
  return [...part.text.matchAll(TEXT_PIECES)].map(([text], index) =>
    index === 0 ? { ...part, text } : { kind: part.kind, id: part.id, text },
  );
}

const lineOf = (json: object) => `${JSON.stringify(json)}\n`;

/** Appends a session's conversation to its file. Writes are synchronous, so an agent cannot outrun the disk. */
export class ChatLog {
  #pending: ChatPart[] = [];
  #pendingLength = 0;
  #timer: NodeJS.Timeout | undefined;
  #bytes: number;
  /** Whether the file may end in half a line. */
  #isTorn: boolean;

  constructor(
    private readonly path: string,
    private readonly onError: (error: unknown) => void,
    private readonly maxBytes = MAX_FILE_BYTES,
  ) {
    this.#bytes = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    this.#isTorn = this.#bytes > 0;
    this.#append(lineOf({ format: FORMAT }));
  }

  add(part: ChatPart): void {
    this.#pending.push({ at: Date.now(), ...part });
    this.#pendingLength += JSON.stringify(part).length;
    if (this.#pendingLength > MAX_PENDING_LENGTH) this.flush();
    else this.#timer ??= setTimeout(() => this.flush(), COALESCE_MS);
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#pendingLength = 0;
    const parts = joinParts(this.#pending.splice(0));
    if (parts.length === 0 || this.#bytes > this.maxBytes) return;
    this.#append(parts.flatMap(withinLimit).map(lineOf).join(''));
    if (this.#bytes <= this.maxBytes) return;
    const text =
      'This conversation has reached its size limit, and no more of it is kept. Start a new session.';
    this.#append(lineOf({ kind: 'system', id: newId(), at: Date.now(), text }));
  }

  #append(lines: string): void {
    try {
      appendFileSync(this.path, this.#isTorn ? `\n${lines}` : lines, { mode: 0o600 });
      this.#bytes += Buffer.byteLength(lines);
      this.#isTorn = false;
    } catch (error) {
      if (!this.#isTorn) this.onError(error);
      this.#isTorn = true;
    }
  }
}

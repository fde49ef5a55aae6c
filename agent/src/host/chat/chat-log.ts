import { closeSync, openSync, statSync, writeSync } from 'node:fs';
import { CHAT_LIMITS, type ChatPart, isText, joinParts } from '@drover/schemas/chat';
import { newId } from '@drover/schemas/ids';
import { RetryForRoom } from '../../local/retry-for-room';

const FORMAT = 1;
const COALESCE_MS = 50;
const MAX_PENDING_LENGTH = 1024 * 1024;
const MAX_FILE_BYTES = 1024 * 1024 * 1024;
/** How much waits in memory for room on the disk. */
const MAX_UNWRITTEN_BYTES = 8 * 1024 * 1024;
const LEFT_OUT = "Part of the conversation is missing here, because the machine's disk was full.";
const AT_LIMIT =
  'This conversation has reached its size limit, and no more of it is kept. Start a new session.';
/** Pieces that fit in a part even if every character takes two units. */
const TEXT_PIECES = new RegExp(`[^]{1,${CHAT_LIMITS.textLength / 2}}`, 'gu');

function withinLimit(part: ChatPart): ChatPart[] {
  if (!isText(part) || part.text.length <= CHAT_LIMITS.textLength) return [part];
  return [...part.text.matchAll(TEXT_PIECES)].map(([text], index) =>
    index === 0 ? { ...part, text } : { kind: part.kind, id: part.id, text },
  );
}

const lineOf = (json: object) => `${JSON.stringify(json)}\n`;
const remark = (text: string) => lineOf({ kind: 'system', id: newId(), at: Date.now(), text });

/** Appends a session's conversation to its file. Writes are synchronous, so an agent cannot outrun the disk. */
export class ChatLog {
  #pending: ChatPart[] = [];
  #pendingLength = 0;
  #timer: NodeJS.Timeout | undefined;
  #bytes: number;
  #unwritten = Buffer.alloc(0);
  #isLeavingOut = false;
  readonly #retry: RetryForRoom;

  constructor(
    private readonly path: string,
    onError: (error: unknown) => void,
    private readonly maxBytes = MAX_FILE_BYTES,
  ) {
    this.#bytes = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    this.#retry = new RetryForRoom({ again: () => this.#write(), onError });
    // An earlier run may have ended in half a line.
    this.#append((this.#bytes > 0 ? '\n' : '') + lineOf({ format: FORMAT }));
    this.#write();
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
    if (parts.length > 0 && this.#bytes <= this.maxBytes) {
      this.#append(parts.flatMap(withinLimit).map(lineOf).join(''));
      if (this.#bytes > this.maxBytes) this.#append(remark(AT_LIMIT));
    }
    this.#write();
  }

  #append(lines: string): void {
    const bytes = Buffer.from(lines);
    if (this.#isLeavingOut || this.#unwritten.length > MAX_UNWRITTEN_BYTES) {
      this.#isLeavingOut = true;
      return;
    }
    this.#bytes += bytes.length;
    this.#unwritten = Buffer.concat([this.#unwritten, bytes]);
  }

  /** A full disk takes part of a write, and the rest follows from that very byte. */
  #write(): void {
    if (this.#unwritten.length === 0) return;
    void this.#retry.attempt(() => {
      const file = openSync(this.path, 'a', 0o600);
      try {
        while (this.#unwritten.length > 0) {
          this.#unwritten = this.#unwritten.subarray(writeSync(file, this.#unwritten));
          if (this.#unwritten.length > 0 || !this.#isLeavingOut) continue;
          this.#isLeavingOut = false;
          this.#append(remark(LEFT_OUT));
        }
      } finally {
        closeSync(file);
      }
    });
  }
}

import { CHAT_LIMITS, type ChatPart, isText, joinParts } from '@drover/schemas/chat';
import { clip } from '@drover/schemas/text';

const LABEL_LENGTH = 1000;
const MAX_ITEMS = 200;

/** Cuts a part to the limits, so that a page always fits in one socket message. */
function bounded(part: ChatPart): ChatPart {
  let { clipped } = part;
  const cut = (text: string, length: number = CHAT_LIMITS.textLength) => {
    if (text.length > length) clipped = true;
    return clip(text, length);
  };
  const few = <T>(items: T[]) => {
    if (items.length > MAX_ITEMS) clipped = true;
    return items.slice(0, MAX_ITEMS);
  };

  const result = { ...part, id: clip(part.id, LABEL_LENGTH) };
  if (isText(result)) result.text = cut(result.text);
  else if (result.kind === 'plan') {
    result.steps = few(result.steps).map((step) => ({ ...step, text: cut(step.text, LABEL_LENGTH) }));
  } else {
    result.name &&= cut(result.name, LABEL_LENGTH);
    result.title &&= cut(result.title, LABEL_LENGTH);
    result.input &&= cut(result.input);
    result.output &&= cut(result.output);
    let room: number = CHAT_LIMITS.textLength;
    result.diffs &&= few(result.diffs).map((diff) => {
      const patch = cut(diff.patch, Math.max(room, 1));
      room -= patch.length;
      return { path: cut(diff.path, LABEL_LENGTH), patch };
    });
  }
  return clipped ? { ...result, clipped } : result;
}

/** Collects a page from its last part to its first. */
export class PageBuilder {
  readonly #parts: ChatPart[] = [];
  readonly #ids = new Set<string>();
  #bytes = 0;

  get isFull(): boolean {
    return this.#ids.size >= CHAT_LIMITS.pageParts || this.#bytes >= CHAT_LIMITS.pageBytes;
  }

  get parts(): ChatPart[] {
    return joinParts(this.#parts.toReversed());
  }

  /** Takes parts from the end of `parts` while there is room. Returns how many are left. */
  prepend(parts: ChatPart[]): number {
    let left = parts.length;
    for (const given of parts.toReversed()) {
      if (this.isFull) break;
      const part = bounded(given);
      this.#parts.push(part);
      this.#ids.add(part.id);
      this.#bytes += Buffer.byteLength(JSON.stringify(part));
      left--;
    }
    return left;
  }
}

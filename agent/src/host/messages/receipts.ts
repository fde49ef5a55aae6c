import { appendFile, readFile } from 'node:fs/promises';
import { Message } from '@drover/schemas/session';
import { replaceFile } from '../../local/replace-file';
import type { SessionFolder } from '../../sessions/store';

/** How far back a repeated id is recognised. Retries come within moments, or after one outage. */
export const IDS_REMEMBERED = 10_000;

/** A crash can cut the last line short, so each one starts with its own line break. */
const asLine = (message: Message) => `\n${JSON.stringify({ ...message, preview: '' })}`;

function parseLine(line: string): Message[] {
  try {
    return [Message.parse(JSON.parse(line))];
  } catch {
    return [];
  }
}

/** The settled messages that a session's record no longer lists, so that a resumed session still knows their ids. */
export class Receipts {
  readonly #path: string;
  #count = 0;
  #written: Promise<unknown> = Promise.resolve();

  constructor(folder: SessionFolder) {
    this.#path = folder.pathOf('receipts.jsonl');
  }

  /** Oldest first, and without their text. */
  async load(): Promise<Message[]> {
    const messages = (await readFile(this.#path, 'utf8').catch(() => '')).split('\n').flatMap(parseLine);
    this.#count = messages.length;
    return messages.slice(-IDS_REMEMBERED);
  }

  async add(messages: Message[]): Promise<void> {
    if (messages.length === 0) return;
    const written = this.#written.then(async () => {
      await appendFile(this.#path, messages.map(asLine).join(''), { mode: 0o600 });
      this.#count += messages.length;
      if (this.#count < 2 * IDS_REMEMBERED) return;
      const kept = await this.load();
      await replaceFile(this.#path, kept.map(asLine).join(''));
      this.#count = kept.length;
    });
    this.#written = written.catch(() => {});
    await written;
  }
}

import { readdirSync, statSync } from 'node:fs';
import { JsonFileError, readText } from '../config/json-file';
import { realPath } from './places';
import type { Fence } from './scan';

/** File times are coarse: a file written this recently can change again and keep them. */
const CLOCK_TICK_MS = 30;
const ABSENT = 'absent';

/** Differs after a file has changed. `undefined` if it changed too recently to tell. */
export function signatureOf(path: string): string | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return ABSENT;
    if (Math.abs(Date.now() - stats.ctimeMs) < CLOCK_TICK_MS) return undefined;
    return `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code;
  }
}

type Content = string | JsonFileError | undefined;

const sameContent = (a: Content, b: Content) =>
  a instanceof JsonFileError && b instanceof JsonFileError ? a.message === b.message : a === b;

/** The files that one provider was loaded from, so that it is only loaded again when one differs. */
export class Snapshot {
  readonly #files = new Map<string, { signature: string | undefined; content: Content }>();
  readonly #folders = new Map<string, string>();

  constructor(private readonly fence: Fence = () => undefined) {}

  /** Like `readText`. */
  read(path: string): string | undefined {
    const { content } = this.#files.get(path) ?? this.#look(path);
    if (content instanceof JsonFileError) throw content;
    return content;
  }

  exists(path: string): boolean {
    return (this.#files.get(path) ?? this.#look(path)).content !== undefined;
  }

  /** The names in a folder, in order, with a slash after each folder's. */
  list(dir: string): string[] {
    const names = this.#namesIn(dir);
    this.#folders.set(dir, names.join('\0'));
    return names;
  }

  isCurrent(): boolean {
    for (const [dir, names] of this.#folders) if (this.#namesIn(dir).join('\0') !== names) return false;
    for (const [path, before] of this.#files) {
      if (before.signature !== undefined && before.signature === signatureOf(path)) continue;
      if (sameContent(this.#look(path).content, before.content)) continue;
      this.#files.set(path, before);
      return false;
    }
    return true;
  }

  #namesIn(dir: string): string[] {
    try {
      const entries = this.fence(realPath(dir)) ? [] : readdirSync(dir, { withFileTypes: true });
      return entries.map((entry) => (entry.isDirectory() ? `${entry.name}/` : entry.name)).sort();
    } catch {
      return [];
    }
  }

  #look(path: string) {
    const signature = signatureOf(path);
    const file = { signature, content: signature === ABSENT ? undefined : this.#contentOf(path) };
    this.#files.set(path, file);
    return file;
  }

  #contentOf(path: string): Content {
    const refusal = this.fence(realPath(path));
    try {
      return refusal ? new JsonFileError(refusal) : readText(path);
    } catch (error) {
      if (error instanceof JsonFileError) return error;
      throw error;
    }
  }
}

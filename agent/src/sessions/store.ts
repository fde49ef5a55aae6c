import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import { TerminalSize } from '@drover/schemas/fields';
import { ID_PATTERN, newId } from '@drover/schemas/ids';
import { LIMITS } from '@drover/schemas/limits';
import { SessionDetail } from '@drover/schemas/session';
import { z } from 'zod';
import { replaceFile } from '../local/replace-file';

/** The `ChatPart`s of a session whose driver knows its conversation, one on each line. Only ever appended to. */
export const CHAT_LOG = 'chat.jsonl';

const FORMAT = 1;

/** `sessions/<id>/session.json`. Its host writes it while the session lives, and the daemon afterwards. */
const SessionRecord = z.object({
  format: z.literal(FORMAT),
  hostId: z.string(),
  treeMark: z.string(),
  /** What a resumed session is launched with. */
  launch: z.object({
    model: z.string().optional(),
    thinkingLevel: z.string().optional(),
    record: z.boolean().optional(),
    agentSessionId: z.string().optional(),
    /** How often it has been resumed, and the client's id for the last time. */
    resumed: z.object({ count: z.number().int(), resumeId: z.string() }).optional(),
  }),
  session: SessionDetail,
});
export type SessionRecord = Omit<z.infer<typeof SessionRecord>, 'format'>;

/** `sessions/<id>/screen.json` */
const StoredScreen = TerminalSize.extend({
  format: z.literal(FORMAT),
  text: z.string(),
  repaint: z.string(),
});
export type StoredScreen = Omit<z.infer<typeof StoredScreen>, 'format'>;

const missingAs =
  <T>(fallback: T) =>
  (error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return fallback;
    throw error;
  };

/** One session's folder. Each write is synced and replaces its file whole, in the order of the calls. */
export class SessionFolder {
  readonly #dir: string;

  constructor(sessionsDir: string, sessionId: string) {
    this.#dir = join(sessionsDir, sessionId);
  }

  /** For the files that a feature keeps beside the record. */
  pathOf(name: string): string {
    return join(this.#dir, name);
  }

  /** Creates the folder. Resolves to false if some host has taken this launch already. */
  async claim(launchId: string): Promise<boolean> {
    await mkdir(join(this.#dir, 'unsent'), { recursive: true, mode: 0o700 });
    try {
      await writeFile(join(this.#dir, `${launchId}.claim`), '', { flag: 'wx', mode: 0o600 });
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
      throw error;
    }
  }

  readRecord(): Promise<SessionRecord | undefined> {
    return this.#readJson('session.json', SessionRecord);
  }

  writeRecord(record: SessionRecord): Promise<void> {
    return this.#write('session.json', JSON.stringify({ ...record, format: FORMAT }));
  }

  readScreen(): Promise<StoredScreen | undefined> {
    return this.#readJson('screen.json', StoredScreen);
  }

  writeScreen(screen: StoredScreen): Promise<void> {
    return this.#write('screen.json', JSON.stringify({ ...screen, format: FORMAT }));
  }

  /** A message's text is kept until it is delivered, so that one which fails can be sent again. */
  readUnsent(messageId: string): Promise<string | undefined> {
    return this.#read(`unsent/${messageId}.txt`);
  }

  writeUnsent(messageId: string, text: string): Promise<void> {
    return this.#write(`unsent/${messageId}.txt`, text);
  }

  removeUnsent(messageId: string): Promise<void> {
    return rm(join(this.#dir, `unsent/${messageId}.txt`), { force: true });
  }

  /** Resolves to the file's path. */
  async writeUpload(extension: string, data: Buffer): Promise<string> {
    const dir = join(this.#dir, 'uploads');
    await mkdir(dir, { recursive: true, mode: 0o700 });
    if ((await readdir(dir)).length >= LIMITS.sessionUploads) {
      throw new DroverError(
        'LIMIT_EXCEEDED',
        `A session can be given ${LIMITS.sessionUploads} files and images at most.`,
      );
    }
    const path = join(dir, `${newId()}.${extension}`);
    await replaceFile(path, data);
    return path;
  }

  remove(): Promise<void> {
    return rm(this.#dir, { recursive: true, force: true });
  }

  #read(name: string): Promise<string | undefined> {
    return readFile(join(this.#dir, name), 'utf8').catch(missingAs(undefined));
  }

  async #readJson<T>(name: string, shape: z.ZodType<T>): Promise<T | undefined> {
    const text = await this.#read(name);
    try {
      return text === undefined ? undefined : shape.parse(JSON.parse(text));
    } catch (cause) {
      const message = `sessions/${basename(this.#dir)}/${name} is damaged or from a newer Drover. Restore it, upgrade, or delete it.`;
      throw new DroverError('FILE_DAMAGED', message, { cause });
    }
  }

  #write(name: string, text: string): Promise<void> {
    return replaceFile(join(this.#dir, name), text);
  }
}

export async function storedSessionIds(sessionsDir: string): Promise<string[]> {
  const names = await readdir(sessionsDir).catch(missingAs([]));
  return names.filter((name) => ID_PATTERN.test(name));
}

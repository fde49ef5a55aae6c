import { mkdir, readdir, readFile, realpath, rm, rmdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Id } from '@drover/schemas/fields';
import { z } from 'zod';
import { replaceFile } from '../local/replace-file';
import type { Log } from '../log';

const FORMAT = 1;

/** `worktrees/<session id>.json`. It is written before the checkout, and outlasts its session. */
const WorktreeRecord = z.object({
  sessionId: Id,
  path: z.string(),
  /** The top folder of the checkout that it was made from. */
  repository: z.string(),
  commonDir: z.string(),
  branch: z.string(),
  /** Only a branch that Drover made is ever deleted. */
  madeBranch: z.boolean(),
  /** A full ref, or a commit if it had no name. */
  base: z.string(),
  baseCommit: z.string(),
  createdAt: z.number(),
  /** False until the checkout is complete. No session has run in it before then. */
  ready: z.boolean(),
});
export type WorktreeRecord = z.infer<typeof WorktreeRecord>;

const Stored = WorktreeRecord.extend({ format: z.literal(FORMAT) });

export class WorktreeStore {
  readonly records = new Map<string, WorktreeRecord>();

  constructor(
    private readonly dir: string,
    private readonly log: Log,
  ) {}

  async load(): Promise<void> {
    const names = await readdir(this.dir).catch(() => []);
    for (const name of names.filter((each) => each.endsWith('.json'))) {
      try {
        const record = Stored.parse(JSON.parse(await readFile(join(this.dir, name), 'utf8')));
        this.records.set(record.sessionId, record);
      } catch (error) {
        this.log.warn(
          `The worktree in ${name} is left out, as its record cannot be read: ${(error as Error).message}`,
        );
      }
    }
  }

  /** Ends in the repository's name, which is what agents and lists show of a folder. */
  async pathFor(sessionId: string, repository: string): Promise<string> {
    await mkdir(this.dir, { recursive: true, mode: 0o700 });
    return join(await realpath(this.dir), sessionId, basename(repository) || 'repository');
  }

  async save(record: WorktreeRecord): Promise<void> {
    const text = JSON.stringify({ ...record, format: FORMAT });
    await replaceFile(join(this.dir, `${record.sessionId}.json`), text);
    this.records.set(record.sessionId, record);
  }

  async forget(sessionId: string): Promise<void> {
    // Whatever an agent put beside its checkout stays.
    await rmdir(join(this.dir, sessionId)).catch(() => {});
    await rm(join(this.dir, `${sessionId}.json`), { force: true });
    this.records.delete(sessionId);
  }
}

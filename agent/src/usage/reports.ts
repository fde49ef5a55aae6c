import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY_MS } from '@drover/schemas/duration';
import { SessionUsage } from '@drover/schemas/usage';
import { z } from 'zod';
import { parseRecord } from '../chat/jsonl';
import { replaceFile } from '../local/replace-file';

const FORMAT = 1;
const FILE_NAME = /^([\w-]+)\.(\d{1,15})\.json$/;
const RETENTION = { reports: 10_000, ms: 400 * DAY_MS };

const StoredReport = z.object({ format: z.literal(FORMAT), report: SessionUsage });

/**
 * `usage/<session>.<revision>.json`, so that a listing gives every revision. A revision is the time at which it was
 * written, or the next number if the clock is behind. It therefore rises even if the earlier file has been lost.
 */
export class Reports {
  readonly #revisions = new Map<string, number>();

  private constructor(private readonly dir: string) {}

  static async open(dir: string): Promise<Reports> {
    const reports = new Reports(dir);
    const files = (await readdir(dir).catch(() => [])).flatMap((name) => {
      const [, id, revision] = FILE_NAME.exec(name) ?? [];
      return id ? { id, revision: Number(revision) } : [];
    });
    for (const { id, revision } of files.sort((a, b) => a.revision - b.revision))
      await reports.#supersede(id, revision);
    return reports;
  }

  get revisions(): Map<string, number> {
    return new Map(this.#revisions);
  }

  /** Nothing if there is none, or it is damaged. */
  async read(sessionId: string): Promise<SessionUsage | undefined> {
    const revision = this.#revisions.get(sessionId);
    if (revision === undefined) return undefined;
    const text = await readFile(this.#pathOf(sessionId, revision), 'utf8').catch(() => '');
    if (revision !== this.#revisions.get(sessionId)) return this.read(sessionId);
    return StoredReport.safeParse(parseRecord(text)).data?.report;
  }

  /** One at a time for each session. */
  async write(content: Omit<SessionUsage, 'revision'>): Promise<SessionUsage> {
    const { sessionId } = content;
    const revision = Math.max(Date.now(), (this.#revisions.get(sessionId) ?? 0) + 1);
    const report = { ...content, revision };
    await mkdir(this.dir, { recursive: true, mode: 0o700 });
    const text = JSON.stringify({ format: FORMAT, report });
    await replaceFile(this.#pathOf(sessionId, revision), text);
    await this.#supersede(sessionId, revision);
    return report;
  }

  /** Deletes the reports that are too old or too many, apart from those of sessions that still exist. */
  async prune(exists: (sessionId: string) => boolean, retention = RETENTION): Promise<void> {
    const newestFirst = [...this.#revisions].sort(([, a], [, b]) => b - a);
    for (const [index, [id, revision]] of newestFirst.entries()) {
      if ((index < retention.reports && revision > Date.now() - retention.ms) || exists(id)) continue;
      this.#revisions.delete(id);
      await rm(this.#pathOf(id, revision), { force: true });
    }
  }

  async #supersede(sessionId: string, revision: number): Promise<void> {
    const earlier = this.#revisions.get(sessionId);
    this.#revisions.set(sessionId, revision);
    if (earlier !== undefined) await rm(this.#pathOf(sessionId, earlier), { force: true });
  }

  #pathOf(sessionId: string, revision: number): string {
    return join(this.dir, `${sessionId}.${revision}.json`);
  }
}

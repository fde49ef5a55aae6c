import type { PrismaClient } from '@drover/prisma';
import { AssignmentState, ProviderSummary, SOURCE_LIMITS } from '@drover/schemas/source';
import { z } from 'zod';
import type { Log } from '../log';
import { storable } from '../storable';
import { WriteBehind } from '../write-behind';
import { shareAlike } from './alike';

const FORMAT = 1;
const WRITE_DELAY_MS = 2000;
/** A report is some kilobytes, and no query should hold up a keystroke. */
const REPORTS_PER_QUERY = 50;

export const States = AssignmentState.array().max(SOURCE_LIMITS.sources);
export const Summaries = ProviderSummary.transform(shareAlike).array().max(SOURCE_LIMITS.summarisedProviders);

const Report = z.object({ sources: States, providers: Summaries.nullable(), needsUpgrade: z.boolean() });
export type Report = z.infer<typeof Report>;

const NOTHING: Report = { sources: [], providers: null, needsUpgrade: false };

/** What each machine last said of its providers and the team's sources. It outlasts the link and the relay. */
export class Reports {
  readonly #reports = new Map<string, Report>();
  readonly #unsaved = new Set<string>();
  /** Those that came from another replica, which may have died before it stored them. */
  readonly #copied = new Set<string>();
  readonly #writer: WriteBehind;

  private constructor(
    private readonly db: PrismaClient,
    log: Log,
  ) {
    this.#writer = new WriteBehind({
      delayMs: WRITE_DELAY_MS,
      write: () => this.#write(),
      onError: (err) => log.error({ err }, "Could not store machines' providers and sources"),
    });
  }

  static async load(db: PrismaClient, log: Log): Promise<Reports> {
    const reports = new Reports(db, log);
    for (let after: string | undefined = ''; after !== undefined; ) {
      const rows: { machineId: string; report: unknown }[] = await db.machineReport.findMany({
        where: { format: FORMAT, machineId: { gt: after } },
        orderBy: { machineId: 'asc' },
        take: REPORTS_PER_QUERY,
      });
      for (const { machineId, report } of rows)
        reports.#reports.set(machineId, Report.safeParse(report).data ?? NOTHING);
      after = rows.at(-1)?.machineId;
    }
    return reports;
  }

  of(machineId: string): Report {
    return this.#reports.get(machineId) ?? NOTHING;
  }

  /** Returns whether anything differs. */
  put(machineId: string, news: Partial<Report>): boolean {
    const before = this.of(machineId);
    const report = { ...before, ...news };
    if (this.#copied.delete(machineId)) this.#mark(machineId);
    if (JSON.stringify(report) === JSON.stringify(before)) return false;
    this.#reports.set(machineId, report);
    this.#mark(machineId);
    return true;
  }

  /** Takes what the replica that holds the machine says. Storing it is left to that one. */
  copy(machineId: string, report: Report): void {
    this.#reports.set(machineId, report);
    this.#copied.add(machineId);
    this.#unsaved.delete(machineId);
  }

  forget(machineId: string): void {
    this.#copied.delete(machineId);
    if (this.#reports.delete(machineId)) this.#mark(machineId);
  }

  close(): Promise<void> {
    return this.#writer.close();
  }

  #mark(machineId: string): void {
    this.#unsaved.add(machineId);
    this.#writer.schedule();
  }

  async #write(): Promise<void> {
    for (const waiting = [...this.#unsaved]; waiting.length > 0; ) {
      const batch = waiting.splice(0, REPORTS_PER_QUERY).map((id) => ({ id, report: this.#reports.get(id) }));
      const gone = batch.flatMap(({ id, report }) => (report ? [] : id));
      if (gone.length > 0) await this.db.machineReport.deleteMany({ where: { machineId: { in: gone } } });
      const rows = JSON.stringify(storable(batch.filter(({ report }) => report)));
      await this.db.$executeRaw`
        INSERT INTO machine_report ("machineId", format, report)
        SELECT id, ${FORMAT}::int, report FROM jsonb_to_recordset(${rows}::text::jsonb) AS r(id text, report jsonb)
        ON CONFLICT ("machineId") DO UPDATE SET (format, report) = (excluded.format, excluded.report)`;
      for (const { id, report } of batch) if (this.#reports.get(id) === report) this.#unsaved.delete(id);
    }
  }
}

import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { isSame } from '../../chat/history/store';
import type { SqliteReader } from '../../chat/sqlite/reader';
import { type Claims, digestOf } from '../claims';
import { highest } from '../figures';
import type { UsageEvent } from '../journal';
import type { Ledger } from '../ledger';
import type { Reading } from './decode';
import { Cursor, Sources, type Subject } from './sources';

const Spell = z.object({ from: z.number(), to: z.number() });

/** How far a session's transcript has been counted. */
export const Progress = z.object({
  /** What the conversation used before this is not the session's. */
  from: z.number(),
  conversation: z.object({ id: z.string().optional(), path: z.string() }).optional(),
  /** When the conversation itself last used something for the session. */
  lastAt: z.number().optional(),
  /** When the session was idle before it moved to this conversation. What that used then was someone else's. */
  idle: z.array(Spell).optional(),
  files: z.record(z.string(), Cursor),
});
export type Progress = z.infer<typeof Progress>;

interface HarvesterOptions {
  /** Names the session among all that this machine has had. */
  owner: string;
  ledger: Ledger;
  claims: Claims;
  sqlite: SqliteReader;
}

interface Harvest extends Omit<Subject, 'from'> {
  /** The session's end, if it has ended. */
  until?: number;
  idleSince?: number;
  isThorough: boolean;
}

/** A time beyond this is not one. */
const LATEST = 4e12;
/** A status trails or leads the agent's own records by less than this. */
const STATUS_SLACK_MS = 10_000;
const SPELLS_KEPT = 50;

/** Copies a session's share of its agent's transcript into its journal. Reading a record again changes nothing. */
export class Harvester {
  readonly #sources: Sources;
  #idle: z.infer<typeof Spell>[] = [];

  constructor(private readonly options: HarvesterOptions) {
    this.#sources = new Sources(options.sqlite);
  }

  /** Moves `progress` on, as far as the journal has been written. */
  async run(progress: Progress, harvest: Harvest): Promise<void> {
    const { conversation: earlier } = progress;
    this.#noteIdle(harvest.idleSince);
    if (earlier && !isSame(earlier, harvest.conversation)) {
      // It may have been deleted as it was left, which must not hold up the one that follows.
      await this.#read(progress, { ...harvest, conversation: earlier, isThorough: true }).catch(() => {});
      // A fork may copy the last record under another id.
      const from = Math.max(progress.from, (progress.lastAt ?? 0) + 1);
      Object.assign(progress, { from, idle: this.#idle, files: {} });
    }
    progress.conversation = harvest.conversation;
    await this.#read(progress, harvest);
  }

  #noteIdle(since: number | undefined): void {
    const spell = { from: (since ?? Infinity) + STATUS_SLACK_MS, to: Date.now() - STATUS_SLACK_MS };
    if (spell.from < spell.to)
      this.#idle = [...this.#idle.filter(({ from }) => from !== spell.from), spell].slice(-SPELLS_KEPT);
  }

  async #read(progress: Progress, harvest: Harvest): Promise<void> {
    const subject = { ...harvest, from: progress.from };
    const { until = LATEST, conversation } = harvest;
    const readFile = async (path: string) => {
      const own: Reading[] = [];
      // Of the running totals that were reached before the session and after it, only the last matter.
      const [before, after] = [new Map<string, Reading>(), new Map<string, Reading>()];
      const cursor = await this.#sources.read(subject, path, progress.files[path], (reading) => {
        const { at, counter } = reading;
        const wasIdle = progress.idle?.some(({ from, to }) => at > from && at < to);
        if (at >= subject.from && at <= until && !wasIdle) own.push(reading);
        else if (counter && at <= LATEST) (at > until ? after : before).set(counter, reading);
      });
      await this.#record(subject, path, { before: [...before.values()], own, after: [...after.values()] });
      progress.files[path] = cursor;
      return own.at(-1)?.at;
    };
    progress.lastAt = (await readFile(conversation.path)) ?? progress.lastAt;
    for (const path of await this.#sources.subagentsOf(subject, harvest.isThorough)) await readFile(path);
  }

  async #record(subject: Subject, path: string, found: Record<'before' | 'own' | 'after', Reading[]>) {
    const { ledger, claims, owner } = this.options;
    const eventOf = ({ id, counter, ...rest }: Reading): UsageEvent => {
      // A copy of a file goes on from its totals, so each file has series of its own.
      const series = counter && digestOf(`${path} ${subject.conversation.id} ${counter}`);
      return series ? { ...rest, id: `${series}.${id}`, series } : { ...rest, id };
    };
    const candidates = found.own.map((reading) => {
      const event = eventOf(reading);
      const identity = `${subject.history.source.path} ${reading.id}`;
      return { event, identity, owner: `${owner} ${event.series ?? ''}` };
    });
    const granted = await claims.take(candidates);

    const fresh = new Map<string, UsageEvent>();
    const put = (event: UsageEvent) => {
      const known = fresh.get(event.id) ?? ledger.events.get(event.id);
      // A request is recorded several times as its answer grows.
      const figures = highest(known?.figures ?? {}, event.figures);
      if (!known || !isDeepStrictEqual(figures, known.figures))
        fresh.set(event.id, { ...(known ?? event), figures });
    };
    for (const reading of found.before) put({ ...eventOf(reading), isBaseline: true });
    for (const candidate of candidates) {
      if (granted.has(candidate)) put(candidate.event);
      else if (candidate.event.series) put({ ...candidate.event, isBaseline: true });
    }
    for (const reading of found.after) put({ ...eventOf(reading), isBaseline: true });
    await ledger.add([...fresh.values()]);
  }
}

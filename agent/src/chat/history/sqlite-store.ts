import { existsSync } from 'node:fs';
import type { Row, Values } from '../sqlite/protocol';
import type { SqliteReader } from '../sqlite/reader';
import { type Position, type ReadRows, SqliteTranscript } from '../sqlite/transcript';
import { staleCursor, type Transcript } from '../transcript';
import type { SqliteSource } from './format';
import { workspaceOf } from './message-map';
import { isOffLimits } from './off-limits';
import { PathPattern, type Surroundings } from './paths';
import { type Conversation, decoderOf, keyOf, MAX_CANDIDATES, type Store } from './store';
import { asText } from './values';

const LAST_LIMIT = /\bLIMIT\s+\d+[\s;]*$/i;

const firstColumn = (row: Row) => asText(Object.values(row)[0]);

/** SQLite refuses a value that the query has no place for. */
export function valuesFor(sql: string, named: Record<string, Position | null>, unnamed: Position): Values {
  const code = sql.replace(/'[^']*'/g, '');
  const used = Object.entries(named).filter(([name]) => new RegExp(`${name}\\b`).test(code));
  if (used.length > 0) return Object.fromEntries(used);
  return Array.from(code.matchAll(/\?(?!\d)|\?1\b(?!.*\?1\b)/gs), () => unnamed);
}

/** Conversations that share a database. */
export class SqliteStore implements Store {
  constructor(
    private readonly source: SqliteSource,
    private readonly surroundings: Surroundings,
    private readonly reader: SqliteReader,
  ) {}

  async byId(id: string): Promise<Conversation | undefined> {
    for (const path of await this.#databases()) {
      if ((await this.#rowsOf({ id, path })(null)).rows.length > 0) return { id, path };
    }
    return undefined;
  }

  /** Every session has the same file open, so that says nothing. */
  async latestIn(): Promise<undefined> {}

  async changedSince(time: number): Promise<Conversation[]> {
    // A query for the latest conversation alone would hide the others that could be this session's.
    const sql = this.source.session_query.replace(LAST_LIMIT, '');
    const { cwd } = this.surroundings;
    const floor = Math.floor(time / 1000);
    const runs = [valuesFor(sql, { '@floor': floor, '@workspace': cwd }, floor)];
    const found: Conversation[] = [];
    for (const path of await this.#databases()) {
      for (const [, row] of (await this.reader.query({ path, sql, runs, keep: 'first' })).rows) {
        const conversation = { id: firstColumn(row), path };
        if (sql.includes('@workspace') || (await this.#mayBeHere(conversation))) found.push(conversation);
      }
    }
    return found;
  }

  open(conversation: Conversation): Transcript {
    return new SqliteTranscript({
      key: keyOf(this.source, conversation),
      path: conversation.path,
      read: this.#rowsOf(conversation),
      decode: decoderOf(this.source),
    });
  }

  async #databases(): Promise<string[]> {
    const paths = await new PathPattern(this.source.path, this.surroundings).files();
    const found: string[] = [];
    for (const path of paths.slice(0, MAX_CANDIDATES))
      if (existsSync(path) && !(await isOffLimits(this.surroundings.offLimits, path))) found.push(path);
    return found;
  }

  async #mayBeHere(conversation: Conversation): Promise<boolean> {
    if (!this.source.message_map?.workspace) return true;
    const { rows } = await this.#rowsOf(conversation)(null);
    const workspace = workspaceOf(this.source, rows[0]?.[1]);
    return !workspace || workspace === this.surroundings.cwd;
  }

  #rowsOf({ id = '', path }: Conversation): ReadRows {
    const { page_query: paged, message_query: sql = '' } = this.source;
    if (paged) {
      return async (upTo) => {
        const runs = [valuesFor(paged, { '@session': id, '@position': upTo }, id)];
        const { rows, hasMore } = await this.reader.query({ path, sql: paged, runs, keep: 'first' });
        const positionOf = ({ position }: Row) =>
          typeof position === 'number' ? position : asText(position);
        return { rows: rows.map(([, row]) => [positionOf(row), row]), hasMore };
      };
    }
    return async (upTo) => {
      if (upTo !== null && !(Number.isSafeInteger(upTo) && Number(upTo) >= 0)) throw staleCursor();
      const runs = (await this.#clusterOf(id, path)).map((member) => valuesFor(sql, {}, member));
      const keep = { upTo: upTo === null ? null : Number(upTo) };
      const { rows, hasMore } = await this.reader.query({ path, sql, runs, keep });
      return { rows: rows.reverse(), hasMore };
    };
  }

  /** The ids under which an agent has kept pieces of one conversation. */
  async #clusterOf(id: string, path: string): Promise<string[]> {
    const sql = this.source.session_cluster_query;
    if (!sql) return [id];
    const { rows } = await this.reader.query({ path, sql, runs: [valuesFor(sql, {}, id)], keep: 'first' });
    return [...new Set([...rows.map(([, row]) => firstColumn(row)), id])];
  }
}

import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, extname, resolve } from 'node:path';
import { JsonlTranscript, parseRecord, readStart } from '../jsonl';
import type { Transcript } from '../transcript';
import { holds, valueAt } from './expression';
import type { JsonlSource } from './format';
import { workspaceOf } from './message-map';
import { isOffLimits } from './off-limits';
import { PathPattern, type Surroundings } from './paths';
import { type Conversation, decoderOf, keyOf, MAX_CANDIDATES, type Store } from './store';
import { asText } from './values';

const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/i;
const OPENING_RECORDS = 20;
/** Some file systems keep times to the nearest two seconds. */
export const TIME_SLACK_MS = 2000;

/** The newest first, without those that are missing or older than `since`. */
export async function byAge(paths: string[], since = 0): Promise<string[]> {
  const dated = await Promise.all(
    paths.map(async (path) => ({ path, stats: await stat(path).catch(() => undefined) })),
  );
  return dated
    .flatMap(({ path, stats }) =>
      stats?.isFile() && stats.mtimeMs >= since ? { path, at: stats.mtimeMs } : [],
    )
    .sort((a, b) => b.at - a.at)
    .map(({ path }) => path);
}

export async function openingOf(path: string): Promise<unknown[]> {
  const lines = (await readStart(path)).split('\n', OPENING_RECORDS);
  return lines.map(parseRecord).filter((record) => record !== undefined);
}

/** Conversations that have a file each. */
export class JsonlStore implements Store {
  readonly #template: string;

  constructor(
    private readonly source: JsonlSource,
    private readonly surroundings: Surroundings,
    /** When the session began. */
    private readonly since: number,
  ) {
    const path = source.path.trim().replace(/\/$/, '');
    const namesFiles = source.file_pattern === undefined && /\.(?:jsonl?|ndjson|log)$/i.test(path);
    this.#template = namesFiles ? path : `${path}/${source.file_pattern ?? '*.jsonl'}`;
  }

  async byId(id: string): Promise<Conversation | undefined> {
    const paths = await new PathPattern(this.#template, this.surroundings, { session_id: id }).files();
    const named = paths.filter((path) => path.includes(id));
    const recent = await byAge(paths, this.since - TIME_SLACK_MS);
    for (const path of new Set([...(await byAge(named)), ...recent.slice(0, MAX_CANDIDATES)])) {
      const found = await this.#conversationIn(path);
      if (found?.id?.toLowerCase() === id.toLowerCase()) return found;
    }
    return undefined;
  }

  async latestIn(paths: string[]): Promise<Conversation | undefined> {
    const fitting = await this.#pattern.among(paths);
    for (const path of await byAge(fitting.map((each) => each.path))) {
      const found = await this.#conversationIn(path);
      if (found) return found;
    }
    return undefined;
  }

  async changedSince(time: number): Promise<Conversation[]> {
    const found: Conversation[] = [];
    for (const path of await byAge(await this.#pattern.files(), time - TIME_SLACK_MS)) {
      const conversation = await this.#conversationIn(path);
      if (conversation && (await this.#mayBeHere(path))) found.push(conversation);
      if (found.length > MAX_CANDIDATES) break;
    }
    return found;
  }

  open(conversation: Conversation): Transcript {
    return new JsonlTranscript(conversation.path, decoderOf(this.source), keyOf(this.source, conversation));
  }

  get #pattern(): PathPattern {
    return new PathPattern(this.#template, this.surroundings);
  }

  /** Nothing if the file is not a conversation of its own, or has not yet said which it is. */
  async #conversationIn(path: string): Promise<Conversation | undefined> {
    if (await isOffLimits(this.surroundings.offLimits, path)) return undefined;
    const { session_id_from: from, session_id_path: idPath, session_where: where } = this.source;
    if (where || from === 'first_record') {
      const [first] = await openingOf(path);
      if (first === undefined || !holds(where, { $: first })) return undefined;
      if (from === 'first_record') return { path, id: asText(valueAt(idPath, first)) || undefined };
    }
    const name =
      from === 'dir_uuid'
        ? dirname(path)
            .split('/')
            .findLast((part) => UUID.test(part))
        : basename(path, extname(path));
    return { path, id: UUID.exec(name ?? '')?.[0] ?? (await this.#pattern.among([path]))[0]?.id };
  }

  async #mayBeHere(path: string): Promise<boolean> {
    const { workspace_where: where, workspace_from_sidecar: sidecar } = this.source;
    const { cwd, offLimits } = this.surroundings;
    const opening = await openingOf(path);
    if (where) return holds(where, { $: opening[0], cwd });
    const sidecarPath = sidecar && resolve(dirname(path), sidecar.rel_path);
    const beside =
      sidecarPath &&
      !(await isOffLimits(offLimits, sidecarPath)) &&
      parseRecord(await readStart(sidecarPath));
    const workspace =
      asText(valueAt(sidecar?.workspace_path, beside)) ||
      opening.map((record) => workspaceOf(this.source, record)).find(Boolean);
    return !workspace || (await realpath(workspace).catch(() => workspace)) === cwd;
  }
}

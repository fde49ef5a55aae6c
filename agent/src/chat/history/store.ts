import type { Decode } from '../jsonl';
import type { Transcript } from '../transcript';
import type { AnySource } from './format';
import { mapRecord } from './message-map';
import { applyRules } from './part-rules';

/** More conversations than this in one folder during one session are too many to tell apart. */
export const MAX_CANDIDATES = 200;

export interface Conversation {
  /** The agent's own id for it. Absent if its source does not say. */
  id?: string;
  path: string;
}

export const isSame = (a: Conversation | undefined, b: Conversation | undefined) =>
  a !== undefined && a.path === b?.path && a.id === b.id;

/** The conversations that an agent keeps, as one session would find them. */
export interface Store {
  byId(id: string): Promise<Conversation | undefined>;
  /** Of the conversations kept in these files, the one that was last written to. */
  latestIn(paths: string[]): Promise<Conversation | undefined>;
  /** Those that have changed since then, unless they are known to be another folder's. */
  changedSince(time: number): Promise<Conversation[]>;
  open(conversation: Conversation): Transcript;
}

export const decoderOf =
  (source: AnySource): Decode =>
  (record, place) =>
    source.parts ? applyRules(source.parts, record, place) : mapRecord(source, record, place);

export const keyOf = (source: AnySource, conversation: Conversation) =>
  JSON.stringify([conversation, source]);

export const QUERY_MS = 10_000;

export type Row = Record<string, unknown>;
export type Values = Record<string, string | number | null> | (string | number)[];

export interface Query {
  path: string;
  sql: string;
  /** The query runs once for each, and the rows follow one another. */
  runs: Values[];
  /** Which rows to return, if there are more than fit in an answer: the first, or the last up to a number. */
  keep: 'first' | { upTo: number | null };
}

export interface Rows {
  /** Each with its number, from 0. */
  rows: [number, Row][];
  /** Whether some were left out for lack of room. */
  hasMore: boolean;
}

export type Answer = Rows | { error: string };

/** How sessions are searched. The machine and the dashboard match in the same way. */
import type { ChatPart } from './chat';

export const SEARCH_LIMITS = {
  queryLength: 200,
  terms: 8,
  /** Well under the subscriptions that one socket may have open. */
  machinesAtOnce: 96,
  /** These three are for one machine. */
  hits: 100,
  durationMs: 10_000,
  pagesPerSession: 50,
} as const;

const SNIPPET = { before: 30, length: 200 };

/** A stretch of text, which is a match or lies between matches. */
export interface Piece {
  text: string;
  match: boolean;
}

export interface SearchHit {
  sessionId: string;
  /** From the newest entry that matches. Absent when the title, folder and owner have every term. */
  snippet?: { from: ChatPart['kind'] | 'screen'; pieces: Piece[] };
}

/** What `sessions.search` yields: hits as they are found, and then its end. */
export type SearchUpdate = ({ type: 'hit' } & SearchHit) | SearchEnd;

export interface SearchEnd {
  type: 'end';
  /** The limit that left something unsearched, if one did. */
  cutShort?: 'hits' | 'time' | 'length';
  /** How many sessions have a transcript that could not be read. */
  unreadable: number;
}

const CUT_SHORT = {
  hits: `Only the first ${SEARCH_LIMITS.hits} matches are shown.`,
  time: `The search was cut short after ${SEARCH_LIMITS.durationMs / 1000} s.`,
  length: 'Only the newer part of its longest conversations was searched.',
};

/** What a search left out, in sentences. Empty if it was complete. */
export function describeGaps({ cutShort, unreadable }: SearchEnd): string {
  const lost = unreadable > 0 && `${unreadable} transcript${unreadable > 1 ? 's' : ''} could not be read.`;
  return [cutShort && CUT_SHORT[cutShort], lost].filter(Boolean).join(' ');
}

/** A pattern for each word or "quoted phrase", which matches it literally in any letter case. */
export function searchTerms(query: string): RegExp[] {
  const terms = query.normalize().match(/["“”][^"“”]*["“”]|[^\s"“”]+/g) ?? [];
  return terms
    .map((term) => term.replace(/["“”]/g, '').trim())
    .filter(Boolean)
    .slice(0, SEARCH_LIMITS.terms)
    .map(patternOf);
}

/** A phone curls apostrophes as they are typed, and the `i` flag does not pair the Turkish İ and ı with i and I. */
function patternOf(term: string): RegExp {
  const source = term
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/['‘’]/g, "['‘’]")
    .replace(/[iIİı]/g, '[iİı]')
    .replace(/\s+/g, '\\s+');
  return new RegExp(source, 'iu');
}

/** The terms that none of the texts has. */
export function termsMissing(terms: RegExp[], texts: (string | undefined)[]): RegExp[] {
  const haystack = texts.join('\0').normalize();
  return terms.filter((term) => !term.test(haystack));
}

export function markMatches(text: string, terms: RegExp[]): Piece[] {
  if (terms.length === 0) return [{ text, match: false }];
  const any = new RegExp(`(${terms.map(({ source }) => source).join('|')})`, 'iu');
  const pieces = text.normalize().split(any);
  return pieces.map((piece, index) => ({ text: piece, match: index % 2 === 1 })).filter(({ text }) => text);
}

/** One line around the first match, or nothing unless the text has every term. */
export function snippetOf(text: string, terms: RegExp[]): Piece[] | undefined {
  if (termsMissing(terms, [text]).length > 0) return undefined;
  const line = text.normalize().replace(/\s+/g, ' ').trim();
  const start = Math.max(0, Math.min(...terms.map((term) => line.search(term))) - SNIPPET.before);
  const end = start + SNIPPET.before + SNIPPET.length;
  const shown = line.slice(start, end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
  return markMatches(`${start > 0 ? '…' : ''}${shown}${end < line.length ? '…' : ''}`, terms);
}

import { type ChatPart, isText, joinParts } from '@drover/schemas/chat';
import { SEARCH_LIMITS, type SearchHit, snippetOf } from '@drover/schemas/search';
import type { Transcript } from '../chat/transcript';

/** How much of a text that began on an older page is kept, to find a match that spans the two. */
const SEAM_LENGTH = 2000;

function textOf(entry: ChatPart): string {
  if (isText(entry)) return entry.text;
  if (entry.kind === 'plan') return entry.steps.map(({ text }) => text).join('\n');
  const diffs = entry.diffs?.flatMap(({ path, patch }) => [path, patch]) ?? [];
  return [entry.title, entry.input, entry.output, ...diffs].join('\n');
}

export type ScanResult = Pick<SearchHit, 'snippet'> | 'no match' | 'too long';

/** Looks for the newest entry with every term. It pauses after each page, so that sessions take turns. */
export async function* scanTranscript(
  transcript: Pick<Transcript, 'page'>,
  terms: RegExp[],
): AsyncGenerator<void, ScanResult> {
  let before: string | undefined;
  let seam: ChatPart[] = [];
  for (let pages = 0; pages < SEARCH_LIMITS.pagesPerSession; pages++) {
    const page = await transcript.page(before);
    const entries = joinParts([...page.parts, ...seam]);
    for (const entry of entries.toReversed()) {
      const pieces = snippetOf(textOf(entry), terms);
      if (pieces) return { snippet: { from: entry.kind, pieces } };
    }
    if (page.before === null) return 'no match';
    const [first] = entries;
    seam = first && isText(first) ? [{ ...first, text: first.text.slice(0, SEAM_LENGTH) }] : [];
    before = page.before;
    yield;
  }
  return 'too long';
}

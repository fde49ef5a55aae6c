import type { Piece } from '@drover/schemas/search';
import { LoaderCircle } from 'lucide-react';
import { plural } from '../ui/plural';
import type { Snippet } from './fleet-search';
import type { TranscriptSearch } from './use-search';

const NAMED = 8;

const SOURCES: Record<Snippet['from'], string> = {
  user: 'Message',
  assistant: 'Agent',
  thought: 'Thought',
  system: 'Note',
  tool: 'Tool',
  plan: 'Plan',
  screen: 'Screen',
};

export function Marked({ pieces }: { pieces: Piece[] }) {
  return pieces.map(({ text, match }, index) =>
    match ? (
      <mark key={index} className="rounded-xs bg-accent/15 font-medium text-ink">
        {text}
      </mark>
    ) : (
      text
    ),
  );
}

export function SnippetLine({ snippet }: { snippet: Snippet }) {
  return (
    <span className="text-soft">
      <span className="text-faint">{SOURCES[snippet.from]}: </span>
      <Marked pieces={snippet.pieces} />
    </span>
  );
}

/** How far the search has come, and which machines it could not search in full. */
export function SearchStatus({ search, found }: { search: TranscriptSearch; found: number }) {
  const { pending, searched, gaps } = search;
  const notes = [...new Set(gaps.map(({ note }) => note))];
  function namesWith(note: string): string {
    const names = gaps.flatMap((gap) => (gap.note === note ? gap.machine.name : []));
    return (
      names.slice(0, NAMED).join(', ') + (names.length > NAMED ? ` and ${names.length - NAMED} more` : '')
    );
  }
  return (
    <div
      role="status"
      aria-label="Search"
      className="shrink-0 border-b px-4 py-1.5 text-xs text-soft wrap-anywhere md:px-5"
    >
      <p className="flex items-center gap-1.5">
        {pending > 0 && <LoaderCircle className="size-3.5 animate-spin" />}
        {pending > 0
          ? `Searching the transcripts on ${plural(pending, 'machine')}…`
          : `${plural(found, 'session')} found. Searched the transcripts on ${plural(searched, 'machine')}.`}
      </p>
      {notes.map((note) => (
        <p key={note} className="line-clamp-3">
          <span className="font-medium text-ink">{namesWith(note)}:</span> {note}
        </p>
      ))}
    </div>
  );
}

import type { ISearchResultChangeEvent } from '@xterm/addon-search';
import { ChevronDown, ChevronUp, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { isEnter, isEscape } from '../browser/shortcuts';
import { IconButton } from '../ui/button';
import { VERBATIM } from '../ui/field';
import type { TerminalController } from './controller';
import { SEARCH_HIGHLIGHTS } from './theme';

const OPTIONS = { decorations: SEARCH_HIGHLIGHTS };

function describe({ resultIndex, resultCount }: ISearchResultChangeEvent): string {
  if (resultCount === 0) return 'No matches';
  return resultIndex < 0 ? `${resultCount}+` : `${resultIndex + 1} of ${resultCount}`;
}

/** Searches upwards from the newest output, as that is where one starts in a terminal. */
export function SearchBar({ controller }: { controller: TerminalController }) {
  const { search, terminal, state } = controller;
  const input = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState('');
  const [results, setResults] = useState<ISearchResultChangeEvent>();
  const paints = useStore(state, (current) => current.paints);

  useEffect(() => {
    input.current?.focus();
    const listener = search.onDidChangeResults(setResults);
    return () => listener.dispose();
  }, [search]);

  useEffect(() => {
    if (query && paints > 0) search.findPrevious(query, OPTIONS);
    return () => {
      search.clearDecorations();
      terminal.clearSelection();
    };
  }, [search, terminal, query, paints]);

  function close() {
    state.setState({ searching: false });
    terminal.focus();
  }

  return (
    <search className="absolute top-2 right-3 z-20 flex max-w-[calc(100%-1.5rem)] animate-appear items-center gap-0.5 rounded-lg border border-line-strong bg-raised p-1 pl-3 shadow-float">
      <input
        {...VERBATIM}
        ref={input}
        aria-label="Find in terminal"
        placeholder="Find"
        className="w-44 min-w-0 outline-none"
        value={query}
        onChange={(event) => setQuery(event.target.value)}
        onKeyDown={(event) => {
          if (isEscape(event.nativeEvent)) close();
          if (isEnter(event.nativeEvent))
            search[event.shiftKey ? 'findNext' : 'findPrevious'](query, OPTIONS);
        }}
      />
      <output className="w-18 shrink-0 pr-1 text-right text-xs text-faint tabular-nums">
        {query && results && describe(results)}
      </output>
      <IconButton
        size="smallIcon"
        label="Earlier match"
        icon={ChevronUp}
        onClick={() => search.findPrevious(query, OPTIONS)}
      />
      <IconButton
        size="smallIcon"
        label="Later match"
        icon={ChevronDown}
        onClick={() => search.findNext(query, OPTIONS)}
      />
      <IconButton size="smallIcon" label="Close search" icon={X} onClick={close} />
    </search>
  );
}

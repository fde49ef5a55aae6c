import { Search } from 'lucide-react';
import { useRef, useState } from 'react';
import { useShortcuts } from '../browser/shortcuts';
import { useUrlParam } from '../browser/url';
import { Kbd } from './badge';
import { Input, VERBATIM } from './field';

/** Edits the address's `q`. */
export function SearchField({ label }: { label: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useUrlParam('q');
  // The address follows a moment behind, too late to hold the text while someone types.
  const [typed, setTyped] = useState<string>();
  useShortcuts({ '/': () => input.current?.focus() });
  return (
    <div className="relative min-w-0 flex-1 md:max-w-64">
      <Search className="pointer-events-none absolute inset-y-0 left-2.5 my-auto size-3.5 text-faint" />
      <Input
        {...VERBATIM}
        ref={input}
        type="search"
        aria-label={label}
        placeholder={label}
        className="peer pl-8"
        value={typed ?? query}
        onChange={(event) => {
          setTyped(event.target.value);
          setQuery(event.target.value);
        }}
        onBlur={() => setTyped(undefined)}
        onKeyDown={(event) =>
          event.key === 'ArrowDown' && !event.nativeEvent.isComposing && event.currentTarget.blur()
        }
      />
      <span className="pointer-events-none absolute inset-y-0 right-2 flex items-center peer-focus:hidden">
        <Kbd>/</Kbd>
      </span>
    </div>
  );
}

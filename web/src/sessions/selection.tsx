import clsx from 'clsx';
import { useEffect, useRef, useState } from 'react';
import { useShortcuts } from '../browser/shortcuts';
import { setUrlParams, useUrlParam } from '../browser/url';
import { type SessionAddress, sessionKey } from '../fleet/fleet';
import { formatAddresses, parseAddresses } from './addresses';
import type { ListedSession } from './unread';

/** More would make an address that a server refuses. */
export const MAX_IN_ADDRESS = 100;

export interface Selection {
  /** Only those that the filters show, so that nothing is done to a session out of sight. */
  sessions: ListedSession[];
  has(session: SessionAddress): boolean;
  /** With `asRange`, everything from the last one that was toggled. */
  toggle(session: ListedSession, asRange?: boolean): void;
  set(sessions: SessionAddress[]): void;
}

export function useSelection(shown: ListedSession[]): Selection {
  const [inAddress] = useUrlParam('selected');
  const [chosen, set] = useState(() => parseAddresses(inAddress));
  const anchor = useRef<string>(undefined);
  const keys = new Set(chosen.map(sessionKey));
  const has = (session: SessionAddress) => keys.has(sessionKey(session));
  const sessions = keys.size > 0 ? shown.filter(has) : [];

  const wanted = chosen.length > MAX_IN_ADDRESS ? '' : formatAddresses(chosen);
  useEffect(() => {
    if (wanted !== (new URLSearchParams(location.search).get('selected') ?? ''))
      setUrlParams({ selected: wanted });
  }, [wanted]);

  function toggle(session: ListedSession, asRange = false) {
    const shownKeys = shown.map(sessionKey);
    const to = shownKeys.indexOf(sessionKey(session));
    const from = asRange ? shownKeys.indexOf(anchor.current ?? '') : -1;
    const range = from < 0 ? [session] : shown.slice(Math.min(from, to), Math.max(from, to) + 1);
    const inRange = new Set(range.map(sessionKey));
    const others = chosen.filter((each) => !inRange.has(sessionKey(each)));
    anchor.current = sessionKey(session);
    set(has(session) ? others : [...others, ...range]);
  }

  function toggleFocused(asRange: boolean) {
    const key = document.activeElement?.closest<HTMLElement>('[data-session]')?.dataset.session;
    const session = shown.find((each) => sessionKey(each) === key);
    if (session) toggle(session, asRange);
  }
  useShortcuts({
    x: () => toggleFocused(false),
    X: () => toggleFocused(true),
    ...(sessions.length > 0 && { Escape: () => set([]) }),
  });
  return { sessions, has, toggle, set };
}

interface SelectBoxProps {
  session: ListedSession;
  selection: Selection;
  className: string;
}

/** Lies over a row's or a tile's link, with room for a thumb around the box. */
export function SelectBox({ session, selection, className }: SelectBoxProps) {
  return (
    <label className={clsx('absolute top-0 left-0 grid cursor-pointer place-items-center', className)}>
      <input
        type="checkbox"
        aria-label={`Select ${session.title}`}
        className="size-3.5 cursor-pointer accent-accent-solid not-checked:opacity-60 pointer-coarse:size-4.5"
        checked={selection.has(session)}
        onChange={({ nativeEvent }) =>
          selection.toggle(session, nativeEvent instanceof MouseEvent && nativeEvent.shiftKey)
        }
      />
    </label>
  );
}

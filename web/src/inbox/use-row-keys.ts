import { type RefObject, useEffect, useRef } from 'react';
import { useShortcuts } from '../browser/shortcuts';

const rowsOf = (list: HTMLElement | null) => [...(list?.querySelectorAll<HTMLElement>('[data-row]') ?? [])];

/** The arrow keys, J and K move the focus between a list's `data-row`s. Nothing else ever moves it. */
export function useRowKeys(list: RefObject<HTMLElement | null>): void {
  /** The rows from the top down to the one that last had the focus, which may have gone since. */
  const passed = useRef<HTMLElement[]>([]);
  useEffect(() => {
    const remember = () => {
      const rows = rowsOf(list.current);
      const index = rows.findIndex((row) => row.contains(document.activeElement));
      if (index >= 0) passed.current = rows.slice(0, index + 1);
    };
    document.addEventListener('focusin', remember);
    return () => document.removeEventListener('focusin', remember);
  }, [list]);

  function move(by: 1 | -1) {
    const rows = rowsOf(list.current);
    const last = passed.current.at(-1);
    const above = passed.current.filter((row) => row !== last && row.isConnected).length;
    const isFocused = last?.contains(document.activeElement);
    const index = isFocused ? above + by : above + (by < 0 && !last?.isConnected ? -1 : 0);
    const row = rows[Math.max(0, Math.min(rows.length - 1, index))];
    row?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: 'nearest' });
  }
  useShortcuts({ j: () => move(1), ArrowDown: () => move(1), k: () => move(-1), ArrowUp: () => move(-1) });
}

import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { useShortcuts } from '../browser/shortcuts';

interface VirtualListProps<T> {
  label: string;
  items: T[];
  keyOf(item: NoInfer<T>): string;
  estimatedHeight: number;
  overscan?: number;
  children(item: T, index: number): ReactNode;
}

/** Renders the rows in view. The arrow keys, J and K move the focus between the rows' first links. */
export function VirtualList<T>({
  label,
  items,
  keyOf,
  estimatedHeight,
  overscan = 10,
  children,
}: VirtualListProps<T>) {
  const scroller = useRef<HTMLDivElement>(null);
  const [wanted, setWanted] = useState<number>();
  const getItemKey = useCallback((index: number) => keyOf(items[index] as T), [items, keyOf]);
  const onTop = useRef<string[]>([]);
  // Once scrolled, the view keeps its rows as others come and go above. It does not chase one that moves away.
  const keepsPlace = useMemo(() => {
    const [first, second] = onTop.current;
    const index = first === undefined ? -1 : items.findIndex((item) => keyOf(item) === first);
    return index >= 0 && index + 1 < items.length && getItemKey(index + 1) === second;
  }, [items, keyOf, getItemKey]);
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    getItemKey,
    anchorTo: keepsPlace ? 'end' : 'start',
    estimateSize: () => estimatedHeight,
    overscan,
    useFlushSync: false,
  });

  useEffect(() => {
    const { scrollOffset, range } = virtualizer;
    const from = range?.startIndex ?? 0;
    onTop.current = scrollOffset && from > 0 ? items.slice(from, from + 2).map(keyOf) : [];
  });

  // After every render, as the wanted row may exist only once the list has scrolled to it.
  useEffect(() => {
    const link = scroller.current?.querySelector<HTMLElement>(`[data-index="${wanted}"] a`);
    if (!link) return;
    link.focus();
    setWanted(undefined);
  });

  function move(by: number) {
    const focused = document.activeElement?.closest<HTMLElement>('[data-index]');
    const index = Math.max(0, Math.min(items.length - 1, focused ? Number(focused.dataset.index) + by : 0));
    virtualizer.scrollToIndex(index);
    setWanted(index);
  }
  useShortcuts({ j: () => move(1), ArrowDown: () => move(1), k: () => move(-1), ArrowUp: () => move(-1) });

  return (
    <div ref={scroller} className="min-h-0 flex-1 overflow-y-auto">
      <ul aria-label={label} className="relative" style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ key, index, start }) => (
          <li
            key={key}
            ref={virtualizer.measureElement}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={items.length}
            className="absolute inset-x-0"
            style={{ top: start }}
          >
            {children(items[index] as T, index)}
          </li>
        ))}
      </ul>
    </div>
  );
}

export const ROW =
  'grid items-center gap-x-4 border-b px-4 -outline-offset-2 hover:bg-hover focus-visible:bg-hover md:px-5';

import type { ChangedFile, Scope } from '@drover/schemas/changes';
import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { type Ref, useEffect, useEffectEvent, useImperativeHandle, useRef, useState } from 'react';
import type { SessionAddress } from '../fleet/fleet';
import { bodyHeight, FileCard, usualCount } from './file-card';
import { LINES_AT_A_TIME } from './file-lines';
import type { Comments } from './use-comments';

const HEADER_HEIGHT = 50;

export interface FileStackHandle {
  show(path: string): void;
}

interface FileStackProps {
  handle: Ref<FileStackHandle>;
  session: SessionAddress;
  scope: Scope;
  files: ChangedFile[];
  /** The path to open at. */
  start: string;
  comments: Comments | undefined;
}

/** Every file's diff, one under another. Only those near the window are fetched and drawn. */
export function FileStack({ handle, session, scope, files, start, comments }: FileStackProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const [counts, setCounts] = useState(new Map<string, number>());
  const setCount = (path: string, count: number) => setCounts((earlier) => new Map(earlier).set(path, count));
  const commented = new Set(comments?.all.map(({ path }) => path));
  const countOf = (file: ChangedFile) =>
    counts.get(file.path) ?? (commented.has(file.path) ? LINES_AT_A_TIME : usualCount(file));
  const editedPath = comments?.all.find(({ id }) => id === comments.editing)?.path;
  const edited = files.findIndex(({ path }) => path === editedPath);

  const virtualizer = useVirtualizer({
    count: files.length,
    getScrollElement: () => scroller.current,
    getItemKey: (index) => files[index]?.path ?? index,
    estimateSize: (index) =>
      HEADER_HEIGHT + (files[index] ? bodyHeight(files[index], countOf(files[index])) : 0),
    // An open editor stays, or it would pull the page back to itself each time that it was drawn again.
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), ...(edited < 0 ? [] : [edited])])].sort((a, b) => a - b),
    overscan: 2,
    paddingEnd: 12,
    useFlushSync: false,
  });

  function show(path: string) {
    const index = files.findIndex((file) => file.path === path);
    if (index < 0) return;
    if (countOf(files[index] as ChangedFile) === 0) setCount(path, LINES_AT_A_TIME);
    virtualizer.scrollToIndex(index, { align: 'start' });
  }
  useImperativeHandle(handle, () => ({ show }));
  const showFirst = useEffectEvent(() => show(start));
  useEffect(() => showFirst(), []);

  return (
    <div ref={scroller} className="min-h-0 min-w-0 flex-1 overflow-y-auto overscroll-contain">
      <div className="relative" style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ key, index, start: top }) => {
          const file = files[index] as ChangedFile;
          return (
            <div
              key={key}
              ref={virtualizer.measureElement}
              data-index={index}
              className="absolute inset-x-0 pt-3 md:px-4"
              style={{ top }}
            >
              <FileCard
                {...{ session, scope, file, comments }}
                count={countOf(file)}
                onCount={(count) => setCount(file.path, count)}
              />
            </div>
          );
        })}
      </div>
    </div>
  );
}

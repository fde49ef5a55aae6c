import type { ChatPart } from '@drover/schemas/chat';
import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown, LoaderCircle } from 'lucide-react';
import { useCallback, useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import { useStore } from 'zustand';
import type { SessionAddress } from '../fleet/fleet';
import { onRecovery } from '../relay/retry';
import { Button } from '../ui/button';
import { CHAT_COLUMN } from './column';
import type { Conversation, ConversationState, Direction } from './conversation';
import { Entry } from './entry';
import { Folds } from './fold';
import { useFollowing } from './use-following';

/** How near an edge, in pixels, the next page is loaded. */
const LOAD_AHEAD = 1200;
const EDGE_HEIGHT = 40;
const ESTIMATED_HEIGHTS = { user: 72, assistant: 96, system: 36, plan: 140, thought: 28, tool: 28 };

interface EntryListProps {
  conversation: Conversation;
  entries: ChatPart[];
  session: SessionAddress & { cwd: string };
  working: boolean;
}

export function EntryList({ conversation, entries, session, working }: EntryListProps) {
  const { more, behind, jumps, pageError } = useStore(conversation.store);
  const scroller = useRef<HTMLDivElement>(null);
  const { following, height, follow, hold, release } = useFollowing(scroller, !more.newer);
  const folds = useMemo(() => ({ opened: new Set<string>(), onOpen: hold }), [hold]);
  const address = useMemo(
    () => ({ machineId: session.machineId, id: session.id, cwd: session.cwd }),
    [session.machineId, session.id, session.cwd],
  );
  const list = useVirtualizer({
    count: entries.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => entries[index]?.id ?? index, [entries]),
    estimateSize: (index) => ESTIMATED_HEIGHTS[entries[index]?.kind ?? 'tool'],
    anchorTo: 'end',
    // Below zero, the list never takes itself to be at the end, and so does not stay there when a row grows.
    scrollEndThreshold: following ? 1 : -1,
    overscan: 6,
    paddingStart: more.older ? EDGE_HEIGHT : 4,
    paddingEnd: more.newer ? EDGE_HEIGHT : 16,
  });

  const total = list.getTotalSize();
  useLayoutEffect(release, [release, total]);
  useLayoutEffect(() => {
    if (following && total > height) scroller.current?.scrollTo({ top: total });
  }, [following, total, height]);
  useEffect(() => conversation.setAtEnd(following), [conversation, following]);
  useLayoutEffect(() => {
    if (jumps > 0) follow();
  }, [jumps, follow]);

  const offset = following ? total - height : (list.scrollOffset ?? 0);
  const wanted: Direction | undefined =
    more.older && offset < LOAD_AHEAD
      ? 'older'
      : more.newer && total - height - offset < LOAD_AHEAD
        ? 'newer'
        : undefined;
  // It runs again for new entries, since a page may add too little to leave the edge.
  useEffect(() => {
    if (!wanted || height === 0) return;
    const load = () => conversation.load(wanted);
    if (pageError?.direction === wanted) return onRecovery(load);
    void load();
  }, [conversation, wanted, pageError, height, entries]);

  const turnStart =
    working && !behind ? entries.findLastIndex(({ kind }) => kind === 'user') : entries.length;
  return (
    <div className="relative min-h-0 flex-1">
      <div
        ref={scroller}
        role="log"
        aria-label="Conversation"
        aria-live="off"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        tabIndex={0}
        className="absolute inset-0 overflow-x-hidden overflow-y-auto overscroll-contain -outline-offset-2! [overflow-anchor:none] [scrollbar-gutter:stable_both-edges]"
      >
        <div className="relative" style={{ height: total }}>
          {more.older && <Edge direction="older" conversation={conversation} pageError={pageError} />}
          <Folds value={folds}>
            {list.getVirtualItems().map(({ key, index, start }) => {
              const entry = entries[index];
              return (
                <div
                  key={key}
                  ref={list.measureElement}
                  data-index={index}
                  style={{ top: start }}
                  className={`absolute inset-x-0 ${CHAT_COLUMN}`}
                >
                  {entry && <Entry entry={entry} session={address} working={index > turnStart} />}
                </div>
              );
            })}
          </Folds>
          {more.newer && <Edge direction="newer" conversation={conversation} pageError={pageError} />}
        </div>
      </div>
      {!following && (
        <Button
          icon={ArrowDown}
          onClick={() => conversation.jumpToLatest()}
          className="absolute bottom-3 left-1/2 -translate-x-1/2 animate-appear rounded-full! shadow-float!"
        >
          Latest
        </Button>
      )}
    </div>
  );
}

interface EdgeProps extends Pick<ConversationState, 'pageError'> {
  direction: Direction;
  conversation: Conversation;
}

function Edge({ direction, conversation, pageError }: EdgeProps) {
  return (
    <div
      role="status"
      style={{ height: EDGE_HEIGHT, [direction === 'older' ? 'top' : 'bottom']: 0 }}
      className="absolute inset-x-4 flex items-center justify-center gap-2 text-xs text-faint"
    >
      {pageError?.direction === direction ? (
        <>
          <span className="line-clamp-2">{pageError.reason.message}</span>
          <Button size="small" onClick={() => conversation.load(direction)}>
            Try again
          </Button>
        </>
      ) : (
        <>
          <LoaderCircle className="size-3.5 motion-safe:animate-spin" />
          Loading {direction} messages
        </>
      )}
    </div>
  );
}

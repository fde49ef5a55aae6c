import { hasTerminal } from '@drover/schemas/status';
import clsx from 'clsx';
import dynamic from 'next/dynamic';
import Link from 'next/link';
import { routes } from '../browser/routes';
import { useWidth } from '../browser/use-width';
import { sessionKey } from '../fleet/fleet';
import { useMachine } from '../fleet/store';
import { Elapsed } from '../ui/time';
import { VirtualList } from '../ui/virtual-list';
import { AutoApproveMark, UnreadMark } from './marks';
import { needsPerson } from './order';
import { SelectBox, type Selection } from './selection';
import { MachineName } from './session-row';
import { StatusLabel } from './status';
import type { ListedSession } from './unread';

const TerminalPreview = dynamic(async () => (await import('../terminal/preview')).Preview, { ssr: false });
const ChatPreview = dynamic(async () => (await import('../chat/chat-preview')).ChatPreview, { ssr: false });

const TILE_WIDTH = 380;
const MAX_COLUMNS = 5;

/** Those of a preview. Large ones share the window's height, less the bars and the tiles' headings. */
const HEIGHTS = {
  small: 'h-58',
  oneRow: 'h-[max(20rem,100dvh-11.5rem)]',
  rows: 'h-[max(17rem,50dvh-8rem)]',
};

function columnsFor(width: number, count: number, large?: boolean): number {
  const most = Math.min(MAX_COLUMNS, Math.max(1, Math.floor(width / TILE_WIDTH)));
  // Even rows, so that four are two by two.
  return large ? Math.ceil(count / Math.ceil(count / most)) : most;
}

interface SessionWallProps {
  sessions: ListedSession[];
  selection?: Selection;
  large?: boolean;
}

/** Only the rows in view are mounted, so only they stream. */
export function SessionWall({ sessions, selection, large }: SessionWallProps) {
  const [ref, width] = useWidth();
  const columns = columnsFor(width, sessions.length, large);
  const rows = Array.from({ length: Math.ceil(sessions.length / columns) }, (_, row) => row);
  const height = large ? HEIGHTS[rows.length > 1 ? 'rows' : 'oneRow'] : HEIGHTS.small;
  return (
    <div ref={ref} className="flex min-h-0 flex-1 flex-col">
      {width > 0 && (
        <VirtualList label="Sessions" items={rows} keyOf={String} estimatedHeight={300} overscan={1}>
          {(row) => (
            <div
              className={clsx('grid gap-3 px-3 pb-3', row === 0 && 'pt-3')}
              style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
            >
              {sessions.slice(row * columns, (row + 1) * columns).map((session) => (
                <div key={sessionKey(session)} data-session={sessionKey(session)} className="relative">
                  <Tile session={session} height={height} selected={selection?.has(session)} />
                  {selection && <SelectBox session={session} selection={selection} className="h-13.5 w-10" />}
                </div>
              ))}
            </div>
          )}
        </VirtualList>
      )}
    </div>
  );
}

interface TileProps {
  session: ListedSession;
  height: string;
  /** Absent where it cannot be selected. */
  selected?: boolean;
}

function Tile({ session, height, selected }: TileProps) {
  const machine = useMachine(session.machineId);
  const Preview = hasTerminal(session) ? TerminalPreview : ChatPreview;
  return (
    <Link
      href={routes.session(session)}
      prefetch={false}
      data-testid="session-tile"
      data-status={session.status}
      className={clsx(
        'block overflow-hidden rounded-lg border bg-raised shadow-control transition',
        needsPerson(session)
          ? 'border-attention-solid ring-3 ring-attention-solid/15'
          : session.unread
            ? 'border-accent'
            : 'hover:border-line-strong',
      )}
    >
      <div
        className={clsx(
          'grid grid-cols-[minmax(0,1fr)_auto] gap-x-3 px-3 py-2',
          selected !== undefined && 'pl-10',
          selected && 'bg-accent/6',
        )}
      >
        <span className="flex items-center gap-2">
          <UnreadMark session={session} />
          <span className="truncate font-medium">{session.title}</span>
          <AutoApproveMark session={session} />
        </span>
        <StatusLabel status={session.status} stale={!machine?.online} />
        <span className="truncate text-xs text-faint">
          {session.provider.name} · <MachineName machine={machine} />
        </span>
        <span className="text-right text-xs text-faint">
          <Elapsed since={session.statusSince} />
        </span>
      </div>
      <div inert data-theme="dark" className={clsx('bg-terminal p-2.5', height)}>
        <Preview machineId={session.machineId} sessionId={session.id} />
      </div>
    </Link>
  );
}

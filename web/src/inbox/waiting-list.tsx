import { Inbox } from 'lucide-react';
import { useDeferredValue, useEffect, useReducer, useRef, useState } from 'react';
import { routes } from '../browser/routes';
import { useFleet } from '../fleet/store';
import { useConnection } from '../relay/connection';
import { Kbd } from '../ui/badge';
import { Button, ButtonLink } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { matchesQuery } from '../ui/matches';
import { plural } from '../ui/plural';
import { Unloaded } from '../ui/unloaded';
import { NoMatch, useFilters } from './filters';
import { KINDS } from './kinds';
import { LINGER_MS, nextRows, type Row } from './rows';
import { useRowKeys } from './use-row-keys';
import { WaitingCard } from './waiting-card';

const CARDS_AT_A_TIME = 50;
/** About a tall window's worth. The others are drawn just after, and give way to a key. */
const CARDS_AT_FIRST = 6;
const KEYS = [
  [['J', 'K'], 'Move'],
  [['1–9'], 'Choose'],
  [['Enter'], 'Confirm'],
  [['D'], 'Instruct'],
  [['O'], 'Open session'],
] as const;

function useRows(): Row[] {
  const [rows, refresh] = useReducer(
    (before: Row[]) => nextRows(before, useFleet.getState().sessions, performance.now()),
    undefined,
    () => nextRows([], useFleet.getState().sessions, performance.now()),
  );
  useEffect(() => {
    refresh();
    return useFleet.subscribe(() => refresh());
  }, []);
  useEffect(() => {
    const first = Math.min(...rows.flatMap(({ closedAt }) => closedAt ?? []));
    if (!Number.isFinite(first)) return;
    // An interval, since a timer can fire a little early.
    const timer = setInterval(refresh, Math.max(20, first + LINGER_MS - performance.now() + 10));
    return () => clearInterval(timer);
  }, [rows]);
  return rows;
}

export function WaitingList() {
  const rows = useRows();
  const machines = useFleet((fleet) => fleet.machines);
  const { search, machineId, kind } = useFilters();
  const shown = rows.filter(({ session: { dialog, ...session } }) => {
    const { title, provider, cwd, owner } = session;
    const texts = [
      dialog.title,
      dialog.excerpt,
      KINDS[dialog.kind].word,
      title,
      provider.name,
      cwd,
      owner.name,
    ];
    return (
      (!machineId || session.machineId === machineId) &&
      (!kind || dialog.kind === kind) &&
      matchesQuery(search ?? '', [...texts, machines.get(session.machineId)?.name])
    );
  });
  if (rows.length === 0) return <NothingWaits />;
  if (shown.length === 0) return <NoMatch>{`The filters hide ${plural(rows.length, 'dialog')}.`}</NoMatch>;
  return <Cards rows={shown} hidden={rows.length - shown.length} />;
}

function NothingWaits() {
  const lost = useConnection(({ socket }) => !socket);
  const offline = useFleet(({ machines }) => [...machines.values()].filter(({ online }) => !online).length);
  if (lost) return <Unloaded what="What waits" error={{ code: 'CONNECTION_LOST', message: '' }} />;
  return (
    <EmptyState
      icon={Inbox}
      title="Nothing needs you"
      action={<ButtonLink href={routes.answered()}>See what was answered</ButtonLink>}
    >
      When an agent asks for permission or a choice, it shows here.
      {offline > 0 &&
        ` ${plural(offline, 'machine')} ${offline === 1 ? 'is' : 'are'} offline, and may have more.`}
    </EmptyState>
  );
}

function Cards({ rows, hidden }: { rows: Row[]; hidden: number }) {
  const scroller = useRef<HTMLDivElement>(null);
  const [linked] = useState(() => new URLSearchParams(location.search).get('dialog'));
  const [toLinked] = useState(() => rows.findIndex(({ session }) => session.dialog.id === linked) + 1);
  const [count, setCount] = useState(Math.max(CARDS_AT_A_TIME, toLinked));
  const drawsAll = useDeferredValue(true, toLinked > 0);
  useRowKeys(scroller);

  // A banner, or one card that grows, moves the others. They notice that when they render.
  const [, renderAgain] = useReducer((renders: number) => renders + 1, 0);
  useEffect(() => {
    const observer = new ResizeObserver(renderAgain);
    for (const element of [scroller.current, scroller.current?.firstElementChild])
      if (element) observer.observe(element);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (!linked || document.activeElement?.closest('input, select')) return;
    scroller.current?.querySelector<HTMLElement>(`[data-dialog="${CSS.escape(linked)}"]`)?.focus();
  }, [linked]);

  return (
    <>
      <div ref={scroller} className="relative min-h-0 flex-1 overflow-y-auto">
        <div className="mx-auto flex max-w-3xl flex-col gap-3 p-3 md:px-8 md:py-6">
          {rows.slice(0, drawsAll ? count : CARDS_AT_FIRST).map((row) => (
            <WaitingCard key={row.key} row={row} />
          ))}
          {drawsAll && rows.length > count && (
            <Button onClick={() => setCount(count + CARDS_AT_A_TIME)}>
              Show more ({rows.length - count} left)
            </Button>
          )}
          {hidden > 0 && <p className="text-center text-xs text-faint">The filters hide {hidden} more.</p>}
        </div>
      </div>
      <p className="flex h-9 shrink-0 items-center justify-center gap-5 border-t text-xs text-faint max-md:hidden pointer-coarse:hidden">
        {KEYS.map(([keys, action]) => (
          <span key={action} className="flex items-center gap-1">
            {keys.map((key) => (
              <Kbd key={key}>{key}</Kbd>
            ))}
            {action}
          </span>
        ))}
      </p>
    </>
  );
}

import { Columns2, ListChecks, X } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { routes } from '../browser/routes';
import { type PageCommand, usePageCommands } from '../shell/commands';
import { Button, IconButton } from '../ui/button';
import { BULK_ACTIONS, type BulkAction } from './bulk';
import { MAX_IN_ADDRESS, type Selection } from './selection';
import type { ListedSession } from './unread';
import { useBulk, useRefusal } from './use-bulk';

/** What can be done with the selected sessions. It is under the list, where it moves no row and a thumb reaches it. */
export function BulkBar({ shown, selection }: { shown: ListedSession[]; selection: Selection }) {
  const router = useRouter();
  const refusal = useRefusal();
  const { sessions, set } = selection;
  const { begin, modal, busyWith } = useBulk(set);

  const sideBySide = {
    word: 'Side by side',
    label: 'Show the selected sessions side by side',
    icon: Columns2,
    busy: false,
    denied: sessions.length > MAX_IN_ADDRESS ? `Select at most ${MAX_IN_ADDRESS} sessions.` : undefined,
    run: () => router.push(routes.wall(sessions)),
  };
  /** It is offered as long as one of the sessions allows it. */
  function deniedForAll(action: BulkAction): string | undefined {
    const refusals = sessions.filter(action.appliesTo).map((session) => refusal(action, session));
    return refusals.every(Boolean) ? refusals[0] : undefined;
  }
  const actions = Object.values<BulkAction>(BULK_ACTIONS)
    .filter((action) => sessions.some(action.appliesTo))
    .map((action) => ({
      word: action.verb,
      label: `${action.verb}: the selected sessions`,
      icon: action.icon,
      busy: busyWith === action,
      denied: deniedForAll(action),
      run: () => begin(action, sessions.filter(action.appliesTo)),
    }));
  const offered = sessions.length > 0 ? [sideBySide, ...actions] : [];
  const selectAll: PageCommand = {
    label: 'Select all sessions',
    icon: ListChecks,
    denied: sessions.length === shown.length ? 'All are selected.' : undefined,
    run: () => set(shown),
  };
  usePageCommands([...offered, selectAll]);

  return (
    <>
      {sessions.length > 0 && (
        <section
          aria-label="Selection"
          className="flex shrink-0 flex-wrap items-center gap-x-2 gap-y-1 border-t bg-sunken px-2 py-2 md:pr-3"
        >
          <IconButton label="Clear the selection" icon={X} onClick={() => set([])} />
          <p role="status" className="font-medium tabular-nums">
            {sessions.length} selected
          </p>
          {!selectAll.denied && (
            <Button variant="ghost" onClick={selectAll.run}>
              Select all {shown.length}
            </Button>
          )}
          <div className="ml-auto flex flex-wrap gap-1.5 max-md:w-full max-md:*:grow max-sm:[&_svg:not(.animate-spin)]:hidden">
            {offered.map(({ word, icon, busy, denied, run }) => (
              <Button key={word} icon={icon} busy={busy} denied={denied} onClick={run}>
                {word}
              </Button>
            ))}
          </div>
        </section>
      )}
      {modal}
    </>
  );
}

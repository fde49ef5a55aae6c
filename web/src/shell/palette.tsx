import { Command } from 'cmdk';
import { Bell, Bookmark, KeyRound, LogOut, type LucideIcon, Plus, Search, Server } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTheme } from 'next-themes';
import { Dialog } from 'radix-ui';
import { type ReactNode, useRef, useState } from 'react';
import { denial, useAccount } from '../account/account';
import { useTeamCommands } from '../account/team-commands';
import { routes } from '../browser/routes';
import { sessionKey } from '../fleet/fleet';
import { useFleet, useMachines, useWaitingCount } from '../fleet/store';
import { usePresets } from '../launch/use-presets';
import { StatusIcon } from '../sessions/status';
import { useRankedSessions } from '../sessions/unread';
import { Kbd } from '../ui/badge';
import { matcherOf } from '../ui/matches';
import { signOutOrExplain, THEMES } from './account-menu';
import { closePalette, type PageCommand, pageCommands } from './commands';
import { SECTIONS } from './sections';

/** Every page is listed before anything is typed. */
const SHOWN_PER_GROUP = { browsing: SECTIONS.length, searching: 30 };

interface Named {
  label: string;
  detail?: string;
}

interface Entry extends Named {
  key: string;
  icon: ReactNode;
  run(): void;
}

function entry({ label, icon: Icon, run }: { label: string; icon: LucideIcon; run(): void }): Entry {
  return { key: label, label, icon: <Icon className="text-faint" />, run };
}

/** The first entries that match, and how many do. Entries are made only for those that are shown. */
function finder(query: string) {
  const matches = matcherOf(query);
  const most = query ? SHOWN_PER_GROUP.searching : SHOWN_PER_GROUP.browsing;
  return <T,>(items: T[], describe: (item: T) => Named, rest: (item: T) => Omit<Entry, keyof Named>) => {
    const isFound = (item: T) => {
      const { label, detail } = describe(item);
      return matches([label, detail]);
    };
    const found = query ? items.filter(isFound) : items;
    return {
      count: found.length,
      entries: found.slice(0, most).map((item) => ({ ...describe(item), ...rest(item) })),
    };
  };
}

function useGroups(query: string): Record<string, { count: number; entries: Entry[] }> {
  const router = useRouter();
  const account = useAccount();
  const { setTheme } = useTheme();
  const machines = useFleet((fleet) => fleet.machines);
  const waiting = useWaitingCount();
  const { data: presets = [] } = usePresets();
  const go = (href: string) => () => router.push(href);
  const general: PageCommand[] = [
    {
      label: 'New session',
      icon: Plus,
      denied: denial(account, 'sessions.start'),
      run: go(routes.newSession()),
    },
    {
      label: 'Add machine',
      icon: Plus,
      denied: denial(account, 'enrolment.create'),
      run: go(routes.addMachine),
    },
    {
      label: 'Approve a machine’s code',
      icon: KeyRound,
      denied: denial(account, 'enrolment.approveDevice'),
      run: go(routes.connect()),
    },
  ];
  const find = finder(query);
  const among = (entries: Entry[]) =>
    find(
      entries,
      (each) => each,
      (each) => each,
    );
  return {
    Actions: among([...pageCommands(), ...general.filter(({ denied }) => !denied)].map(entry)),
    Pages: among(
      SECTIONS.map((section) => ({
        ...entry({ ...section, run: go(section.href) }),
        detail: section.countsWaiting && waiting > 0 ? `${waiting} waiting` : undefined,
      })),
    ),
    Sessions: find(
      useRankedSessions(),
      ({ title, provider, machineId }) => ({
        label: title,
        detail: `${provider.name} · ${machines.get(machineId)?.name}`,
      }),
      (session) => ({
        key: sessionKey(session),
        icon: (
          <StatusIcon status={session.status} stale={!machines.get(session.machineId)?.online} labelled />
        ),
        run: go(routes.session(session)),
      }),
    ),
    Presets: among(
      (denial(account, 'sessions.start') ? [] : presets).map(({ id, name }) => ({
        ...entry({ label: name, icon: Bookmark, run: go(routes.newSession({ preset: id })) }),
        detail: 'Launch preset',
      })),
    ),
    Machines: find(
      useMachines(),
      ({ name, online }) => ({ label: name, detail: online ? 'Online' : 'Offline' }),
      ({ id }) => ({ key: id, icon: <Server className="text-faint" />, run: go(routes.machine(id)) }),
    ),
    Team: among(useTeamCommands().map(entry)),
    Account: among([
      entry({ label: 'Notifications', icon: Bell, run: go(routes.settings({ tab: 'notifications' })) }),
      ...THEMES.map((theme) => entry({ ...theme, run: () => setTheme(theme.value) })),
      entry({ label: 'Sign out', icon: LogOut, run: signOutOrExplain }),
    ]),
  };
}

export function Palette() {
  const [query, setQuery] = useState('');
  const [opener] = useState(() => document.activeElement);
  const chosen = useRef<Entry>(undefined);
  const groups = Object.entries(useGroups(query)).filter(([, { count }]) => count > 0);

  // Once the palette has let go of the focus, so that the command can take it.
  function afterClose() {
    if (opener instanceof HTMLElement) opener.focus();
    chosen.current?.run();
  }

  return (
    <Dialog.Root open onOpenChange={closePalette}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 flex items-start justify-center bg-scrim p-3 sm:pt-[14vh]">
          <Dialog.Content
            aria-describedby={undefined}
            onCloseAutoFocus={afterClose}
            className="w-full max-w-xl min-w-0 animate-appear overflow-hidden rounded-xl border bg-raised shadow-float"
          >
            <Dialog.Title className="sr-only">Command palette</Dialog.Title>
            <Command label="Command palette" shouldFilter={false} vimBindings={false} loop>
              <div className="flex items-center gap-2.5 border-b px-4">
                <Search className="text-faint" />
                <Command.Input
                  value={query}
                  onValueChange={setQuery}
                  placeholder="Find a session, machine or action"
                  className="h-12 min-w-0 flex-1 text-base outline-none"
                />
                <Kbd>Esc</Kbd>
              </div>
              <Command.List className="max-h-[min(28rem,60dvh)] scroll-py-2 overflow-y-auto p-1.5 outline-none">
                <Command.Empty className="py-10 text-center text-soft">Nothing matches.</Command.Empty>
                {groups.map(([heading, { count, entries }]) => (
                  <Command.Group
                    key={heading}
                    value={heading}
                    heading={
                      <p className="px-2.5 pt-2 pb-1 text-xs font-medium text-faint">
                        {heading}
                        {query && count > entries.length && (
                          <span className="float-right font-normal">
                            {entries.length} of {count}
                          </span>
                        )}
                      </p>
                    }
                  >
                    {entries.map((item) => (
                      <Command.Item
                        key={item.key}
                        value={`${heading} ${item.key}`}
                        onSelect={() => {
                          chosen.current = item;
                          closePalette();
                        }}
                        className="flex h-9 cursor-pointer items-center gap-2.5 rounded-md px-2.5 aria-selected:bg-selected"
                      >
                        {item.icon}
                        <span className="truncate">{item.label}</span>
                        <span className="ml-auto max-w-2/5 shrink-0 truncate text-xs text-faint">
                          {item.detail}
                        </span>
                      </Command.Item>
                    ))}
                  </Command.Group>
                ))}
              </Command.List>
            </Command>
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

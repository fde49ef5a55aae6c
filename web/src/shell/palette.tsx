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
import { byUrgency } from '../sessions/order';
import { StatusIcon } from '../sessions/status';
import { Kbd } from '../ui/badge';
import { matchesQuery } from '../ui/matches';
import { signOutOrExplain, THEMES } from './account-menu';
import { closePalette, type PageCommand, pageCommands } from './commands';
import { SECTIONS } from './sections';

/** Every page is listed before anything is typed. */
const SHOWN_PER_GROUP = { browsing: SECTIONS.length, searching: 30 };

interface Entry {
  key: string;
  label: string;
  detail?: string;
  icon: ReactNode;
  run(): void;
}

function entry({ label, icon: Icon, run }: { label: string; icon: LucideIcon; run(): void }): Entry {
  return { key: label, label, icon: <Icon className="text-faint" />, run };
}

function useEntries(): Record<string, Entry[]> {
  const router = useRouter();
  const account = useAccount();
  const { setTheme } = useTheme();
  const fleet = useFleet();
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
  return {
    Actions: [...pageCommands(), ...general.filter(({ denied }) => !denied)].map(entry),
    Pages: SECTIONS.map((section) => ({
      ...entry({ ...section, run: go(section.href) }),
      detail: section.countsWaiting && waiting > 0 ? `${waiting} waiting` : undefined,
    })),
    Sessions: [...fleet.sessions.values()].sort(byUrgency).map((session) => {
      const machine = fleet.machines.get(session.machineId);
      return {
        key: sessionKey(session),
        label: session.title,
        detail: `${session.provider.name} · ${machine?.name}`,
        icon: <StatusIcon status={session.status} stale={!machine?.online} labelled />,
        run: go(routes.session(session)),
      };
    }),
    Presets: (denial(account, 'sessions.start') ? [] : presets).map(({ id, name }) => ({
      ...entry({ label: name, icon: Bookmark, run: go(routes.newSession({ preset: id })) }),
      detail: 'Launch preset',
    })),
    Machines: useMachines().map(({ id, name, online }) => ({
      ...entry({ label: name, icon: Server, run: go(routes.machine(id)) }),
      key: id,
      detail: online ? 'Online' : 'Offline',
    })),
    Team: useTeamCommands().map(entry),
    Account: [
      entry({ label: 'Notifications', icon: Bell, run: go(routes.settings({ tab: 'notifications' })) }),
      ...THEMES.map((theme) => entry({ ...theme, run: () => setTheme(theme.value) })),
      entry({ label: 'Sign out', icon: LogOut, run: signOutOrExplain }),
    ],
  };
}

export function Palette() {
  const [query, setQuery] = useState('');
  const [opener] = useState(() => document.activeElement);
  const chosen = useRef<Entry>(undefined);
  const groups = Object.entries(useEntries())
    .map(([heading, entries]) => ({
      heading,
      entries: entries
        .filter(({ label, detail }) => matchesQuery(query, [label, detail]))
        .slice(0, query ? SHOWN_PER_GROUP.searching : SHOWN_PER_GROUP.browsing),
    }))
    .filter(({ entries }) => entries.length > 0);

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
                {groups.map(({ heading, entries }) => (
                  <Command.Group
                    key={heading}
                    value={heading}
                    heading={<p className="px-2.5 pt-2 pb-1 text-xs font-medium text-faint">{heading}</p>}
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

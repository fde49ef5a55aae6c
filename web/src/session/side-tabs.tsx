import type { FleetSession, MachineView } from '@drover/schemas/machine';
import type { SessionDetail } from '@drover/schemas/session';
import { hasEnded, hasTerminal } from '@drover/schemas/status';
import { ChartColumn, Clapperboard, Info, ScanSearch, ScrollText } from 'lucide-react';
import dynamic from 'next/dynamic';
import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { useDenial } from '../account/account';
import { useUrlParam } from '../browser/url';
import { useUnreachable } from '../fleet/store';
import { SessionRecordings } from '../recordings/session-recordings';
import { AgentOutput } from './agent-output';
import { AutoApprovalNotice } from './auto-approval';
import { ControlBar } from './control-bar';
import { SessionFacts } from './session-facts';

const Inspector = dynamic(async () => (await import('../inspector/inspector')).Inspector, { ssr: false });
const SessionUsageTab = dynamic(async () => (await import('../usage/session-usage')).SessionUsageTab, {
  ssr: false,
});

/** `terminal` keeps a tab to the sessions that have one, or to those that have none. */
const TABS = [
  { value: 'details', label: 'Details', icon: Info },
  { value: 'usage', label: 'Usage', command: 'Usage of this session', icon: ChartColumn },
  { value: 'inspector', label: 'Inspector', icon: ScanSearch, terminal: true },
  { value: 'recordings', label: 'Recordings', icon: Clapperboard, terminal: true },
  { value: 'output', label: 'Output', icon: ScrollText, terminal: false },
];

/** The tabs that a session has, and the one that the address names, if any. */
export function useSideTabs(session: FleetSession) {
  const [named, setTab] = useUrlParam('tab');
  const tabs = TABS.filter(({ terminal }) => terminal !== !hasTerminal(session));
  return { tabs, tab: tabs.find(({ value }) => value === named)?.value, setTab };
}

/** By the name that the agent gives it, if any. */
function modelOf(detail: SessionDetail | undefined): string | undefined {
  const choices = detail?.options?.find(({ category }) => category === 'model')?.choices;
  return choices?.find(({ value }) => value === detail?.model)?.label ?? detail?.model;
}

interface SideTabsProps {
  session: FleetSession;
  machine: MachineView;
  detail: SessionDetail | undefined;
  messages: ReactNode;
}

export function SideTabs({ session, machine, detail, messages }: SideTabsProps) {
  const { tabs, tab = 'details', setTab } = useSideTabs(session);
  const unreachable = useUnreachable(machine);
  const cannotControl = useDenial('sessions.control', machine);
  const autoApproval = hasEnded(session.status) ? undefined : detail?.autoApproval;
  return (
    <Tabs.Root value={tab} onValueChange={setTab}>
      <Tabs.List aria-label="Session" className="flex border-b px-2">
        {tabs.map(({ value, label }) => (
          <Tabs.Trigger
            key={value}
            value={value}
            className="relative h-10 cursor-pointer rounded-lg px-2 font-medium text-faint -outline-offset-4! after:absolute after:inset-x-2 after:-bottom-px after:h-0.5 hover:text-ink aria-selected:text-ink aria-selected:after:bg-ink"
          >
            {label}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <Tabs.Content value="details" tabIndex={-1} className="outline-none">
        <div className="flex flex-col gap-4 border-b p-4">
          {autoApproval && <AutoApprovalNotice {...autoApproval} />}
          <SessionFacts
            session={session}
            machine={machine}
            model={modelOf(detail)}
            viewers={unreachable ? undefined : detail?.viewers}
          />
        </div>
        <ControlBar
          session={session}
          controls={detail?.controls ?? []}
          denied={cannotControl ?? unreachable}
        />
        <h2 className="px-4 pt-3 text-xs font-medium text-faint">Messages</h2>
        {messages || (
          <p className="px-4 py-2 text-faint">What you send shows here, with whether it arrived.</p>
        )}
      </Tabs.Content>
      <Tabs.Content value="usage" tabIndex={-1} className="outline-none">
        <SessionUsageTab machine={machine} sessionId={session.id} />
      </Tabs.Content>
      <Tabs.Content value="inspector" tabIndex={-1} className="outline-none">
        <Inspector machineId={machine.id} session={session} />
      </Tabs.Content>
      <Tabs.Content value="recordings" tabIndex={-1} className="outline-none">
        <SessionRecordings machineId={machine.id} session={{ ...detail, ...session }} />
      </Tabs.Content>
      <Tabs.Content value="output" tabIndex={-1} className="outline-none">
        <AgentOutput session={session} />
      </Tabs.Content>
    </Tabs.Root>
  );
}

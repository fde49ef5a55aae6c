import type { FleetSession, MachineView } from '@drover/schemas/machine';
import type { SessionDetail } from '@drover/schemas/session';
import { hasTerminal } from '@drover/schemas/status';
import { SquareTerminal } from 'lucide-react';
import type { ReactNode } from 'react';
import { CHAT_COLUMN } from '../chat/column';
import { useUnreachable } from '../fleet/store';
import { StatusIcon } from '../sessions/status';
import { Button } from '../ui/button';
import { Elapsed } from '../ui/time';
import { InterruptButton } from './interrupt';

const CARD = 'shrink-0 overflow-hidden rounded-lg border border-line-strong shadow-control';

interface ChatDockProps {
  session: FleetSession;
  machine: MachineView;
  detail: SessionDetail | undefined;
  notices: ReactNode;
  dialog: ReactNode;
  messages: ReactNode;
  showTerminal(): void;
}

/** What needs the person, between the conversation and the message box. */
export function ChatDock({
  session,
  machine,
  detail,
  notices,
  dialog,
  messages,
  showTerminal,
}: ChatDockProps) {
  const unreachable = useUnreachable(machine);
  const { status, provider } = session;
  const doing = { starting: 'is starting', generating: 'is working', unknown: 'may be working' }[
    status as string
  ];
  const needsTerminal =
    hasTerminal(session) && (status === 'unknown' || session.dialog?.options.length === 0);
  return (
    <div
      className={`${CHAT_COLUMN} flex max-h-[min(68dvh,100dvh-14rem)] flex-col gap-2 overflow-y-auto pt-1 empty:hidden`}
    >
      {notices}
      {dialog && <div className={`${CARD} *:border-b-0`}>{dialog}</div>}
      {needsTerminal && (
        <Button icon={SquareTerminal} className="self-start" onClick={showTerminal}>
          Open the terminal
        </Button>
      )}
      {doing && !unreachable && (
        <div className="flex h-6 shrink-0 items-center gap-2 text-soft pointer-coarse:h-8">
          <StatusIcon status={status} />
          <span className="truncate">
            {provider.name} {doing}
          </span>
          <span className="mr-auto text-xs text-faint">
            <Elapsed since={session.statusSince} />
          </span>
          <InterruptButton session={session} machine={machine} detail={detail} size="small" />
        </div>
      )}
      {messages && (
        <section aria-label="Undelivered messages" className={`${CARD} bg-sunken`}>
          {messages}
        </section>
      )}
    </div>
  );
}

import type { FleetSession, MachineView } from '@drover/schemas/machine';
import type { SessionDetail } from '@drover/schemas/session';
import { hasEnded } from '@drover/schemas/status';
import { useMutation } from '@tanstack/react-query';
import { CirclePause, CircleStop } from 'lucide-react';
import { useState } from 'react';
import { useDenial } from '../account/account';
import { useUnreachable } from '../fleet/store';
import { machineApi } from '../relay/clients';
import { usePageCommands } from '../shell/commands';
import { Button, type ButtonProps } from '../ui/button';
import { Notice } from '../ui/notice';
import { StopModal } from './session-actions';

interface InterruptProps {
  session: FleetSession;
  machine: MachineView;
  detail: SessionDetail | undefined;
}

/** Shows while there is a turn to interrupt. With `compact`, a phone gets only its icon. */
export function InterruptButton(props: InterruptProps & Pick<ButtonProps, 'size'> & { compact?: boolean }) {
  const { session, machine, detail, size, compact } = props;
  const unreachable = useUnreachable(machine);
  const denied = useDenial('sessions.cancel', machine) ?? unreachable;
  const cancel = useMutation(machineApi(machine.id).sessions.cancel.mutationOptions());
  const run = () => cancel.mutate({ sessionId: session.id });
  const possible = detail?.canCancel && (session.status === 'generating' || session.status === 'unknown');
  const stopping = Boolean(detail?.cancelling) && !hasEnded(session.status);
  usePageCommands(
    possible && !stopping ? [{ label: 'Interrupt this session', icon: CirclePause, denied, run }] : [],
  );
  if (!possible && !stopping) return null;
  return (
    <Button
      variant="ghost"
      size={size}
      icon={CirclePause}
      denied={denied}
      busy={stopping || cancel.isPending}
      onClick={run}
      className="px-2!"
    >
      <span className={compact ? 'max-sm:sr-only' : undefined}>{stopping ? 'Stopping…' : 'Interrupt'}</span>
    </Button>
  );
}

export function IgnoredInterrupt({ session, machine, detail }: InterruptProps) {
  const unreachable = useUnreachable(machine);
  const denied = useDenial('sessions.stop', machine) ?? unreachable;
  const [asking, setAsking] = useState(false);
  if (!detail?.cancelling?.ignored || hasEnded(session.status)) return null;
  return (
    <Notice tone="danger" title={`${session.provider.name} has not stopped`}>
      <p>It may still be working. Only stopping the session is sure to end the turn.</p>
      <Button size="small" icon={CircleStop} denied={denied} className="mt-2" onClick={() => setAsking(true)}>
        Force stop
      </Button>
      {asking && <StopModal session={session} machine={machine} onClose={() => setAsking(false)} />}
    </Notice>
  );
}

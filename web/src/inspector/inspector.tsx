import { arrivalOf, type Explanation } from '@drover/schemas/inspector';
import type { SessionSummary } from '@drover/schemas/session';
import { hasEnded } from '@drover/schemas/status';
import { useMutation } from '@tanstack/react-query';
import { CircleStop, Flag, Maximize2, WifiOff, X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useCallback, useState } from 'react';
import { useDenial } from '../account/account';
import type { SessionAddress } from '../fleet/fleet';
import { useMachine, useUnreachable } from '../fleet/store';
import { machineClient } from '../relay/clients';
import { type Subscribe, useLive } from '../relay/live';
import { StatusLabel } from '../sessions/status';
import { Button, IconButton } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { Notice } from '../ui/notice';
import { Elapsed } from '../ui/time';
import { Unloaded } from '../ui/unloaded';
import { ExplanationView } from './explanation-view';
import { SaveMoment } from './save-moment';

/** Why a session has its status. The machine works on this only while it is mounted. */
export function Inspector({ machineId, session }: { machineId: string; session: SessionSummary }) {
  if (hasEnded(session.status)) {
    return (
      <EmptyState icon={CircleStop} title="The session has ended">
        Only a running session can be inspected.
      </EmptyState>
    );
  }
  return <LiveInspector machineId={machineId} id={session.id} />;
}

function useExplanation({ machineId, id }: SessionAddress) {
  return useLive(
    useCallback<Subscribe<{ explanation: Explanation; clockOffset: number }>>(
      (observer) =>
        machineClient(machineId).inspector.watch.subscribe(
          { sessionId: id },
          {
            ...observer,
            onData: (explanation) =>
              observer.onData({ explanation, clockOffset: Date.now() - explanation.now }),
          },
        ),
      [machineId, id],
    ),
  );
}

function LiveInspector(session: SessionAddress) {
  const { data, error } = useExplanation(session);
  const machine = useMachine(session.machineId);
  const unreachable = useUnreachable(machine);
  const denied = useDenial('inspector.saveMoment', machine) ?? unreachable;
  const [isEnlarged, setEnlarged] = useState(false);
  const moment = useMutation({
    mutationFn: () => machineClient(session.machineId).inspector.explain.query({ sessionId: session.id }),
  });
  if (!data) return <Unloaded what="The inspector" error={error} />;

  const { status, state } = data.explanation;
  const content = (
    <>
      <div className="flex items-start gap-1">
        <div className="mr-auto min-w-0">
          <StatusLabel status={status} stale={Boolean(error)} />
          <p data-testid="state" className="text-xs text-soft wrap-anywhere">
            State <code className="font-medium text-ink">{state.id}</code> · {state.label} ·{' '}
            <Elapsed since={arrivalOf(data.explanation).at + data.clockOffset} />
          </p>
        </div>
        <Button icon={Flag} denied={denied} busy={moment.isPending} onClick={() => moment.mutate()}>
          Wrong status?
        </Button>
        {isEnlarged ? (
          <Button
            variant="ghost"
            size="icon"
            icon={X}
            aria-label="Close"
            onClick={() => setEnlarged(false)}
          />
        ) : (
          <IconButton label="Enlarge the inspector" icon={Maximize2} onClick={() => setEnlarged(true)} />
        )}
      </div>
      {error && (
        <Notice icon={WifiOff} title="This may be out of date">
          {unreachable ?? error.message}
        </Notice>
      )}
      <ExplanationView {...data} wide={isEnlarged} />
    </>
  );
  return (
    <div data-testid="inspector" className="flex flex-col gap-4 p-4">
      {!isEnlarged && content}
      <Dialog.Root open={isEnlarged} onOpenChange={setEnlarged}>
        <Dialog.Portal>
          <Dialog.Overlay className="fixed inset-0 z-40 bg-scrim" />
          <Dialog.Content
            aria-describedby={undefined}
            className="fixed inset-2 z-40 flex animate-appear flex-col gap-4 overflow-y-auto rounded-xl border bg-surface p-4 shadow-float outline-none md:inset-6 md:p-5"
          >
            <Dialog.Title className="sr-only">Inspector</Dialog.Title>
            {content}
          </Dialog.Content>
        </Dialog.Portal>
      </Dialog.Root>
      {moment.data && <SaveMoment session={session} explanation={moment.data} onClose={moment.reset} />}
    </div>
  );
}

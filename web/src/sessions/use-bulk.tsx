import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { sessionKey } from '../fleet/fleet';
import { useMachine } from '../fleet/store';
import { Button } from '../ui/button';
import { Modal } from '../ui/modal';
import { plural } from '../ui/plural';
import { type BulkAction, type Failure, isRunning, runOnEach } from './bulk';
import { MachineName } from './session-row';
import { StatusIcon } from './status';
import type { ListedSession } from './unread';

interface Job {
  action: BulkAction;
  sessions: ListedSession[];
  /** Those of its last attempt. */
  failures?: Failure[];
}

/** Does one thing to many sessions: asks first if it would end any, and lists those that fail. */
export function useBulk(onSettled?: (failed: ListedSession[]) => void) {
  const [shown, show] = useState<Job>();
  const attempt = useMutation({
    mutationFn: ({ action, sessions }: Job) => runOnEach(action, sessions),
    onSuccess(failures, { action, sessions }) {
      const failed = failures.map(({ session }) => session);
      const succeeded = sessions.length - failed.length;
      if (succeeded > 0) toast(`${plural(succeeded, 'session')} ${action.done}.`);
      show(failed.length > 0 ? { action, sessions: failed, failures } : undefined);
      onSettled?.(failed);
    },
  });

  function begin(action: BulkAction, sessions: ListedSession[]) {
    if (attempt.isPending) return;
    if (action.ends && sessions.some(isRunning)) show({ action, sessions });
    else attempt.mutate({ action, sessions });
  }

  const modal = shown && (
    <JobModal
      // The failures are news, which a screen reader should announce as a new dialog.
      key={String(Boolean(shown.failures))}
      job={shown}
      busy={attempt.isPending}
      onRun={() => attempt.mutate(shown)}
      onClose={() => show(undefined)}
    />
  );
  return { begin, modal, busyWith: attempt.isPending ? attempt.variables.action : undefined };
}

function wording({ action, sessions, failures }: Job): { title: string; description?: string } {
  const count = plural(sessions.length, 'session');
  if (failures) return { title: `${count} could not be ${action.done}` };
  const running = sessions.filter(isRunning).length;
  const ends =
    running > 1
      ? `This ends these ${running} running sessions, and every process that they started.`
      : 'This ends the running session below, and every process that it started.';
  return { title: `${action.verb} ${count}?`, description: `${ends} Screens and conversations are kept.` };
}

interface JobModalProps {
  job: Job;
  busy: boolean;
  onRun(): void;
  onClose(): void;
}

function JobModal({ job, busy, onRun, onClose }: JobModalProps) {
  const { action, sessions, failures } = job;
  const confirm = action.rule === 'sessions.stop' ? 'Stop' : `Stop and ${action.verb.toLowerCase()}`;
  return (
    <Modal {...wording(job)} onClose={onClose}>
      <ul
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll from the keyboard.
        tabIndex={0}
        aria-label="Sessions"
        className="max-h-[45dvh] divide-y overflow-y-auto rounded-lg border"
      >
        {(failures ? sessions : sessions.filter(isRunning)).map((session, index) => (
          <Line key={sessionKey(session)} session={session}>
            {failures?.[index]?.reason.message}
          </Line>
        ))}
      </ul>
      <div className="mt-4 flex justify-end gap-2">
        <Button onClick={onClose}>{failures || busy ? 'Close' : 'Cancel'}</Button>
        <Button variant={failures ? 'primary' : 'danger'} busy={busy} onClick={onRun}>
          {failures ? 'Try again' : confirm}
        </Button>
      </div>
    </Modal>
  );
}

function Line({ session, children }: { session: ListedSession; children: ReactNode }) {
  const machine = useMachine(session.machineId);
  return (
    <li className="grid grid-cols-[auto_minmax(0,1fr)] items-center gap-x-2.5 px-3 py-2 wrap-anywhere">
      <StatusIcon status={session.status} stale={!machine?.online} labelled />
      <span className="font-medium">{session.title}</span>
      <span className="col-start-2 text-xs text-faint">
        {session.owner.name} · {session.provider.name} on <MachineName machine={machine} />
      </span>
      {children && <span className="col-start-2 text-xs text-danger">{children}</span>}
    </li>
  );
}

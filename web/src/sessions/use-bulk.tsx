import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { denial, useAccount } from '../account/account';
import { sessionKey } from '../fleet/fleet';
import { useFleet, useMachine } from '../fleet/store';
import { Button } from '../ui/button';
import { Modal } from '../ui/modal';
import { plural } from '../ui/plural';
import { Some } from '../ui/some';
import { type BulkAction, type Failure, isRunning, type Refusal, runOnEach } from './bulk';
import { MachineName } from './session-row';
import { StatusIcon } from './status';
import type { ListedSession } from './unread';

interface Job {
  action: BulkAction;
  sessions: ListedSession[];
  /** Those of its last attempt. */
  failures?: Failure[];
}

export function useRefusal(): Refusal {
  const account = useAccount();
  const machines = useFleet((fleet) => fleet.machines);
  return ({ rule }, session) => denial(account, rule, machines.get(session.machineId), session);
}

/** The sessions that it would end or delete. */
const atStake = ({ action, sessions }: Job, refusal: Refusal) =>
  sessions.filter(
    (session) => !refusal(action, session) && (action.deletes || (action.ends && isRunning(session))),
  );

/** Does one thing to many sessions: asks first if it would end or delete any, and lists those that fail. */
export function useBulk(onSettled?: (failed: ListedSession[]) => void) {
  const [shown, show] = useState<Job>();
  const refusal = useRefusal();
  const attempt = useMutation({
    mutationFn: ({ action, sessions }: Job) => runOnEach(action, sessions, refusal),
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
    if (atStake({ action, sessions }, refusal).length > 0) show({ action, sessions });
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

function wording(job: Job, refusal: Refusal): { title: string; description?: string } {
  const { action, sessions, failures } = job;
  if (failures) return { title: `${plural(sessions.length, 'session')} could not be ${action.done}` };
  const refused = sessions.filter((session) => refusal(action, session)).length;
  const title = `${action.verb} ${plural(sessions.length - refused, 'session')}?`;
  const spared = refused > 0 ? ` It leaves out ${plural(refused, 'session')} that you may not drive.` : '';
  if (action.deletes) {
    const deletes =
      'This deletes the screens, messages and attached files of the sessions below. A worktree that holds no work goes too.';
    return { title, description: `${deletes}${spared}` };
  }
  const running = atStake(job, refusal).length;
  const ends =
    running > 1
      ? `This ends these ${running} running sessions, and every process that they started.`
      : 'This ends the running session below, and every process that it started.';
  return { title, description: `${ends} Screens and conversations are kept.${spared}` };
}

interface JobModalProps {
  job: Job;
  busy: boolean;
  onRun(): void;
  onClose(): void;
}

function JobModal({ job, busy, onRun, onClose }: JobModalProps) {
  const { action, sessions, failures } = job;
  const refusal = useRefusal();
  const confirm = action.rule === 'sessions.archive' ? 'Stop and archive' : action.verb;
  return (
    <Modal {...wording(job, refusal)} onClose={onClose}>
      <ul
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll from the keyboard.
        tabIndex={0}
        aria-label="Sessions"
        className="max-h-[45dvh] divide-y overflow-y-auto rounded-lg border"
      >
        <Some items={failures ? sessions : atStake(job, refusal)} noun="session" tail="li">
          {(session, index) => (
            <Line key={sessionKey(session)} session={session}>
              {failures?.[index]?.message}
            </Line>
          )}
        </Some>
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

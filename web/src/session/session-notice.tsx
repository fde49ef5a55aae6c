import type { FleetSession, MachineView } from '@drover/schemas/machine';
import { hasEnded } from '@drover/schemas/status';
import { Plus, WifiOff } from 'lucide-react';
import { useDenial } from '../account/account';
import { routes } from '../browser/routes';
import { STATUS_LOOKS } from '../sessions/status';
import { ButtonLink } from '../ui/button';
import { Notice } from '../ui/notice';
import { Elapsed } from '../ui/time';
import { ResumeButton } from './resume-button';

const LOST = 'The machine restarted, or the process that held this session died.';

interface SessionNoticeProps {
  session: FleetSession;
  machine: MachineView;
  inChat: boolean;
}

/** Explains a status that a word cannot: an ending, a machine out of reach, or the machine's own note. */
export function SessionNotice({ session, machine, inChat }: SessionNoticeProps) {
  const cannotStart = useDenial('sessions.start', machine);
  const { status, statusNote, exitCode } = session;
  const { icon } = STATUS_LOOKS[status];

  if (hasEnded(status)) {
    const again = routes.newSession({
      machine: machine.id,
      provider: session.provider.type,
      folder: session.cwd,
    });
    const exited =
      exitCode === undefined ? 'The program has ended.' : `The program exited with code ${exitCode}.`;
    return (
      <Notice icon={icon} title={status === 'lost' ? 'This session was lost' : 'This session has ended'}>
        <p>
          {status === 'lost' ? LOST : (statusNote ?? exited)}
          {session.archivedAt && ' It is archived.'}
          {!inChat && ` The terminal shows its last ${status === 'lost' ? 'saved ' : ''}screen.`}
        </p>
        {!cannotStart && (
          <div className="mt-2 flex flex-wrap gap-1.5">
            <ResumeButton session={session} machine={machine} />
            <ButtonLink href={again} prefetch={false} size="small" icon={Plus}>
              Start another here
            </ButtonLink>
          </div>
        )}
      </Notice>
    );
  }
  if (!machine.online) {
    return (
      <Notice icon={WifiOff} title={`${machine.name} is offline`}>
        This is what it last reported
        {machine.lastSeenAt && (
          <>
            , <Elapsed since={machine.lastSeenAt} ago />
          </>
        )}
        . The session may still be running. Messages and answers wait here until it is back.
      </Notice>
    );
  }
  return statusNote ? <Notice icon={icon}>{statusNote}</Notice> : null;
}

import { UserLock } from 'lucide-react';
import { useAccount, useDenial } from '../account/account';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { type Driven, useDriving } from './use-driving';

function DrivingButtons(driven: Driven) {
  const { commands, modal } = useDriving(driven);
  return (
    <div className="mt-1.5 flex flex-wrap gap-1.5 empty:hidden">
      {commands.map(({ label, run }) => (
        <Button key={label} size="small" onClick={run}>
          {label}
        </Button>
      ))}
      {modal}
    </div>
  );
}

/** Who may drive a session, and the ways in which this person can change that. */
export function Drivers(driven: Driven) {
  const { session, machine } = driven;
  const isShutOut = useRestriction(driven) !== undefined;
  const names = session.drivers && [session.owner, ...session.drivers].map(({ name }) => name);
  const open = machine.visibility === 'shared' ? 'Every member' : 'Only you';
  return (
    <>
      <span data-testid="drivers">{names ? `Only ${new Intl.ListFormat('en').format(names)}` : open}</span>
      {!isShutOut && <DrivingButtons {...driven} />}
    </>
  );
}

/** A viewer's role says more than the restriction does, and is explained elsewhere. */
function useRestriction({ session, machine }: Driven): string | undefined {
  const denied = useDenial('sessions.send', machine, session);
  return useAccount().role === 'viewer' ? undefined : denied;
}

export function RestrictionNotice(driven: Driven) {
  const restriction = useRestriction(driven);
  if (!restriction) return null;
  return (
    <Notice icon={UserLock} title="You are watching">
      <p>{restriction}</p>
      <DrivingButtons {...driven} />
    </Notice>
  );
}

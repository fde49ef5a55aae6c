import { useState } from 'react';
import { relayClient } from '../relay/clients';
import { ActionModal } from '../ui/modal';
import { Segmented } from '../ui/segmented';
import { PeoplePicker, useTeammates } from './people-picker';
import type { Driven } from './use-driving';

type DrivingModalProps = Driven & { onClose(): void };

const CIRCLES = [
  { value: 'everyone', label: 'Everyone' },
  { value: 'me', label: 'Only me' },
  { value: 'chosen', label: 'Chosen people' },
] as const;

export function RestrictModal({ session, machine, onClose }: DrivingModalProps) {
  const { drivers } = session;
  const teammates = useTeammates();
  const [circle, setCircle] = useState<(typeof CIRCLES)[number]['value']>(
    !drivers ? 'everyone' : drivers[0] ? 'chosen' : 'me',
  );
  const [ticked, setTicked] = useState(drivers?.map(({ id }) => id) ?? []);
  // Someone who has since left, or become a viewer, is not in the list to be unticked.
  const chosen = ticked.filter((id) => teammates.data?.some(({ userId }) => userId === id));
  const userIds = { everyone: null, me: [], chosen }[circle];
  return (
    <ActionModal
      title="Who drives this session"
      description="Driving is typing, sending, answering and stopping. The others can still watch. Admins and the machine’s owner can always stop it or take it over."
      verb="Save"
      denied={userIds === chosen && !chosen[0] ? 'Choose at least one person.' : undefined}
      run={() =>
        relayClient.driving.restrict.mutate({ machineId: machine.id, sessionId: session.id, userIds })
      }
      onClose={onClose}
    >
      <div>
        <Segmented label="Who drives" value={circle} options={CIRCLES} onChange={setCircle} />
      </div>
      {circle === 'chosen' && (
        <PeoplePicker
          type="checkbox"
          people={teammates}
          chosen={chosen}
          onPick={(id) =>
            setTicked(chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id])
          }
        />
      )}
    </ActionModal>
  );
}

export function HandOverModal({ session, machine, onClose }: DrivingModalProps) {
  const teammates = useTeammates();
  const [userId, setUserId] = useState('');
  return (
    <ActionModal
      title={`Hand over “${session.title}”`}
      description={`They become its owner, and choose who drives it. ${session.drivers ? 'It stays restricted, so you will only be able to watch.' : 'You can still drive it.'}`}
      verb="Hand over"
      denied={userId ? undefined : 'Choose its new owner.'}
      run={() =>
        relayClient.driving.handOver.mutate({ machineId: machine.id, sessionId: session.id, userId })
      }
      onClose={onClose}
    >
      <PeoplePicker type="radio" people={teammates} chosen={[userId]} onPick={setUserId} />
    </ActionModal>
  );
}

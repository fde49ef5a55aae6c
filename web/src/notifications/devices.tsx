import { reasonOf } from '@drover/schemas/errors';
import type { NotificationTarget } from '@drover/schemas/notifications';
import { useMutation, useQuery } from '@tanstack/react-query';
import { BellRing } from 'lucide-react';
import { useDisconnected } from '../relay/use-disconnected';
import { usePageCommands } from '../shell/commands';
import { Button } from '../ui/button';
import { Section } from '../ui/section';
import { TargetRow } from './target-row';
import { ownFingerprint, pushObstacle, turnOn, unsubscribe } from './this-device';

const TURN_ON = 'Turn on for this device';

export function Devices({ devices, pushKey }: { devices: NotificationTarget[]; pushKey: string }) {
  const own = useQuery({ queryKey: ['push subscription'], queryFn: ownFingerprint });
  const enabling = useMutation({
    mutationFn: () => turnOn(pushKey),
    onSettled: () => own.refetch(),
    meta: { showsOwnError: true },
  });
  const disconnected = useDisconnected();
  const obstacle = pushObstacle();
  const denied = obstacle ?? disconnected;
  const here = devices.find(({ fingerprint }) => fingerprint === own.data);
  const isOff = !here && !own.isPending;
  usePageCommands(isOff ? [{ label: TURN_ON, icon: BellRing, denied, run: () => enabling.mutate() }] : []);

  return (
    <Section title="Devices">
      {devices.map((device) => (
        <TargetRow
          key={device.id}
          target={device}
          {...(device === here && { badge: 'This device', onRemoved: () => void unsubscribe() })}
        />
      ))}
      {(isOff || obstacle) && (
        <div className="flex flex-wrap items-center justify-between gap-3 px-4 py-3">
          {enabling.error ? (
            <p role="alert" className="min-w-56 flex-1 text-danger">
              {reasonOf(enabling.error).message}
            </p>
          ) : (
            <p className="min-w-56 flex-1 text-soft">
              {obstacle ?? 'Get a push here, even while Drover is closed. It lasts until you sign out.'}
            </p>
          )}
          {isOff && (
            <Button
              variant="primary"
              icon={BellRing}
              denied={denied}
              busy={enabling.isPending}
              onClick={() => enabling.mutate()}
            >
              {TURN_ON}
            </Button>
          )}
        </div>
      )}
    </Section>
  );
}

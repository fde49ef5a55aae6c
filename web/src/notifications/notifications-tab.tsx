import type { NotificationSettings } from '@drover/schemas/notifications';
import { relayClient } from '../relay/clients';
import { type Subscribe, useLive } from '../relay/live';
import { Column } from '../shell/page';
import { Unloaded } from '../ui/unloaded';
import { Devices } from './devices';
import { Preferences } from './preferences';
import { Webhooks } from './webhooks';

const subscribe: Subscribe<NotificationSettings> = (observer) =>
  relayClient.notifications.watch.subscribe(undefined, observer);

export function NotificationsTab() {
  const { data, error } = useLive(subscribe);
  if (!data) return <Unloaded what="Your notifications" error={error} />;
  return (
    <Column>
      <Devices devices={data.targets.filter(({ format }) => format === 'push')} pushKey={data.pushKey} />
      <Webhooks webhooks={data.targets.filter(({ format }) => format !== 'push')} />
      <Preferences saved={data.preferences} />
    </Column>
  );
}

import type { Delivery, NotificationTarget } from '@drover/schemas/notifications';
import { useMutation } from '@tanstack/react-query';
import { CircleAlert, CircleCheck, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { toast } from 'sonner';
import { relayApi, relayClient } from '../relay/clients';
import { useDisconnected } from '../relay/use-disconnected';
import { Badge } from '../ui/badge';
import { Button, IconButton } from '../ui/button';
import { ActionModal } from '../ui/modal';
import { Elapsed } from '../ui/time';

function LastDelivery({ delivery }: { delivery: Delivery | undefined }) {
  if (!delivery) return <p className="text-xs text-faint">Nothing sent yet</p>;
  const { at, problem } = delivery;
  const Icon = problem ? CircleAlert : CircleCheck;
  return (
    <p className={`flex gap-1.5 text-xs ${problem ? 'text-danger' : 'text-faint'}`}>
      <Icon className={`mt-0.5 size-3.5 ${problem ? '' : 'text-good'}`} />
      <span>
        {problem ? 'Failed' : 'Delivered'} <Elapsed since={at} ago />
        {problem && `. ${problem.message}`}
      </span>
    </p>
  );
}

interface TargetRowProps {
  target: NotificationTarget;
  badge?: string;
  onRemoved?(): void;
}

export function TargetRow({ target, badge, onRemoved }: TargetRowProps) {
  const { id: targetId, name, host, format } = target;
  const denied = useDisconnected();
  const [removing, setRemoving] = useState(false);
  const test = useMutation(
    relayApi.notifications.test.mutationOptions({
      onSuccess: ({ problem }) => (problem ? toast.error(problem.message) : toast(`Sent a test to ${name}.`)),
    }),
  );
  return (
    <article aria-label={name} className="flex items-center gap-2 py-3 pr-2 pl-4">
      <div className="flex min-w-0 flex-1 flex-col gap-0.5 wrap-anywhere">
        <p className="flex flex-wrap items-center gap-x-2">
          <span className="font-medium">{name}</span>
          {badge && <Badge>{badge}</Badge>}
          {format !== 'push' && host !== name && <span className="text-xs text-faint">{host}</span>}
        </p>
        <LastDelivery delivery={target.lastDelivery} />
      </div>
      <Button denied={denied} busy={test.isPending} onClick={() => test.mutate({ targetId })}>
        Send a test
      </Button>
      <IconButton label="Remove" icon={Trash2} denied={denied} onClick={() => setRemoving(true)} />
      {removing && (
        <ActionModal
          destructive
          title={`Remove ${name}?`}
          description="It gets no more notifications."
          verb="Remove"
          run={() => relayClient.notifications.remove.mutate({ targetId }).then(onRemoved)}
          onClose={() => setRemoving(false)}
        />
      )}
    </article>
  );
}

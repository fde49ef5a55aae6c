import type { Changes } from '@drover/schemas/changes';
import { toast } from 'sonner';
import type { SessionAddress } from '../fleet/fleet';
import { machineClient } from '../relay/clients';
import { Facts } from '../ui/facts';
import { plural } from '../ui/plural';
import { revealHidden } from '../ui/reveal-hidden';
import { Sheet } from './sheet';
import { useRequest } from './use-request';

interface PushSheetProps {
  session: SessionAddress;
  changes: Changes;
  onClose(): void;
}

export function PushSheet({ session, changes, onClose }: PushSheetProps) {
  const { branch, head, unpushed, uncommitted, upstream } = changes;
  const { request, waiting } = useRequest();

  async function push() {
    const { changes: api } = machineClient(session.machineId);
    const pushed = await request((pushId) =>
      api.push.mutate({ sessionId: session.id, pushId, commit: head?.commit }),
    );
    toast.success(pushed.upToDate ? `${pushed.remote} has it all already.` : `Pushed to ${pushed.remote}.`);
  }

  return (
    <Sheet
      title="Push"
      description="To the branch of the same name, with the machine’s own credentials. It is never forced."
      verb={unpushed > 0 ? `Push ${plural(unpushed, 'commit')}` : 'Push the branch'}
      waiting={waiting}
      run={push}
      onClose={onClose}
    >
      <Facts
        facts={{
          Branch: <code className="text-xs">{branch}</code>,
          'Last commit': head && `${head.commit.slice(0, 7)} ${revealHidden(head.subject)}`,
          ...(upstream?.behind && { Behind: `${plural(upstream.behind, 'commit')} of ${upstream.name}` }),
          ...(uncommitted > 0 && { 'Left out': plural(uncommitted, 'uncommitted file') }),
        }}
      />
    </Sheet>
  );
}

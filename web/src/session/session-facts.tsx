import type { FleetSession, MachineView } from '@drover/schemas/machine';
import type { SessionDetail } from '@drover/schemas/session';
import Link from 'next/link';
import { routes } from '../browser/routes';
import { Drivers } from '../driving/drivers';
import { MachineName } from '../sessions/session-row';
import { Facts } from '../ui/facts';
import { Elapsed } from '../ui/time';

interface SessionFactsProps {
  session: FleetSession;
  machine: MachineView;
  model: string | undefined;
  /** Unknown while the machine is out of reach. */
  viewers: SessionDetail['viewers'] | undefined;
}

export function SessionFacts({ session, machine, model, viewers }: SessionFactsProps) {
  const watching = [...new Map(viewers?.map(({ id, name }) => [id, name])).values()];
  return (
    <Facts
      facts={{
        Provider: session.provider.name,
        ...(model && { Model: model }),
        Machine: (
          <Link href={routes.machine(machine.id)} prefetch={false} className="hover:underline">
            <MachineName machine={machine} />
          </Link>
        ),
        Folder: <code className="text-xs">{session.cwd}</code>,
        Started: (
          <>
            <Elapsed since={session.createdAt} ago /> by {(session.startedBy ?? session.owner).name}
          </>
        ),
        ...(session.startedBy && { Owner: session.owner.name }),
        Drivers: <Drivers session={session} machine={machine} />,
        ...(viewers?.length !== 0 && {
          Watching: viewers && <span data-testid="viewers">{watching.join(', ')}</span>,
        }),
      }}
    />
  );
}

import type { MachineView } from '@drover/schemas/machine';
import { X } from 'lucide-react';
import Link from 'next/link';
import { routes } from '../browser/routes';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { SkeletonRows } from '../ui/skeleton';
import { type LaunchProps, MachineField, PlaceFields } from './launch-fields';
import { ProviderPicker } from './provider-picker';

/** Where the first session runs, and what. `noRoom` is why its machine would refuse it. */
export function FirstLaunch({ noRoom, ...props }: LaunchProps & { noRoom: string | undefined }) {
  const { draft, launch } = props;
  const { machine } = launch;
  return (
    <>
      <div className="flex flex-col gap-2">
        <MachineField {...props} />
        {noRoom && <Notice>{noRoom}</Notice>}
        {draft.launches.length > 1 && (
          <Button
            size="small"
            variant="ghost"
            icon={X}
            className="-ml-2 self-start"
            onClick={() => draft.remove(launch.key)}
          >
            Remove this launch
          </Button>
        )}
      </div>
      {machine && (
        <>
          <Providers key={machine.id} {...props} machine={machine} />
          <PlaceFields {...props} />
        </>
      )}
    </>
  );
}

function Providers({ draft, launch, machine }: LaunchProps & { machine: MachineView }) {
  const { data: listing, error } = draft.listings[machine.id] ?? {};
  return (
    <fieldset className="relative min-w-0">
      <legend className="mb-1.5 font-medium">Provider</legend>
      <Link
        href={routes.machine(machine.id, 'providers')}
        prefetch={false}
        className="absolute -top-6.5 right-0 text-xs leading-5 text-faint hover:text-ink"
      >
        Manage
      </Link>
      {listing ? (
        <ProviderPicker
          machine={machine}
          listing={listing}
          value={launch.provider?.type}
          onChange={(type) => draft.setProvider(launch.key, type)}
        />
      ) : error ? (
        <Notice>{error.message}</Notice>
      ) : (
        <SkeletonRows rows={2} />
      )}
      {listing?.providers.length === 0 && (
        <Notice>This machine has no providers. Add one under “Manage”.</Notice>
      )}
    </fieldset>
  );
}

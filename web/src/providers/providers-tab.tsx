import type { MachineView } from '@drover/schemas/machine';
import type { ProviderListing } from '@drover/schemas/provider';
import { useMutation } from '@tanstack/react-query';
import { Blocks, CircleAlert, RefreshCw, WifiOff } from 'lucide-react';
import { toast } from 'sonner';
import { useDenial } from '../account/account';
import { useUrlParam } from '../browser/url';
import { useUnreachable } from '../fleet/store';
import { OfflineAge } from '../machines/presence';
import { CheckAgain } from '../readiness/check-again';
import { machineApi } from '../relay/clients';
import { usePageCommands } from '../shell/commands';
import { Column } from '../shell/page';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { matchesQuery } from '../ui/matches';
import { Notice } from '../ui/notice';
import { plural } from '../ui/plural';
import { SearchField } from '../ui/search-field';
import { SkeletonRows } from '../ui/skeleton';
import { Problems } from './problems';
import { originName, ProviderRow } from './provider-row';
import { SourceConfig } from './source-config';
import { useProviders } from './use-providers';

export function ProvidersTab({ machine }: { machine: MachineView }) {
  const { data: listing, error } = useProviders(machine.id);
  if (listing) return <Providers machine={machine} listing={listing} />;
  if (!machine.online) {
    return (
      <EmptyState icon={WifiOff} title={`${machine.name} is offline`}>
        Only the machine knows its providers. They show here once it is back.
      </EmptyState>
    );
  }
  if (!error || error.code === 'MACHINE_OFFLINE') return <SkeletonRows />;
  return (
    <EmptyState icon={CircleAlert} title="The providers could not be listed">
      {error.message}
    </EmptyState>
  );
}

function Providers({ machine, listing }: { machine: MachineView; listing: ProviderListing }) {
  const [query] = useUrlParam('q');
  const unreachable = useUnreachable(machine);
  const denied = useDenial('providers.reload', machine) ?? unreachable;
  const reload = useMutation(
    machineApi(machine.id).providers.reload.mutationOptions({
      onSuccess: ({ providers }) => void toast(`Reloaded ${plural(providers.length, 'provider')}.`),
    }),
  );
  usePageCommands([{ label: 'Refresh providers', icon: RefreshCw, denied, run: () => reload.mutate() }]);
  const shown = listing.providers
    .filter((provider) =>
      matchesQuery(query, [provider.name, provider.type, originName(provider), ...provider.aliases]),
    )
    .sort((a, b) => a.name.localeCompare(b.name));

  return (
    <Column>
      {!machine.online && (
        <Notice icon={WifiOff}>
          This list may be out of date: the machine is <OfflineAge machine={machine} />.
        </Notice>
      )}
      <Problems problems={[...listing.configProblems, ...listing.problems]} />
      <div className="flex flex-col gap-3">
        <div className="flex flex-wrap items-center gap-2 max-sm:*:first:basis-full">
          <SearchField label="Filter providers" />
          <CheckAgain machine={machine} className="ml-auto" />
          <Button icon={RefreshCw} denied={denied} busy={reload.isPending} onClick={() => reload.mutate()}>
            Refresh
          </Button>
        </div>
        <div className="rounded-lg border">
          <ul className="divide-y">
            {shown.map((provider) => (
              <ProviderRow key={provider.type} machine={machine} listing={listing} provider={provider} />
            ))}
          </ul>
          {shown.length === 0 && (
            <EmptyState icon={Blocks} title={query ? 'No providers match' : 'No providers'}>
              To add one, put its folder under <code className="text-xs">{listing.userDir}/cli</code>.
            </EmptyState>
          )}
        </div>
        <p className="text-xs text-faint">
          A provider is off until it is enabled here. Anyone who can start sessions on this machine can then
          run it.
        </p>
      </div>
      <SourceConfig machine={machine} listing={listing} />
    </Column>
  );
}

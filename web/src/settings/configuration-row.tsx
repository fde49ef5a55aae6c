import { type SavedConfiguration, typeOfConfiguration } from '@drover/schemas/configuration';
import { useMutation } from '@tanstack/react-query';
import { Copy, Download, Ellipsis, Trash2 } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { routes } from '../browser/routes';
import type { Reports } from '../provider-grid/grid';
import { relayApi, relayClient } from '../relay/clients';
import { IconButton } from '../ui/button';
import { Facts } from '../ui/facts';
import { Menu, MenuItem, MenuSeparator } from '../ui/menu';
import { ActionModal } from '../ui/modal';
import { plural } from '../ui/plural';
import { someNames } from '../ui/some-names';
import { Switch } from '../ui/switch';
import { Elapsed } from '../ui/time';
import { exportConfiguration } from './transfer';
import { useEditDenial } from './use-configurations';

export const COLUMNS = 'lg:grid-cols-[minmax(0,2fr)_minmax(0,1.2fr)_minmax(0,1.6fr)_minmax(0,1.2fr)_5rem]';

interface RowProps {
  saved: SavedConfiguration;
  adapterName: string | undefined;
  reports: Reports | undefined;
}

/** The machines that list a provider type, each with its copy. */
const holdersOf = (type: string, reports: Reports | undefined) =>
  [...(reports?.values() ?? [])].flatMap((machine) => {
    const copy = machine.providers?.find((each) => each.type === type);
    return copy ? [{ machine, copy }] : [];
  });

function describeReach(holders: ReturnType<typeof holdersOf>): string {
  const online = holders.filter(({ machine }) => machine.online);
  if (online.length === 0) return holders.length > 0 ? 'Its machines are offline' : 'No machine has it';
  const launchable = online.filter(({ copy }) => copy.enabled && !copy.unavailable);
  return `Can start on ${launchable.length} of ${plural(online.length, 'online machine')}`;
}

export function ConfigurationRow({ saved, adapterName, reports }: RowProps) {
  const { configuration, revision } = saved;
  const { config_id: id, display_name: name, enabled } = configuration;
  const router = useRouter();
  const denied = useEditDenial();
  const [isRemoving, setRemoving] = useState(false);
  const save = useMutation(relayApi.configurations.save.mutationOptions());
  const type = typeOfConfiguration(configuration);
  const holders = holdersOf(type, reports);
  return (
    <li
      data-testid="configuration-row"
      className={`relative grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-4 gap-y-1 border-b px-4 py-2.5 hover:bg-hover md:px-5 ${COLUMNS}`}
    >
      <div className="min-w-0">
        <Link
          href={routes.configurations({ configuration: id })}
          prefetch={false}
          className="block truncate font-medium after:absolute after:inset-0"
        >
          {name}
        </Link>
        <p className="truncate font-mono text-xs text-faint">{type}</p>
      </div>
      <p className="truncate text-soft max-lg:hidden">{adapterName ?? configuration.adapter_id}</p>
      <p className="truncate text-soft max-lg:order-last max-lg:col-span-2">
        {!enabled ? 'Switched off' : reports ? describeReach(holders) : '–'}
      </p>
      <p className="truncate text-soft max-lg:hidden">
        {saved.updatedBy} · <Elapsed since={saved.updatedAt} ago />
      </p>
      <div className="relative flex items-center justify-end gap-3">
        <Switch
          label={`Enable ${name}`}
          checked={enabled}
          busy={save.isPending}
          denied={denied}
          onChange={(next) => save.mutate({ configuration: { ...configuration, enabled: next }, revision })}
        />
        <Menu trigger={<IconButton label={`More for ${name}`} icon={Ellipsis} />}>
          <MenuItem icon={Download} onSelect={() => exportConfiguration(configuration)}>
            Export as JSON
          </MenuItem>
          {!denied && (
            <>
              <MenuItem
                icon={Copy}
                onSelect={() => router.push(routes.configurations({ new: '1', from: id }))}
              >
                Duplicate
              </MenuItem>
              <MenuSeparator />
              <MenuItem icon={Trash2} onSelect={() => setRemoving(true)}>
                Remove…
              </MenuItem>
            </>
          )}
        </Menu>
      </div>
      {isRemoving && (
        <ActionModal
          title={`Remove “${name}”?`}
          description="Nobody can start or resume a session with it after this. Sessions that are running keep running, and its secrets stay on the machines."
          verb="Remove configuration"
          destructive
          denied={denied}
          run={() => relayClient.configurations.remove.mutate({ configId: id, revision })}
          onClose={() => setRemoving(false)}
        >
          <div className="rounded-lg border bg-sunken p-3">
            <Facts
              facts={{
                Provider: type,
                Machines: someNames(holders.map(({ machine }) => machine.name)) || undefined,
              }}
            />
          </div>
        </ActionModal>
      )}
    </li>
  );
}

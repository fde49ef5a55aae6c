import type { FleetSession, MachineView } from '@drover/schemas/machine';
import { useAccount } from '../account/account';
import { useUrlParam } from '../browser/url';
import { UrlFilter } from '../ui/url-filter';
import { GROUP_NAMES, GROUPS } from './order';

/** A filter is offered only where there is a choice to make. */
export function SessionFilters({
  sessions,
  machines,
}: {
  sessions: FleetSession[];
  machines: MachineView[];
}) {
  const { user } = useAccount();
  const [group] = useUrlParam('show');
  const [machineId] = useUrlParam('machine');
  const [ownerId] = useUrlParam('owner');
  const names = new Map<string, string>();
  for (const { owner } of sessions) names.set(owner.id, owner.name);
  const others = [...names].filter(([id]) => id !== user.id).sort(([, a], [, b]) => a.localeCompare(b));
  return (
    <div className="flex gap-2 max-md:order-last max-md:w-full max-md:*:flex-1">
      <UrlFilter
        param="show"
        what="status"
        value={group}
        choices={GROUPS.map((value) => [value, GROUP_NAMES[value]])}
      />
      {machines.length > 1 && (
        <UrlFilter
          param="machine"
          what="machine"
          value={machineId}
          choices={machines.map(({ id, name }) => [id, name])}
        />
      )}
      {(names.size > 1 || ownerId) && (
        <UrlFilter param="owner" what="owner" value={ownerId} choices={[[user.id, 'Mine'], ...others]} />
      )}
    </div>
  );
}

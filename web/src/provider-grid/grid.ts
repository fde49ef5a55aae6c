import type { ProviderGridChange, ProviderGridRow, ProviderSummary } from '@drover/schemas/source';
import { compareNames } from '../ui/compare-names';

export type Reports = ReadonlyMap<string, ProviderGridRow>;

export function applyGridChanges(before: Reports, changes: ProviderGridChange[]): Reports {
  const reports = new Map(before);
  for (const change of changes) {
    if (change.type === 'reset') reports.clear();
    else if (change.type === 'row') reports.set(change.row.machineId, change.row);
    else reports.delete(change.machineId);
  }
  return reports;
}

/** One type of provider, across machines. */
export interface FleetProvider {
  type: string;
  name: string;
  /** By machine id. */
  copies: Map<string, ProviderSummary>;
  /** The machines whose copy is not the usual one. */
  drifted: Set<string>;
}

interface Holder {
  machine: ProviderGridRow;
  copy: ProviderSummary;
}

/** The copy that most online machines have. Offline ones only break a tie, as they may have yet to catch up. */
function usualDigest(holders: Holder[]): string | undefined {
  const votes = new Map<string, number>();
  for (const { machine, copy } of holders)
    votes.set(copy.digest, (votes.get(copy.digest) ?? 0) + (machine.online ? holders.length : 1));
  const [first, second] = [...votes].sort(([, a], [, b]) => b - a);
  return first?.[1] === second?.[1] ? undefined : first?.[0];
}

export function fleetProviders(machines: Iterable<ProviderGridRow>): FleetProvider[] {
  const byType = new Map<string, { name: string; holders: Holder[] }>();
  for (const machine of machines) {
    for (const copy of machine.providers ?? []) {
      const entry = byType.get(copy.type) ?? { name: copy.name, holders: [] };
      entry.holders.push({ machine, copy });
      byType.set(copy.type, entry);
    }
  }
  return [...byType]
    .map(([type, { name, holders }]) => {
      const usual = usualDigest(holders);
      const unusual = holders.filter(({ copy }) => copy.digest !== usual);
      return {
        type,
        name,
        copies: new Map(holders.map(({ machine, copy }) => [machine.machineId, copy])),
        drifted: new Set(unusual.map(({ machine }) => machine.machineId)),
      };
    })
    .sort((a, b) => compareNames(a.name, b.name) || compareNames(a.type, b.type));
}

export function hasProblem({ unavailable }: ProviderSummary): boolean {
  return unavailable !== null && unavailable !== 'PROVIDER_DISABLED';
}

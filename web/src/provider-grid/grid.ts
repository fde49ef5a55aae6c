import type { PlainGridChange, ProviderGridRow, ProviderSummary } from '@drover/schemas/source';
import { compareNames } from '../ui/compare-names';

export type Reports = ReadonlyMap<string, ProviderGridRow>;

export function applyGridChanges(before: Reports, changes: PlainGridChange[]): Reports {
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

/** The machines that have one digest. */
interface Camp {
  machineIds: string[];
  online: number;
}

/** All but those with the copy that most online machines have. Offline ones only break a tie, as they may be behind. */
function driftedAmong(camps: Camp[]): Set<string> {
  const bySize = (a: Camp, b: Camp) => b.online - a.online || b.machineIds.length - a.machineIds.length;
  const [first, second] = camps.sort(bySize);
  const isTied = first && second && bySize(first, second) === 0;
  return new Set(camps.slice(isTied ? 0 : 1).flatMap(({ machineIds }) => machineIds));
}

export function fleetProviders(machines: Iterable<ProviderGridRow>): FleetProvider[] {
  const byType = new Map<string, Omit<FleetProvider, 'drifted'> & { camps: Map<string, Camp> }>();
  for (const { machineId, online, providers } of machines) {
    for (const copy of providers ?? []) {
      const { type, name, digest } = copy;
      const provider = entryOf(byType, type, () => ({ type, name, copies: new Map(), camps: new Map() }));
      provider.copies.set(machineId, copy);
      const camp = entryOf(provider.camps, digest, () => ({ machineIds: [], online: 0 }));
      camp.machineIds.push(machineId);
      if (online) camp.online++;
    }
  }
  return [...byType.values()]
    .map(({ camps, ...provider }) => ({ ...provider, drifted: driftedAmong([...camps.values()]) }))
    .sort((a, b) => compareNames(a.name, b.name) || compareNames(a.type, b.type));
}

function entryOf<T>(map: Map<string, T>, key: string, create: () => NoInfer<T>): T {
  let entry = map.get(key);
  if (!entry) {
    entry = create();
    map.set(key, entry);
  }
  return entry;
}

export function hasProblem({ unavailable }: ProviderSummary): boolean {
  return unavailable !== null && unavailable !== 'PROVIDER_DISABLED';
}

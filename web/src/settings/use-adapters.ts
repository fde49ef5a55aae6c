import { AdapterManifest } from '@drover/schemas/adapter';
import type { ProviderGridRow } from '@drover/schemas/source';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Reports } from '../provider-grid/grid';
import { machineClient } from '../relay/clients';

/** Enough to get past a machine or two that cannot answer, without asking a whole fleet. */
const MAX_MACHINES_ASKED = 3;

/** Only what the form uses, so that a newer agent's manifest will do. */
const Shown = AdapterManifest.pick({
  adapter_id: true,
  description: true,
  configuration_schema: true,
}).strip();

export interface KnownAdapter {
  id: string;
  name: string;
  /** The online machines that have it, by its version there. */
  versions: Map<string, ProviderGridRow[]>;
}

/** The adapters that machines have reported, offline ones too. */
export function knownAdapters(reports: Reports | undefined): KnownAdapter[] {
  const adapters = new Map<string, KnownAdapter>();
  for (const machine of reports?.values() ?? []) {
    for (const { type: id, name, category, version } of machine.providers ?? []) {
      if (category !== 'adapter' || id.includes(':')) continue;
      const adapter = adapters.get(id) ?? { id, name, versions: new Map() };
      adapters.set(id, adapter);
      if (!machine.online) continue;
      const label = version ?? 'unknown';
      adapter.versions.set(label, [...(adapter.versions.get(label) ?? []), machine]);
    }
  }
  return [...adapters.values()].sort((a, b) => a.name.localeCompare(b.name));
}

/** An adapter's manifest, and the machine that gave it. */
export interface Described {
  manifest: ReturnType<typeof Shown.parse>;
  machine: Pick<ProviderGridRow, 'machineId' | 'name'>;
}

async function describe(adapterId: string, machines: ProviderGridRow[]): Promise<Described | null> {
  const answers = machines.map(async (machine) => {
    const listed = await machineClient(machine.machineId).adapters.list.query();
    const loaded = listed.find(({ manifest }) => manifest?.adapter_id === adapterId);
    return { manifest: Shown.parse(loaded?.manifest), machine };
  });
  return Promise.any(answers).catch(() => null);
}

/** Asks again when the machines that have this version change, and keeps the form up meanwhile. */
export function useManifest(adapterId: string, version: string | undefined, machines: ProviderGridRow[]) {
  const asked = machines.slice(0, MAX_MACHINES_ASKED);
  const digests = asked.map(({ machineId, providers }) => [
    machineId,
    providers?.find(({ type }) => type === adapterId)?.digest,
  ]);
  const { data, isFetching } = useQuery({
    queryKey: ['adapter manifest', adapterId, version, digests],
    queryFn: () => describe(adapterId, asked),
    placeholderData: keepPreviousData,
    structuralSharing: false,
  });
  const described = data?.manifest.adapter_id === adapterId ? data : undefined;
  return { described, isLoading: !described && isFetching && asked.length > 0 };
}

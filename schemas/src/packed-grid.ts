/** Machines mostly say the same of a provider, apart from when they checked it. A packed batch says it once. */
import type { PackedGrid, PlainGridChange, ProviderSummary } from './source';

export const checkedAt = (provider: ProviderSummary, time: number): ProviderSummary =>
  provider.readiness ? { ...provider, readiness: { ...provider.readiness, checkedAt: time } } : provider;

/** `commonOf` gives one object for all the providers that differ only in when they were checked. */
export function packGrid(
  changes: PlainGridChange[],
  commonOf: (provider: ProviderSummary) => ProviderSummary,
): PackedGrid {
  const places = new Map<ProviderSummary, number>();
  function pack(provider: ProviderSummary): number | [number, number] {
    const common = commonOf(provider);
    let place = places.get(common);
    if (place === undefined) {
      place = places.size;
      places.set(common, place);
    }
    return provider.readiness ? [place, provider.readiness.checkedAt] : place;
  }
  const packed = changes.map((change) =>
    change.type === 'row'
      ? { ...change, row: { ...change.row, providers: change.row.providers?.map(pack) ?? null } }
      : change,
  );
  return { type: 'packed', common: [...places.keys()], changes: packed };
}

export function unpackGrid({ common, changes }: PackedGrid): PlainGridChange[] {
  const at = (place: number) => common[place] as ProviderSummary;
  const unpack = (packed: number | [number, number]) =>
    typeof packed === 'number' ? at(packed) : checkedAt(at(packed[0]), packed[1]);
  return changes.map((change) =>
    change.type === 'row'
      ? { ...change, row: { ...change.row, providers: change.row.providers?.map(unpack) ?? null } }
      : change,
  );
}

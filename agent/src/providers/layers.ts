import type { LoadedRoot, Provider } from './root';

/** The provider that a type stands for. */
export interface Entry {
  provider: Provider;
  shadows: Provider[];
  /** The sources that all offer it, while nobody has chosen. `provider` is then only for display. */
  conflict?: string[];
}

/** Names the source that was chosen for a type which several offer. */
export type SourceChoice = (type: string) => string | undefined;

function settle(offers: Provider[], last: Provider, choose: SourceChoice): Entry {
  // A broken provider never hides one that works.
  const working = offers.filter((offer) => !offer.error);
  const top = working.at(-1) ?? last;
  const rivals = top.origin === 'external' ? working.filter((offer) => offer.origin === 'external') : [];
  const source = rivals.length > 1 ? choose(top.type) : undefined;
  const chosen = rivals.find((rival) => rival.source === source);
  if (rivals.length > 1 && !chosen) {
    const shadows = working.filter((offer) => !rivals.includes(offer));
    return { provider: top, shadows, conflict: rivals.flatMap((rival) => rival.source ?? []) };
  }
  const provider = chosen ?? top;
  return { provider, shadows: working.filter((offer) => offer !== provider) };
}

/** Decides what each type stands for, in order of type. A later root wins. */
export function mergeRoots(roots: LoadedRoot[], choose: SourceChoice): Map<string, Entry> {
  const offers = new Map<string, { all: Provider[]; last: Provider }>();
  for (const provider of roots.flatMap((root) => root.providers)) {
    offers.set(provider.type, { all: [...(offers.get(provider.type)?.all ?? []), provider], last: provider });
  }
  const sorted = [...offers].sort(([a], [b]) => (a < b ? -1 : 1));
  return new Map(sorted.map(([type, { all, last }]) => [type, settle(all, last, choose)]));
}

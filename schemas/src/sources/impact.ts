/** What a source's providers would mean for the machines that get them. */
import type { ProviderSummary, ReviewOverlap, ReviewProvider } from '../source';

const RELATIONS = { upstream: 'replaces', external: 'conflictsWith', user: 'shadowedBy' } as const;
const MAX_NAMES = 5;

export interface AffectedMachine {
  name: string;
  providers: ProviderSummary[];
  /** Types that its config enables, whether or not it has such a provider now. */
  enabledTypes?: string[];
}

type Impact = Pick<ReviewProvider, 'overlaps' | 'enabledOn'>;

function offersIn({ origin, source, shadows, conflict }: ProviderSummary): ProviderSummary['shadows'] {
  const rivals = conflict?.map((name) => ({ origin: 'external' as const, source: name }));
  return [...(rivals ?? [{ origin, source }]), ...shadows];
}

/** By type, for the source called `name`. */
export function impactOn(machines: AffectedMachine[], name: string): (type: string) => Impact {
  const indexed = machines.map((machine) => ({
    ...machine,
    byType: new Map(machine.providers.map((provider) => [provider.type, provider])),
  }));
  return (type) => {
    const overlaps = new Map<string, ReviewOverlap>();
    const enabledOn: string[] = [];
    for (const machine of indexed) {
      const installed = machine.byType.get(type);
      if (installed?.enabled || machine.enabledTypes?.includes(type)) enabledOn.push(machine.name);
      for (const { origin, source } of installed ? offersIn(installed) : []) {
        if (source === name) continue;
        const key = `${origin} ${source}`;
        const overlap = overlaps.get(key) ?? { relation: RELATIONS[origin], origin, source, machines: [] };
        overlap.machines.push(machine.name);
        overlaps.set(key, overlap);
      }
    }
    return { overlaps: [...overlaps.values()], enabledOn };
  };
}

export function few(names: string[]): string {
  const more = names.length - MAX_NAMES;
  return names.slice(0, MAX_NAMES).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

export function* warningsAbout({ type, change, overlaps, enabledOn }: ReviewProvider): Generator<string> {
  if (change === 'unchanged') return;
  if (enabledOn.length > 0) {
    const replaced = overlaps.some(({ relation }) => relation === 'replaces');
    const effect = {
      added: `${replaced ? 'this source replaces the built-in provider, and its version' : "this source's version"} can run there without being enabled again`,
      changed: 'its changes apply there at once',
      removed: 'this source no longer offers it',
    };
    yield `${type} is already enabled on ${few(enabledOn)}. Once you approve, ${effect[change]}.`;
  }
  for (const { relation, source, machines } of change === 'added' ? overlaps : []) {
    if (relation === 'conflictsWith')
      yield `${source} offers ${type} too, on ${few(machines)}. It cannot be launched there until one source is chosen.`;
  }
}

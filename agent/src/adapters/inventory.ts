import type { Reason } from '@drover/schemas/errors';
import pLimit from 'p-limit';
import { type Adapter, loadAdapter, type Surroundings } from './load';
import { discoverEntryPoints, type EntryPoint } from './packages';

const MAX_PARALLEL_LOADS = 8;

const keyOf = ({ dir, name }: Pick<EntryPoint, 'dir' | 'name'>) => `${dir}\0${name}`;

const conflict = (id: string, holder: string): Reason => ({
  code: 'ADAPTER_ID_CONFLICT',
  message: `The id "${id}" already belongs to ${holder}. Remove one of them, or give this adapter another id.`,
});

export const isInConflict = ({ fault }: Adapter) => fault?.code === 'ADAPTER_ID_CONFLICT';

/** An id belongs to a declarative provider that has it, or else to the adapter that was installed first. */
export function withConflicts(adapters: Adapter[], isProviderType: (type: string) => boolean): Adapter[] {
  const holders = new Map<string, Adapter>();
  return adapters.map((adapter) => {
    const { id } = adapter;
    const earlier = holders.get(id);
    if (!earlier) holders.set(id, adapter);
    const holder = isProviderType(id) ? 'a provider' : earlier && `the package ${earlier.package.name}`;
    return holder ? { ...adapter, manifest: null, fault: conflict(id, holder) } : adapter;
  });
}

interface InventoryOptions extends Surroundings {
  isProviderType(type: string): boolean;
  changed(): void;
}

/** The adapters that are installed. Each shows as soon as it has loaded, so one that hangs holds up no other. */
export class Inventory {
  /** Settles once every entry point that was last discovered has loaded or failed. */
  settled: Promise<unknown> = Promise.resolve();
  discoveredAt = 0;
  readonly #waiting = new Set<() => void>();
  readonly #inTurn = pLimit(MAX_PARALLEL_LOADS);
  readonly #loaded = new Map<string, Adapter>();
  #entryPoints: EntryPoint[] = [];

  constructor(private readonly options: InventoryOptions) {}

  get all(): Adapter[] {
    // One that is still loading keeps its name from those that were installed after it.
    const claims = this.#entryPoints.map(
      (each) => this.#loaded.get(keyOf(each)) ?? { ...each, id: each.name, manifest: null, fault: null },
    );
    return withConflicts(claims, this.options.isProviderType).filter((each) => this.#loaded.has(keyOf(each)));
  }

  get isLoading(): boolean {
    return this.#loaded.size < this.#entryPoints.length;
  }

  /** Resolves once `isMet`, or once nothing is left to load. */
  async until(isMet: () => boolean): Promise<void> {
    if (isMet()) return;
    let look = () => {};
    const met = new Promise<void>((resolve) => {
      look = () => void (isMet() && resolve());
    });
    this.#waiting.add(look);
    await Promise.race([met, this.settled]);
    this.#waiting.delete(look);
  }

  /** What was loaded before stands until its entry point has loaded again. */
  discover(): void {
    const { home, log, changed } = this.options;
    const found = discoverEntryPoints(home);
    this.#entryPoints = found;
    this.discoveredAt = Date.now();
    for (const key of this.#loaded.keys())
      if (!found.some((each) => keyOf(each) === key)) this.#loaded.delete(key);
    const load = async (entryPoint: EntryPoint) => {
      const adapter = this.#entryPoints === found && (await loadAdapter(entryPoint, this.options));
      if (!adapter || this.#entryPoints !== found || this.options.signal?.aborted) return;
      if (adapter.fault)
        log.warn(`⚠ Adapter ${adapter.id}: ${adapter.fault.message} (${adapter.fault.code})`);
      this.#loaded.set(keyOf(entryPoint), adapter);
      for (const look of this.#waiting) look();
      changed();
    };
    this.settled = this.#inTurn.map(found, load).then(() => this.#entryPoints === found || this.settled);
  }
}

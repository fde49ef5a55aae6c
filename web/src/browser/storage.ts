const VERSION = 1;
const PREFIX = 'drover.';

/** What this browser keeps under one name, each value with its format's version. */
export class Shelf<T> {
  readonly #prefix: string;

  constructor(name: string) {
    this.#prefix = `${PREFIX}${name}.`;
  }

  get(key: string): T | undefined {
    try {
      const stored = JSON.parse(localStorage.getItem(this.#prefix + key) ?? 'null');
      return stored?.version === VERSION ? stored.value : undefined;
    } catch {
      return undefined;
    }
  }

  /** Returns false if the browser's storage is full or switched off. */
  set(key: string, value: T | undefined): boolean {
    try {
      if (value === undefined) localStorage.removeItem(this.#prefix + key);
      else localStorage.setItem(this.#prefix + key, JSON.stringify({ version: VERSION, value }));
      return true;
    } catch {
      return false;
    }
  }

  keys(): string[] {
    try {
      return Object.keys(localStorage).flatMap((name) => this.keyOf(name) ?? []);
    } catch {
      return [];
    }
  }

  /** Hears of each key that another tab changes, until the function that it returns is called. */
  watch(changed: (key: string) => void): () => void {
    const onStorage = (event: StorageEvent) => {
      const key = this.keyOf(event.key);
      if (key) changed(key);
    };
    window.addEventListener('storage', onStorage);
    return () => window.removeEventListener('storage', onStorage);
  }

  /** The key that a name in the browser's storage stands for, if it is on this shelf. */
  keyOf(name: string | null): string | undefined {
    return name?.startsWith(this.#prefix) ? name.slice(this.#prefix.length) : undefined;
  }
}

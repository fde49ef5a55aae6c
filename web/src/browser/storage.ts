import type { Account } from '@drover/schemas/machine';

const VERSION = 1;
const PREFIX = 'drover.';

let account: Account | undefined;

/** From now on, a shelf whose name has this person's id in it is theirs in this team alone. */
export function shelveByTeam(signedIn: Account): void {
  account = signedIn;
}

/** The first team's shelves keep the names that they had when a relay had no other. */
function inTeam(name: string): string {
  if (!account || account.team.isFirst) return name;
  return name.replace(account.user.id, `${account.user.id}@${account.team.id}`);
}

/** What this browser keeps under one name, each value with its format's version. */
export class Shelf<T> {
  readonly #prefix: string;

  constructor(
    name: string,
    private readonly storage = () => localStorage,
  ) {
    this.#prefix = `${PREFIX}${inTeam(name)}.`;
  }

  get(key: string): T | undefined {
    try {
      const stored = JSON.parse(this.storage().getItem(this.#prefix + key) ?? 'null');
      return stored?.version === VERSION ? stored.value : undefined;
    } catch {
      return undefined;
    }
  }

  /** Returns false if the browser's storage is full or switched off. */
  set(key: string, value: T | undefined): boolean {
    try {
      if (value === undefined) this.storage().removeItem(this.#prefix + key);
      else this.storage().setItem(this.#prefix + key, JSON.stringify({ version: VERSION, value }));
      return true;
    } catch {
      return false;
    }
  }

  keys(): string[] {
    try {
      return Object.keys(this.storage()).flatMap((name) => this.#keyOf(name) ?? []);
    } catch {
      return [];
    }
  }

  /** Hears of each key that another tab changes, until the function that it returns is called. */
  watch(changed: (key: string) => void): () => void {
    const onStorage = (event: StorageEvent) => {
      const key = this.#keyOf(event.key);
      if (key) changed(key);
    };
    window.addEventListener('storage', onStorage);
    return () => window.removeEventListener('storage', onStorage);
  }

  /** The key that a name in the browser's storage stands for, if it is on this shelf. */
  #keyOf(name: string | null): string | undefined {
    return name?.startsWith(this.#prefix) ? name.slice(this.#prefix.length) : undefined;
  }
}

/** Empties a shelf of all but the values that were saved last. */
export function keepNewest<T extends { savedAt: number }>(shelf: Shelf<T>, count: number): void {
  const byAge = shelf.keys().map((key) => ({ key, savedAt: shelf.get(key)?.savedAt ?? 0 }));
  for (const { key } of byAge.sort((a, b) => b.savedAt - a.savedAt).slice(count)) shelf.set(key, undefined);
}

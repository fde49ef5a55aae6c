import type { Replica, Replicas } from '../replicas/replicas';

interface Look {
  userId: string;
  machineId: string;
  sessionId: string;
}

const keyOf = ({ userId, machineId, sessionId }: Look) => `${userId} ${machineId} ${sessionId}`;

/** Who has which session in front of them, counted over all their windows on every replica. */
export class Onlookers {
  readonly #windows = new Map<string, number>();
  readonly #elsewhere = new Map<Replica, Set<string>>();
  readonly #tell: (key: string) => void;

  constructor(replicas: Replicas) {
    this.#tell = replicas.addMirror<boolean>('onlookers', {
      keys: () => this.#windows.keys(),
      read: (key) => this.#windows.has(key),
      take: (from, key, isLooking) => {
        const looks = this.#elsewhere.get(from) ?? new Set();
        this.#elsewhere.set(from, looks);
        if (isLooking) looks.add(key);
        else looks.delete(key);
      },
      lost: (from) => this.#elsewhere.delete(from),
    });
  }

  /** Counts until the function that it returns is called. */
  add(look: Look): () => void {
    const key = keyOf(look);
    const count = (change: number) => {
      const windows = (this.#windows.get(key) ?? 0) + change;
      if (windows > 0) this.#windows.set(key, windows);
      else this.#windows.delete(key);
      this.#tell(key);
    };
    count(1);
    return () => count(-1);
  }

  has(look: Look): boolean {
    const key = keyOf(look);
    return this.#windows.has(key) || [...this.#elsewhere.values()].some((looks) => looks.has(key));
  }
}

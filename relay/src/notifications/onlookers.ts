interface Look {
  userId: string;
  machineId: string;
  sessionId: string;
}

const keyOf = ({ userId, machineId, sessionId }: Look) => `${userId} ${machineId} ${sessionId}`;

/** Who has which session in front of them, counted over all their windows. */
export class Onlookers {
  readonly #windows = new Map<string, number>();

  /** Counts until the function that it returns is called. */
  add(look: Look): () => void {
    const key = keyOf(look);
    const count = (change: number) => {
      const windows = (this.#windows.get(key) ?? 0) + change;
      if (windows > 0) this.#windows.set(key, windows);
      else this.#windows.delete(key);
    };
    count(1);
    return () => count(-1);
  }

  has(look: Look): boolean {
    return this.#windows.has(keyOf(look));
  }
}

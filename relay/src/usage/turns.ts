/**
 * Runs long reads one at a time, so that a sign-in waits behind one at most.
 * Each person has one in line, so that nobody's many hold up another's first.
 */
export class Turns {
  readonly #people = new Map<string, Promise<void>>();
  #line = Promise.resolve();

  take<T>(personId: string, read: () => Promise<T>): Promise<T> {
    const result = (this.#people.get(personId) ?? Promise.resolve()).then(() => {
      const turn = this.#line.then(read);
      this.#line = settled(turn);
      return turn;
    });
    const done = settled(result).then(() => {
      if (this.#people.get(personId) === done) this.#people.delete(personId);
    });
    this.#people.set(personId, done);
    return result;
  }
}

const settled = (promise: Promise<unknown>): Promise<void> => Promise.allSettled([promise]).then(() => {});

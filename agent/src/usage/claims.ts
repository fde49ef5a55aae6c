import { createHash } from 'node:crypto';
import { appendFile, mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { replaceFile } from '../local/replace-file';

/** The 1 is its format: a line for each record, with a digest of its identity and one of its owner. */
const FILE = 'claims.1.log';
const LINE = /^([\w-]{16}) ([\w-]{16})$/gm;
const KEPT = 100_000;

export const digestOf = (text: string) => createHash('sha256').update(text).digest('base64url').slice(0, 16);

/** Who has counted each of the latest records in this machine's transcripts, so that a copy counts for nobody else. */
export class Claims {
  readonly #inTurn = pLimit(1);
  #owners: Map<string, string> | undefined;

  constructor(
    private readonly dir: string,
    private readonly kept = KEPT,
  ) {}

  /** Resolves, once that is on disk, to those of the claims that came first or are their owner's already. */
  take<T extends { identity: string; owner: string }>(claims: T[]): Promise<Set<T>> {
    return this.#inTurn(async () => {
      if (claims.length === 0) return new Set();
      this.#owners ??= await this.#load();
      const owners = this.#owners;
      const fresh = new Map<string, string>();
      const granted = claims.filter((claim) => {
        const [identity, owner] = [digestOf(claim.identity), digestOf(claim.owner)];
        const holder = owners.get(identity) ?? fresh.get(identity);
        if (holder === undefined) fresh.set(identity, owner);
        return (holder ?? owner) === owner;
      });
      if (fresh.size > 0) await this.#save(owners, fresh);
      return new Set(granted);
    });
  }

  async #load(): Promise<Map<string, string>> {
    await mkdir(this.dir, { recursive: true, mode: 0o700 });
    const text = await readFile(join(this.dir, FILE), { encoding: 'utf8', flag: 'a+' });
    return new Map(Array.from(text.matchAll(LINE), ([, identity = '', owner = '']) => [identity, owner]));
  }

  async #save(owners: Map<string, string>, fresh: Map<string, string>): Promise<void> {
    const path = join(this.dir, FILE);
    // Each begins with its newline, in case a crash cut the last one short.
    const linesOf = (pairs: Iterable<string[]>) =>
      Array.from(pairs, (pair) => `\n${pair.join(' ')}`).join('');
    await appendFile(path, linesOf(fresh));
    for (const [identity, owner] of fresh) owners.set(identity, owner);
    if (owners.size <= 1.25 * this.kept) return;
    this.#owners = new Map([...owners].slice(-this.kept));
    await replaceFile(path, linesOf(this.#owners));
  }
}

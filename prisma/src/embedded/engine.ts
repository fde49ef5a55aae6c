import type { PGlite } from '@electric-sql/pglite';
import type { SqlDriverAdapter, SqlQuery, Transaction } from '@prisma/driver-adapter-utils';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import { MIGRATIONS_DIR } from '../bundling';
import { applyMigrations } from '../migrations/apply';
import { openDurably } from './durable';
import { hasRoom, requireRoom } from './room';

const UPKEEP_EVERY_MS = 5 * 60_000;

/** What the database's thread does. Arguments and results cross threads, so a transaction is a number. */
export class Engine {
  #opened: { dir: string; pglite: PGlite; adapter: SqlDriverAdapter; upkeep: NodeJS.Timeout } | undefined;
  readonly #transactions = new Map<number, Transaction>();
  #lastTransaction = 0;
  #isReadOnly = false;

  async open(dir: string): Promise<void> {
    requireRoom(dir);
    const pglite = await openDurably(dir);
    await applyMigrations(pglite, MIGRATIONS_DIR);
    // PGlite has no background processes, so without this its dead rows and its log would only grow.
    const upkeep = setInterval(
      () => hasRoom(dir) && Promise.all([pglite.exec('VACUUM (ANALYZE)'), pglite.exec('CHECKPOINT')]),
      UPKEEP_EVERY_MS,
    );
    this.#opened = { dir, pglite, upkeep, adapter: await new PrismaPGlite(pglite).connect() };
  }

  query(query: SqlQuery, transaction?: number) {
    return this.#within(transaction).queryRaw(query);
  }

  execute(query: SqlQuery, transaction?: number) {
    return this.#within(transaction).executeRaw(query);
  }

  async begin(): Promise<number> {
    const transaction = await this.#adapter().startTransaction();
    this.#transactions.set(++this.#lastTransaction, transaction);
    return this.#lastTransaction;
  }

  async end(id: number, how: 'commit' | 'rollback'): Promise<void> {
    const transaction = this.#transaction(id);
    this.#transactions.delete(id);
    // The adapter swallows a failure of its own COMMIT, so the outcome is settled here, where one is seen.
    try {
      await transaction.executeRaw({ sql: how.toUpperCase(), args: [], argTypes: [] });
    } finally {
      await transaction.commit();
    }
  }

  async close(): Promise<void> {
    clearInterval(this.#opened?.upkeep);
    await this.#opened?.pglite.close();
  }

  #within(transaction: number | undefined) {
    return transaction === undefined ? this.#adapter() : this.#transaction(transaction);
  }

  /** It only reads while the disk is nearly full, since a log that cannot grow would stop it. */
  #adapter(): SqlDriverAdapter {
    if (!this.#opened) throw new Error('The database is not open.');
    const { dir, pglite, adapter } = this.#opened;
    if (this.#isReadOnly === hasRoom(dir)) {
      this.#isReadOnly = !this.#isReadOnly;
      // PGlite runs its work in the order of the calls, so this comes before the caller's.
      void pglite.exec(`SET default_transaction_read_only = ${this.#isReadOnly}`);
    }
    return adapter;
  }

  #transaction(id: number): Transaction {
    const transaction = this.#transactions.get(id);
    if (!transaction) throw new Error('The transaction has ended.');
    return transaction;
  }
}

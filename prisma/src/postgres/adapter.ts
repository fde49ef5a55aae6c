import { PrismaPg } from '@prisma/adapter-pg';
import {
  isDriverAdapterError,
  type SqlDriverAdapterFactory,
  type SqlQuery,
  type SqlQueryable,
} from '@prisma/driver-adapter-utils';
import type { Pool } from 'pg';

/** Makes the cause of the error that callers get while the server cannot be used. */
export type Unavailable = (cause: Error) => Error;

export interface Pools {
  /** For transactions that take turns, so that however many wait for a frozen relay, the rest is not held up. */
  turns: Pool;
  others: Pool;
}

const statement = (sql: string): SqlQuery => ({ sql, args: [], argTypes: [] });

/** The number is "drover" in ASCII. */
const TAKE_TURN = statement(`SELECT pg_advisory_xact_lock(${0x64726f766572})`);

const LOST = ['DatabaseNotReachable', 'ConnectionClosed', 'SocketTimeout', 'TlsConnectionError'];
/** SQLSTATEs: connection, sign-in, no such database, resources, shutdown, read-only standby, idle too long. */
const REFUSED = /^(?:08|28|3D|53|57P|25006|25P03)/;

/** The driver reports a broken connection as a plain error, and a statement's own failure as a coded one. */
function isOutage(error: Error): boolean {
  if (!isDriverAdapterError(error)) return !(error instanceof TypeError);
  return LOST.includes(error.cause.kind) || REFUSED.test(error.cause.originalCode ?? '');
}

/**
 * Prisma's adapter, with two changes. Outages become one error. And transactions take turns across every
 * process, as they do in the embedded database, so one that checks and then writes is right on both.
 * One that names an isolation level runs beside the others, and must lock what it relies on.
 */
export function postgresAdapter(pools: Pools, unavailable: Unavailable): SqlDriverAdapterFactory {
  const factory = new PrismaPg(pools.others);
  const { provider, adapterName } = factory;
  const explain = (error: Error): never => {
    if (!isOutage(error)) throw error;
    const cause = unavailable(error);
    // Outside a transaction, Prisma would replace an error that has a `code` with one of its own.
    throw new Error(cause.message, { cause });
  };
  const queryable = (inner: SqlQueryable): SqlQueryable => ({
    provider,
    adapterName,
    queryRaw: (query) => inner.queryRaw(query).catch(explain),
    executeRaw: (query) => inner.executeRaw(query).catch(explain),
  });

  return {
    provider,
    adapterName,
    async connect() {
      const adapter = await factory.connect();
      const turns = await new PrismaPg(pools.turns).connect();
      return {
        ...queryable(adapter),
        getConnectionInfo: () => adapter.getConnectionInfo(),
        async startTransaction(isolationLevel) {
          const transaction = await (isolationLevel ? adapter : turns)
            .startTransaction(isolationLevel)
            .catch(explain);
          try {
            if (!isolationLevel) await transaction.executeRaw(TAKE_TURN);
          } catch (error) {
            // This fails only on a broken connection, which the pool drops.
            await transaction.executeRaw(statement('ROLLBACK')).catch(() => {});
            await transaction.rollback();
            explain(error as Error);
          }
          return {
            ...queryable(transaction),
            options: transaction.options,
            commit: () => transaction.commit(),
            rollback: () => transaction.rollback(),
          };
        },
        executeScript: (script) => adapter.executeScript(script),
        dispose: () => adapter.dispose().then(() => turns.dispose()),
      };
    },
  };
}

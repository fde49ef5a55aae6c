import type { SqlDriverAdapterFactory, SqlQueryable } from '@prisma/driver-adapter-utils';
import type { DatabaseThread } from './thread';

const INFO = { provider: 'postgres', adapterName: 'pglite-thread' } as const;

/** A Prisma driver adapter that hands everything to the database's thread. */
export function threadAdapter(thread: DatabaseThread): SqlDriverAdapterFactory {
  const queryable = (transaction?: number): SqlQueryable => ({
    ...INFO,
    queryRaw: (query) => thread.call('query', query, transaction),
    executeRaw: (query) => thread.call('execute', query, transaction),
  });
  return {
    ...INFO,
    connect: async () => ({
      ...queryable(),
      getConnectionInfo: () => ({ supportsRelationJoins: true }),
      // Transactions run one at a time, which meets any isolation level.
      startTransaction: async () => {
        const id = await thread.call('begin');
        return {
          ...queryable(id),
          options: { usePhantomQuery: true },
          commit: () => thread.call('end', id, 'commit'),
          rollback: () => thread.call('end', id, 'rollback'),
        };
      },
      executeScript: () => Promise.reject(new Error('Scripts run only as migrations.')),
      dispose: async () => {},
    }),
  };
}

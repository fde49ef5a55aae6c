import type { Transact } from '../backup/session';
import type { DatabaseThread } from './thread';

const TEXT = { scalarType: 'string', arity: 'scalar' } as const;

/** There is one connection, so every other query waits until this ends. */
export function transactOnThread(thread: DatabaseThread): Transact {
  return async (act) => {
    const id = await thread.call('begin');
    const result = await act(async (sql, ...args) => {
      const { rows } = await thread.call('query', { sql, args, argTypes: args.map(() => TEXT) }, id);
      return rows as string[][];
    }).catch(async (error) => {
      await thread.call('end', id, 'rollback');
      throw error;
    });
    await thread.call('end', id, 'commit');
    return result;
  };
}

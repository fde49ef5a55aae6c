import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from 'pg';
import type { Transact } from '../backup/session';
import { withConnection } from './connections';

/** The server takes a moment to notice that a relay has gone. */
const LEAVING = { polls: 20, pollMs: 100 };

/**
 * `DATABASE_URL` is a common name, and may be left over from another project, whose `account` or `session` table
 * a restore would drop. It may have a `migrations` table too. An extension's tables are nobody's.
 */
export async function checkSuitable(connection: Client): Promise<void> {
  const { rows } = await connection.query(`
    SELECT current_setting('server_encoding') AS encoding,
      NOT EXISTS (SELECT FROM pg_attribute WHERE attrelid = to_regclass('migrations') AND attname = 'hash')
      AND EXISTS (
        SELECT FROM pg_class WHERE relnamespace = to_regnamespace('public') AND relkind = 'r'
          AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')
      ) AS taken`);
  const [{ encoding, taken }] = rows;
  if (taken) throw new Error("it holds another program's tables. Give Drover a database of its own.");
  if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}. Create it with ENCODING 'UTF8'.`);
}

/** Whether a relay is using the database, which it leaves unchanged. Throws if the database cannot be Drover's. */
export function hasRelays(url: string): Promise<boolean> {
  return withConnection(url, async (connection) => {
    await checkSuitable(connection);
    for (let polls = 0; polls < LEAVING.polls; polls++) {
      const { rowCount } = await connection.query(`
        SELECT FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()
          AND application_name = current_setting('application_name')`);
      if (rowCount === 0) return false;
      await sleep(LEAVING.pollMs);
    }
    return true;
  });
}

/** A failure ends the connection, and that undoes the transaction. */
export function transactOn(url: string): Transact {
  return (act) =>
    withConnection(url, async (connection) => {
      await connection.query('BEGIN');
      const result = await act(
        async (text, ...values) => (await connection.query({ text, values, rowMode: 'array' })).rows,
      );
      await connection.query('COMMIT');
      return result;
    });
}

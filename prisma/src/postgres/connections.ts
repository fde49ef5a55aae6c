import pg from 'pg';

const CONNECT_TIMEOUT_MS = 10_000;
/** Longer than a transaction may last, so it ends only what a silent network has left waiting. */
const MAX_USE_MS = 40_000;
/** A relay that freezes in a transaction holds up the others for this long. */
const MAX_IDLE_IN_TRANSACTION_MS = 15_000;

/**
 * Whatever the server's defaults are. Columns hold UTC with no zone, which its `now()` must match. Prisma looks
 * for tables only in `public`. And a transaction that waited for its turn must see what those before it wrote.
 */
const REQUIRED = '-c TimeZone=UTC -c search_path=public -c default_transaction_isolation=read\\ committed';
/** The driver would let an address's own take the place of those. */
const OPTIONS = /(?<=[?&])options=[^&]*/;

const settings = (url: string): pg.ClientConfig => ({
  connectionString: url.replace(OPTIONS, ''),
  options: `${new URLSearchParams(OPTIONS.exec(url)?.[0]).get('options') ?? ''} ${REQUIRED}`,
  connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
  fallback_application_name: 'drover-relay',
});

/** Whoever uses a connection hears of its end through their query, but an unheard event would be a crash. */
const ignore = () => {};

/** A connection of its own, with no time limit, for work as long as a migration or a backup. */
export async function withConnection<T>(url: string, act: (client: pg.Client) => Promise<T>): Promise<T> {
  const client = new pg.Client(settings(url)).on('error', ignore);
  await client.connect();
  try {
    return await act(client);
  } finally {
    await client.end();
  }
}

export function createPool(url: string, max: number): pg.Pool {
  const deadlines = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  return (
    new pg.Pool({ ...settings(url), max, idle_in_transaction_session_timeout: MAX_IDLE_IN_TRANSACTION_MS })
      .on('error', ignore)
      .on('connect', (client) => client.on('error', ignore))
      // The driver's own query timeout would return a connection to the pool with its transaction open.
      .on('acquire', (client) => {
        deadlines.set(client, setTimeout(() => client.connection.stream.destroy(), MAX_USE_MS).unref());
      })
      .on('release', (_error, client) => clearTimeout(deadlines.get(client)))
  );
}

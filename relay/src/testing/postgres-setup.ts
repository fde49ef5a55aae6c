import { openPostgres } from '@drover/prisma';
import { TestPostgres } from '../../../scripts/testing/servers';

/** One server for a whole Vitest run, with a migrated database that each test relay copies. */
export default async function setup({ provide }) {
  const postgres = await TestPostgres.start();
  const template = await postgres.newDatabase();
  await (await openPostgres(template, { connections: 2, unavailable: (error) => error })).close();
  provide('postgresTemplate', template);
  return () => postgres.dispose();
}

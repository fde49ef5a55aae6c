/** Commits a row, outgrows the disk within one transaction, and reports what is left once there is room again. */
import { rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openDatabase } from '../index';

const [disk] = process.argv.slice(2);
const open = () => openDatabase(join(disk, 'database'), () => new Error('no room'));
const row = (tokenHash) => ({ data: { tokenHash, expiresAt: new Date() } });

const { client, failed, close } = await open();
await client.setupToken.create(row('older'));
const outgrowing = client.$transaction(async (tx) => {
  await tx.setupToken.create(row('newer'));
  const { bavail, bsize } = statfsSync(disk);
  writeFileSync(join(disk, 'filler'), Buffer.alloc(bavail * bsize));
  await tx.$executeRaw`SELECT pg_logical_emit_message(true, 'large', repeat('x', 40000000))::text`;
});
const refusal = await outgrowing.catch((error) => error.message);
const failure = (await failed).message;
await close().catch(() => {});

rmSync(join(disk, 'filler'));
const reopened = await open();
const rows = await reopened.client.setupToken.findMany({ where: { tokenHash: { in: ['older', 'newer'] } } });
await reopened.close();
console.log(JSON.stringify({ refusal, failure, rows: rows.map(({ tokenHash }) => tokenHash) }));

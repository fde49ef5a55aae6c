import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LOG_LIMITS } from '@drover/schemas/daemon-log';
import { expect, onTestFinished, test } from 'vitest';
import { fileLog } from '../log';
import { watchLog } from './watch';

test('gives the end of the log and then what is added, within its bounds, until it is told to stop', async () => {
  const dir = mkdtempSync(join(tmpdir(), 'drover-logs-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const log = fileLog(dir, 'daemon');
  const stopping = new AbortController();
  const batches = watchLog(dir, stopping.signal);
  const next = async () => (await batches.next()).value;
  expect(await next()).toEqual({ entries: [], replaces: true });

  const forged = 'one\n2026-01-01T00:00:00.000Z ERROR two\u20282026-01-01T00:00:00.000Z ERROR three';
  log.warn(forged);
  log.error('x'.repeat(3 * LOG_LIMITS.textLength));
  const { entries, replaces } = await next();
  expect([replaces, entries]).toMatchObject([false, [{ level: 'warn', text: forged }, { level: 'error' }]]);
  expect(entries[1].text).toHaveLength(LOG_LIMITS.textLength);

  for (let count = 0; count <= LOG_LIMITS.entries; count++) log.info(`line ${count}`);
  const flood = await next();
  expect([flood.replaces, flood.entries.length, flood.entries[0].text]).toEqual([
    true,
    LOG_LIMITS.entries,
    'line 1',
  ]);
  expect((await watchLog(dir).next()).value).toEqual(flood);

  stopping.abort();
  expect((await batches.next()).done).toBe(true);
});

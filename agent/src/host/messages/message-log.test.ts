import { appendFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { SessionFolder } from '../../sessions/store';
import { PERSON } from '../testing/sessions';
import { MessageLog } from './message-log';
import { IDS_REMEMBERED, Receipts } from './receipts';

async function newFolder() {
  const dir = mkdtempSync(join(tmpdir(), 'drover-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const folder = new SessionFolder(dir, 's1');
  await folder.claim('start');
  return folder;
}

test('a resumed session knows the id of a message that is no longer listed, even after a torn write', async () => {
  const folder = await newFolder();
  const first = new MessageLog(folder);
  for (let index = 0; index < 33; index++) {
    await first.settle(await first.add(`m${index}`, `text ${index}`, PERSON), { state: 'delivered' });
    if (index === 30) appendFileSync(folder.pathOf('receipts.jsonl'), '\n{"id":"cut sh');
  }
  expect(first.shown[0].id).toBe('m3');

  const resumed = new MessageLog(folder, first.shown);
  for (const index of [0, 1, 2, 32])
    expect(await resumed.add(`m${index}`, `text ${index}`, PERSON)).toMatchObject({ state: 'delivered' });
  expect(resumed.queued).toEqual([]);
  expect(readFileSync(folder.pathOf('receipts.jsonl'), 'utf8')).not.toContain('text');
});

test('the receipts on disk have a bound, and keep the latest', async () => {
  const folder = await newFolder();
  const receipt = { preview: '', from: PERSON, sentAt: 1, state: 'delivered' };
  await new Receipts(folder).add(
    Array.from({ length: 2 * IDS_REMEMBERED }, (_, index) => ({ ...receipt, id: `m${index}` })),
  );
  const lines = readFileSync(folder.pathOf('receipts.jsonl'), 'utf8').trim().split('\n');
  expect(lines).toHaveLength(IDS_REMEMBERED);
  expect(JSON.parse(lines[0]).id).toBe(`m${IDS_REMEMBERED}`);
});

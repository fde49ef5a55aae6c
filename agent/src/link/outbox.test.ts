import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { silentLog } from '../log';
import { MAX_EVENTS, Outbox } from './outbox';

async function withEvents(...actions) {
  const dir = mkdtempSync(join(tmpdir(), 'drover-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const file = join(dir, 'outbox.json');
  const reopen = () => Outbox.open(file, silentLog);
  const outbox = await reopen();
  await Promise.all(actions.map((action) => outbox.audit(action, {})));
  return { file, outbox, reopen, epoch: outbox.next.epoch };
}

const waiting = (outbox) => outbox.next.events.map(({ seq, action }) => `${seq} ${action}`);

test('events are kept across restarts until they are acknowledged', async () => {
  const { outbox, reopen, epoch } = await withEvents('a', 'b', 'c');
  await outbox.acknowledge({ epoch, seq: 1 });
  await outbox.acknowledge({ epoch: 'another', seq: 3 });
  const restarted = await reopen();
  await restarted.audit('d', {});
  expect(waiting(restarted)).toEqual(['2 b', '3 c', '4 d']);
});

test('events that the relay stored without its acknowledgement arriving are not sent again', async () => {
  const { outbox, epoch } = await withEvents('a', 'b', 'c');
  await outbox.resumeFrom({ epoch, seq: 2 });
  expect([outbox.next.epoch, ...waiting(outbox)]).toEqual([epoch, '3 c']);
});

test.each([
  ['the relay', 1],
  ['the machine', 9],
])('a restore of %s starts a new epoch and loses no waiting event', async (_side, seq) => {
  const { outbox, epoch } = await withEvents('a', 'b', 'c');
  await outbox.acknowledge({ epoch, seq: 2 });
  await outbox.resumeFrom({ epoch, seq });
  expect(outbox.next.epoch).not.toBe(epoch);
  expect(waiting(outbox)).toEqual(['1 c']);
});

/** Has a and b on disk, with b unacknowledged there. The relay also has c and d, which the disk had no room for. */
async function afterFullDisk() {
  const { file, outbox, reopen, epoch } = await withEvents('a', 'b');
  await outbox.acknowledge({ epoch, seq: 1 });
  const lastSaved = readFileSync(file);
  for (const action of ['c', 'd']) await outbox.audit(action, {});
  writeFileSync(file, lastSaved);
  return { reopen, stored: { epoch, seq: 4 } };
}

test.each([
  ['none', [], []],
  ['fewer', ['x'], ['5 x']],
  ['as many', ['x', 'y'], ['5 x', '6 y']],
  ['more, through another restart', ['x', 'restart', 'y', 'z'], ['5 x', '6 y', '7 z']],
])(
  'after a restart that forgot sent events, new ones (%s) go once, and no old one',
  async (_, steps, sent) => {
    const { reopen, stored } = await afterFullDisk();
    let outbox = await reopen();
    for (const step of steps) {
      if (step === 'restart') outbox = await reopen();
      else await outbox.audit(step, {});
    }
    await outbox.resumeFrom(stored);
    expect([outbox.next.epoch, ...waiting(outbox)]).toEqual([stored.epoch, ...sent]);

    const later = await reopen();
    await later.resumeFrom({ ...stored, seq: stored.seq + sent.length });
    expect(waiting(later)).toEqual([]);
  },
);

test('an event from before the first link is not sent again after a restart, once the relay has it', async () => {
  const { reopen, epoch } = await withEvents('a');
  const second = await reopen();
  await second.audit('b', {});
  await second.resumeFrom(null);
  const third = await reopen();
  await third.resumeFrom({ epoch, seq: 2 });
  expect(waiting(third)).toEqual([]);
});

test('a damaged file is set aside, not overwritten', async () => {
  const { file, reopen } = await withEvents('a');
  writeFileSync(file, '{"format":1,"ep');
  await (await reopen()).audit('b', {});
  expect(readFileSync(`${file}.damaged`, 'utf8')).toBe('{"format":1,"ep');
  expect(waiting(await reopen())).toEqual(['1 b']);
});

test('an event is not sent before it is on disk', async () => {
  const { outbox } = await withEvents('a');
  const saving = outbox.audit('b', {});
  expect(waiting(outbox)).toEqual(['1 a']);
  await saving;
  expect(waiting(outbox)).toEqual(['1 a', '2 b']);
});

test('a flood of dialogs drops the oldest dialogs and no audit event', async () => {
  const { outbox } = await withEvents('a');
  const close = (_, index) => outbox.dialogClosed({ id: `d${index}`, session: { id: 's' }, closedAt: 1 });
  await Promise.all(Array.from({ length: MAX_EVENTS.dialog + 2 }, close));
  expect(outbox.next.events.slice(0, 2)).toMatchObject([{ action: 'a' }, { seq: 4, dialog: { id: 'd2' } }]);
});

test('a file of format 1 keeps its events', async () => {
  const { file, reopen } = await withEvents();
  const events = [{ seq: 1, at: 1, type: 'audit', action: 'a', detail: {} }];
  writeFileSync(file, JSON.stringify({ format: 1, epoch: 'e', acknowledged: 0, events }));
  expect((await reopen()).next).toEqual({ epoch: 'e', events });
});

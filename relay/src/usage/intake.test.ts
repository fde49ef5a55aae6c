import { MAX_SLICES, SLICE_MS } from '@drover/schemas/usage';
import { SESSIONS_PER_READ } from '@drover/schemas/usage-link';
import fc from 'fast-check';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { useRelay } from '../testing/test-relay';
import { upkeep } from '../upkeep';
import { UsageIntake } from './intake';
import { enforceQuota, USAGE_KEPT_MS } from './retention';
import { newUsageMachine, THIS_SLICE } from './testing/usage-machine';

const relay = useRelay();
let owner: Awaited<ReturnType<typeof relay.newPerson>>;
beforeEach(async () => {
  owner = await relay.newPerson('owner');
});

const copyOf = (machine, sessionId, person = owner) =>
  person.query('usage.session', { machineId: machine.id, sessionId });
const slicesOf = (count) =>
  Array.from({ length: count }, (_, index) => ({
    at: THIS_SLICE - (count - 1 - index) * SLICE_MS,
    outputTokens: index,
  }));
const sessionsOn = async (machine) =>
  (
    await relay.db.usageSession.findMany({ where: { machineId: machine.id }, orderBy: { sessionId: 'asc' } })
  ).map(({ sessionId }) => sessionId);

test('the copy equals the report, with zero and absent kept apart', async () => {
  const machine = await newUsageMachine(relay, owner);
  const figures = { inputTokens: 1e14, outputTokens: 0, cost: { amount: 0.000123, currency: 'EUR' } };
  const usage = machine.put('one', {
    owner: { kind: 'user', id: owner.id, name: 'owner' },
    endedAt: THIS_SLICE,
    note: 'Leaves out cancelled turns.',
    totals: { ...figures, reasoningTokens: 3 },
    slices: [
      { at: THIS_SLICE - SLICE_MS, reasoningTokens: 3 },
      { at: THIS_SLICE, model: 'large', ...figures },
    ],
  });
  await machine.stored();
  expect(await copyOf(machine, 'one')).toEqual(usage);
  expect(await copyOf(machine, 'other')).toBeNull();
});

test('a long session sends and rewrites only its newest slices, unless an old one changes', async () => {
  const machine = await newUsageMachine(relay, owner);
  const slices = slicesOf(2000);
  machine.put('long', { slices });
  await machine.stored();
  const versions = () => relay.db.$queryRaw`
    SELECT count(*)::int AS rows FROM usage_slice u JOIN usage_session s ON s.key = u."sessionKey"
    WHERE s."machineId" = ${machine.id} GROUP BY u.xmin::text ORDER BY 1`;

  const grown = machine.put('long', {
    slices: [...slices.slice(0, -1), { at: THIS_SLICE, outputTokens: 9999 }],
  });
  await machine.stored();
  expect(machine.answered.at(-1)[0].usage.slices).toHaveLength(1);
  expect(await versions()).toEqual([{ rows: 1 }, { rows: 1999 }]);
  expect(await copyOf(machine, 'long')).toEqual(grown);

  const corrected = machine.put('long', { slices: slices.slice(1) });
  await machine.stored();
  expect(await copyOf(machine, 'long')).toEqual(corrected);
});

test('a backlog comes in bounded batches, and a reconnect reads none of it again', async () => {
  const machine = await newUsageMachine(relay, owner);
  await machine.cut();
  for (const id of ['big1', 'big2']) machine.put(id, { slices: slicesOf(MAX_SLICES / 2 + 1) });
  for (let count = 0; count <= SESSIONS_PER_READ; count++) machine.put();
  await machine.connect();
  await machine.stored();
  expect(machine.answered.map((answers) => answers.length)).toEqual([1, 200, 2]);

  await machine.cut();
  machine.answered.length = 0;
  machine.put('later');
  await machine.connect();
  await machine.stored();
  expect(machine.answered.flat().map(({ usage }) => usage.sessionId)).toEqual(['later']);
});

test('changes, cuts, lost answers and restores on either side lose nothing and double nothing', async () => {
  const sessionId = fc.constantFrom('a', 'b', 'c');
  const step = fc.record({
    sessionId,
    tokens: fc.nat(1000),
    change: fc.constantFrom('grow', 'grow', 'append', 'append', 'correct', 'restoreMachine'),
    after: fc.constantFrom('nothing', 'settle', 'settle', 'cut', 'loseAnswer', 'restoreRelay'),
  });
  const stops = vi.spyOn(UsageIntake.prototype, 'stop');
  onTestFinished(() => stops.mockRestore());
  async function play(steps) {
    const machine = await newUsageMachine(relay, owner);
    const where = { machineId: machine.id };
    const history = [];
    let backup = [];
    for (const { sessionId, tokens, change, after } of steps) {
      const { slices = [] } = machine.reports.get(sessionId) ?? {};
      const slice = { at: slices.at(-1)?.at ?? THIS_SLICE - 100 * SLICE_MS, inputTokens: tokens };
      const next = {
        grow: [...slices.slice(0, -1), slice],
        append: [...slices, { ...slice, at: slice.at + SLICE_MS }],
        correct: slices.map((old, index) => (index === 0 ? { ...old, outputTokens: tokens } : old)),
      }[change];
      const older = history.find((usage) => usage.sessionId === sessionId);
      const reading = new Promise((resolve) => {
        if (after === 'loseAnswer') machine.tamper = () => new Promise(resolve);
      });
      history.push(
        machine.put(
          sessionId,
          next ? { slices: next, revision: history.length + 1 } : (older ?? { revision: history.length + 1 }),
        ),
      );
      if (after === 'settle') {
        await machine.stored();
        if (backup.length === 0)
          backup = await relay.db.$transaction(
            (tx) => tx.usageSession.findMany({ where, include: { slices: { omit: { sessionKey: true } } } }),
            { isolationLevel: 'RepeatableRead' },
          );
      }
      if (after === 'nothing' || after === 'settle') continue;
      if (after === 'loseAnswer') await Promise.race([reading, machine.stored()]);
      await machine.cut();
      machine.tamper = (answers) => answers;
      if (after === 'restoreRelay') {
        // A relay is stopped for a restore, so nothing that came over the last link may still be written.
        await Promise.all(stops.mock.results.map(({ value }) => value));
        await relay.db.$transaction(async (tx) => {
          await tx.usageSession.deleteMany({ where });
          for (const row of backup)
            await tx.usageSession.create({ data: { ...row, slices: { create: row.slices } } });
        });
      }
      await machine.connect();
    }
    await machine.stored();
    // A revision that a restored machine has gone back to can look stored while a later one is on its way.
    for (const [id, usage] of machine.reports) await expect.poll(() => copyOf(machine, id)).toEqual(usage);
  }
  await Promise.all(fc.sample(fc.array(step, { minLength: 16, maxLength: 16 }), 6).map(play));
});

test('a machine cannot choose a name, an outsider, the future or text that the database refuses', async () => {
  const machine = await newUsageMachine(relay, owner);
  const outsider = await relay.newPerson('owner', await relay.newTeam());
  const future = THIS_SLICE + 1000 * SLICE_MS;
  machine.put('named', { owner: { kind: 'user', id: owner.id, name: 'The boss' } });
  machine.put('outside', { owner: { kind: 'user', id: outsider.id, name: 'owner' } });
  machine.put('ahead', {
    title: 'a\0b',
    createdAt: future,
    endedAt: future,
    slices: [{ at: future, model: '\ud800' }],
  });
  await machine.stored();
  expect((await copyOf(machine, 'named')).owner).toEqual({ kind: 'user', id: owner.id, name: 'owner' });
  expect((await copyOf(machine, 'outside')).owner).toEqual({ kind: 'user', id: 'unknown', name: 'Unknown' });
  const { title, createdAt, endedAt, slices } = await copyOf(machine, 'ahead');
  expect([title, slices[0].model]).toEqual(['a\ufffdb', '\ufffd']);
  expect(Math.max(createdAt, endedAt, slices[0].at)).toBeLessThanOrEqual(Date.now());
});

test('someone who leaves the team keeps their sessions', async () => {
  const machine = await newUsageMachine(relay, owner);
  const { id } = await relay.newPerson('member');
  machine.put('theirs', { owner: { kind: 'user', id, name: 'member' } });
  await machine.stored();
  await relay.db.member.deleteMany({ where: { userId: id } });
  machine.put('theirs');
  await machine.stored();
  expect((await copyOf(machine, 'theirs')).owner.id).toBe(id);
});

test('an answer that is malformed, or not what was asked for, harms no other session', async () => {
  const machine = await newUsageMachine(relay, owner);
  machine.tamper = ([negative, swapped, gap, ...rest]) => [
    negative,
    { ...swapped, usage: { ...swapped.usage, sessionId: 'unasked' } },
    { ...gap, kept: 5 },
    ...rest,
  ];
  machine.put('negative', { slices: [{ at: THIS_SLICE, inputTokens: -1 }] });
  for (const id of ['swapped', 'gap', 'good']) machine.put(id);
  await machine.stored(['good']);
  expect(await sessionsOn(machine)).toEqual(['good']);
  expect(relay.fleet.get(machine.id).online).toBe(true);
});

test('a read that fails is tried again', async () => {
  const machine = await newUsageMachine(relay, owner);
  machine.tamper = vi.fn((answers) => answers).mockRejectedValueOnce(new Error('Disk trouble'));
  const usage = machine.put('one');
  await machine.stored();
  expect(await copyOf(machine, 'one')).toEqual(usage);
});

test('a daemon that knows nothing of usage stays online', async () => {
  const machine = relay.fleet.get((await relay.newMachine(owner)).id);
  await vi.waitUntil(() => relay.usage.needsUpgrade(machine), { timeout: 20_000 });
  expect(machine.online).toBe(true);
});

test('past either quota, the sessions that have been quiet longest go', async () => {
  const [machine, other] = [await newUsageMachine(relay, owner), await newUsageMachine(relay, owner)];
  for (const [age, id] of ['a', 'b', 'c', 'd'].entries()) {
    const at = THIS_SLICE - age * SLICE_MS;
    machine.put(id, { createdAt: at, slices: [{ at }, { at, model: 'small' }] });
  }
  other.put('z', { createdAt: THIS_SLICE - 9 * SLICE_MS });
  await Promise.all([machine.stored(), other.stored()]);
  await enforceQuota(relay.db, machine.id, { sessions: 3, slices: 100 });
  expect(await sessionsOn(machine)).toEqual(['a', 'b', 'c']);
  await enforceQuota(relay.db, machine.id, { sessions: 3, slices: 5 });
  expect(await sessionsOn(machine)).toEqual(['a', 'b']);
  expect(await sessionsOn(other)).toEqual(['z']);
});

test('usage outlasts the machine’s own record, until it expires or the machine is revoked', async () => {
  const machine = await newUsageMachine(relay, owner);
  const hour = 60 * 60_000;
  machine.put('expired', { createdAt: THIS_SLICE - USAGE_KEPT_MS - hour });
  machine.put('old', { createdAt: THIS_SLICE - USAGE_KEPT_MS + hour });
  machine.put('resumed', { createdAt: 1, slices: slicesOf(1) });
  await machine.stored(['old', 'resumed']);
  await machine.cut();
  machine.reports.clear();
  machine.put('new');
  await machine.connect();
  await machine.stored();
  expect(await sessionsOn(machine)).toEqual(['new', 'old', 'resumed']);

  await upkeep(relay, THIS_SLICE + 2 * hour);
  expect(await sessionsOn(machine)).toEqual(['new', 'resumed']);
  await owner.mutate('machines.revoke', { machineId: machine.id });
  await expect.poll(() => sessionsOn(machine)).toEqual([]);
});

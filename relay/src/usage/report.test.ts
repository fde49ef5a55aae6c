import { DAY_MS } from '@drover/schemas/duration';
import { SLICE_MS, TOKEN_METRICS } from '@drover/schemas/usage';
import { USAGE_GROUPINGS, USAGE_LIMITS } from '@drover/schemas/usage-report';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { outcome } from '../testing/sockets';
import { useRelay } from '../testing/test-relay';
import { PAGE } from './rows';
import { newUsageMachine } from './testing/usage-machine';

const relay = useRelay();
/** Three whole days that have passed. */
const START = (Math.floor(Date.now() / DAY_MS) - 10) * DAY_MS;
const dateOf = (at) => new Date(at).toISOString().slice(0, 10);
const RANGE = { from: dateOf(START), to: dateOf(START + 2 * DAY_MS) };
const UNAVAILABLE = { value: null, sessions: 0 };

let owner: Awaited<ReturnType<typeof relay.newPerson>>;
beforeEach(async () => {
  owner = await relay.newPerson('owner', await relay.newTeam());
});

const report = (query = {}, person = owner) => person.query('usage.report', { ...RANGE, ...query });
const used = (...slices) => ({ createdAt: START, slices: slices.map((slice) => ({ at: START, ...slice })) });

async function allRows(filter = {}, person = owner) {
  const pages = [];
  do pages.push(await person.query('usage.rows', { ...RANGE, ...filter, cursor: pages.at(-1)?.next }));
  while (pages.at(-1).next !== null);
  return { pages: pages.length, rows: pages.flatMap(({ rows }) => rows) };
}

test('what was not reported is null everywhere, zero is zero, and each total says what it covers', async () => {
  const machine = await newUsageMachine(relay, owner);
  machine.put('both', used({ model: 'large', inputTokens: 10, outputTokens: 0 }));
  machine.put('input', used({ model: 'small', inputTokens: 5, at: START + DAY_MS }));
  machine.put('silent', {
    createdAt: START - DAY_MS,
    endedAt: START + DAY_MS,
    note: 'A shell has no usage.',
  });
  machine.put('ended-before', { createdAt: START - DAY_MS, endedAt: START - 1 });
  machine.put('began-after', { createdAt: START + 3 * DAY_MS });
  machine.put(
    'idle',
    used({ inputTokens: 7, at: START - SLICE_MS }, { inputTokens: 7, at: START + 3 * DAY_MS }),
  );
  await machine.stored();

  const { totals, groups, points, sessions } = await report({ groupBy: 'model' });
  expect(totals).toMatchObject({
    sessions: 3,
    inputTokens: { value: 15, sessions: 2 },
    outputTokens: { value: 0, sessions: 1 },
    totalTokens: UNAVAILABLE,
    cost: { sessions: 0, amounts: [] },
  });
  expect(groups.map(({ id, name, totals }) => [id, name, totals.outputTokens.value])).toEqual([
    ['large', 'large', 0],
    [null, 'Not reported', null],
    ['small', 'small', null],
  ]);
  expect(points.map(({ totals, parts }) => [totals.sessions, totals.outputTokens, parts])).toEqual([
    [2, { value: 0, sessions: 1 }, [0, null, null]],
    [2, UNAVAILABLE, [null, null, null]],
    [0, UNAVAILABLE, [null, null, null]],
  ]);
  expect(sessions.map(({ sessionId }) => sessionId)).toEqual(['both', 'input', 'silent']);
  expect((await allRows({ model: null })).rows).toEqual([
    {
      day: RANGE.from,
      sessionId: 'silent',
      title: 'silent',
      machine: { id: machine.id, name: machine.name },
      provider: { type: 'fake', name: 'Fake' },
      owner: { kind: 'local', id: 'local', name: 'local' },
      createdAt: START - DAY_MS,
      note: 'A shell has no usage.',
    },
  ]);
});

test('currencies are never added together', async () => {
  const machine = await newUsageMachine(relay, owner);
  const cost = (amount, currency) => ({ cost: { amount, currency } });
  machine.put('dollars', used(cost(0.1, 'USD')));
  machine.put('mixed', used(cost(0.2, 'USD'), { model: 'other', ...cost(900, 'JPY') }));
  machine.put('free', used({ inputTokens: 1 }));
  await machine.stored();

  const dollars = await report({ metric: 'cost' });
  expect(dollars.totals).toMatchObject({
    sessions: 3,
    cost: {
      sessions: 2,
      amounts: [
        { currency: 'USD', amount: 0.3, sessions: 2 },
        { currency: 'JPY', amount: 900, sessions: 1 },
      ],
    },
  });
  expect([dollars.currency, dollars.points[0].parts]).toEqual(['USD', [0.3]]);
  expect((await report({ metric: 'cost', currency: 'jpy' })).points[0].parts).toEqual([900]);
});

test('days are those of the time zone', async () => {
  const machine = await newUsageMachine(relay, owner);
  const midnightInKathmandu = START + DAY_MS - 23 * SLICE_MS;
  machine.put(
    'one',
    used(
      { at: midnightInKathmandu - SLICE_MS, outputTokens: 1 },
      { at: midnightInKathmandu, outputTokens: 2 },
    ),
  );
  await machine.stored();
  const byDay = async (timeZone) => (await report({ timeZone })).points.map(({ parts }) => parts[0]);
  expect(await byDay('UTC')).toEqual([3, null, null]);
  expect(await byDay('Asia/Kathmandu')).toEqual([1, 2, null]);
  const { rows } = await allRows({ timeZone: 'Asia/Kathmandu' });
  expect(rows.map(({ day }) => day)).toEqual([RANGE.from, dateOf(START + DAY_MS)]);
});

test('any filter and grouping gives what adding up the slices gives, in the report and in the rows', async () => {
  const member = await relay.newPerson('member', owner.teamId);
  const machines = [await newUsageMachine(relay, owner), await newUsageMachine(relay, member)];
  const ids = {
    person: fc.constantFrom(owner.id, member.id),
    machine: fc.constantFrom(...machines.map(({ id }) => id)),
    provider: fc.constantFrom('one', 'two', "o'three"),
    model: fc.constantFrom(...'abcdefghi'),
  };
  const slice = fc.record(
    {
      at: fc.integer({ min: -50, max: 340 }).map((count) => START + count * SLICE_MS),
      model: ids.model,
      ...Object.fromEntries(TOKEN_METRICS.map((metric) => [metric, fc.nat(1e9)])),
    },
    { requiredKeys: ['at'] },
  );
  const session = fc.record({ ...ids, slices: fc.array(slice, { minLength: 1, maxLength: 8 }) });
  const slices = fc.sample(session, 60).flatMap(({ person, machine, provider, slices }) => {
    const { sessionId } = machines
      .find(({ id }) => id === machine)
      .put(undefined, {
        createdAt: START - DAY_MS,
        owner: { kind: 'user', id: person, name: '' },
        provider: { type: provider, name: provider },
        slices,
      });
    return slices.map((each) => ({ model: null, ...each, sessionId, person, machine, provider }));
  });
  await Promise.all(machines.map((machine) => machine.stored()));

  const count = (some) => new Set(some.map(({ sessionId }) => sessionId)).size;
  function covered(some, metric) {
    const reported = some.filter((each) => each[metric] !== undefined);
    const value = reported.length > 0 ? reported.reduce((sum, each) => sum + each[metric], 0) : null;
    return { value, sessions: count(reported) };
  }
  const totalsOf = (some) => ({
    sessions: count(some),
    ...Object.fromEntries(TOKEN_METRICS.map((metric) => [metric, covered(some, metric)])),
    cost: { sessions: 0, amounts: [] },
  });
  const filters = fc
    .subarray([...USAGE_GROUPINGS], { maxLength: 2 })
    .chain((names) => fc.record(Object.fromEntries(names.map((name) => [name, ids[name]]))));

  await fc.assert(
    fc.asyncProperty(
      filters,
      fc.constantFrom(...USAGE_GROUPINGS),
      fc.constantFrom(...TOKEN_METRICS),
      async (filter, groupBy, metric) => {
        const query = { ...filter, machineId: filter.machine, groupBy, metric };
        const between = (from, days) =>
          slices.filter(
            (each) =>
              each.at >= from &&
              each.at < from + days * DAY_MS &&
              Object.keys(filter).every((name) => each[name] === filter[name]),
          );
        const all = between(START, 3);
        const { totals, groups, groupCount, points, sessions } = await report(query);
        expect(totals).toEqual(totalsOf(all));
        expect(groupCount).toBe(new Set(all.map((each) => each[groupBy])).size);
        for (const group of groups)
          expect(group.totals).toEqual(totalsOf(all.filter((each) => each[groupBy] === group.id)));
        for (const { sessionId, totals } of sessions)
          expect(totals).toEqual(totalsOf(all.filter((each) => each.sessionId === sessionId)));
        for (const ranked of [groups, sessions]) {
          const values = ranked.map(({ totals }) => totals[metric].value ?? -1);
          expect(values).toEqual(values.toSorted((a, b) => b - a));
        }
        const series = groups.slice(0, USAGE_LIMITS.series).map(({ id }) => id);
        for (const point of points) {
          const day = between(point.at, 1);
          const part = (belongs) =>
            covered(
              day.filter((each) => belongs(each[groupBy])),
              metric,
            ).value;
          expect(point).toEqual({
            at: point.at,
            totals: totalsOf(day),
            parts: series.map((id) => part((group) => group === id)),
            rest: part((group) => !series.includes(group)),
          });
        }
        expect(totalsOf((await allRows(query)).rows)).toEqual(totals);
      },
    ),
    { numRuns: 30 },
  );
});

test('rows come in pages that miss and repeat nothing', async () => {
  const machine = await newUsageMachine(relay, owner);
  for (let count = 0; count < PAGE.sessions + 2; count++)
    machine.put(undefined, used({ inputTokens: count }));
  await machine.stored();
  const { pages, rows } = await allRows();
  expect(pages).toBe(2);
  expect(rows.map(({ sessionId }) => sessionId).sort()).toEqual([...machine.reports.keys()].sort());
});

test('usage is as visible as its machine, and one machine cannot touch another’s', async () => {
  const member = await relay.newPerson('member', owner.teamId);
  const stranger = await relay.newPerson('owner', await relay.newTeam());
  const [shared, hidden] = [
    await newUsageMachine(relay, member),
    await newUsageMachine(relay, member, 'private'),
  ];
  shared.put('same', used({ model: 'open', inputTokens: 1 }));
  hidden.put('same', {
    ...used({ model: 'covert', inputTokens: 10 }),
    provider: { type: 'covert', name: 'covert' },
  });
  await Promise.all([shared.stored(), hidden.stored()]);

  const inputOf = async (person) => (await report({}, person)).totals.inputTokens.value;
  expect(await Promise.all([member, owner, stranger].map(inputOf))).toEqual([11, 1, null]);
  expect(JSON.stringify([await report({ groupBy: 'model' }), await allRows()])).not.toContain('covert');
  expect((await allRows({}, stranger)).rows).toEqual([]);
  for (const path of ['usage.report', 'usage.rows', 'usage.session'])
    expect(await outcome(owner.query(path, { machineId: hidden.id, sessionId: 'same' }))).toBe(
      'MACHINE_NOT_FOUND',
    );
});

test('a watcher follows new usage, an old daemon, and a machine that is made private', async () => {
  const member = await relay.newPerson('member', owner.teamId);
  const machine = await newUsageMachine(relay, member);
  const everything = owner.subscribe('usage.watch', RANGE);
  const oneMachine = owner.subscribe('usage.watch', { ...RANGE, machineId: machine.id });
  await vi.waitUntil(() => everything.values.length > 0, { timeout: 20_000 });
  const latest = () => everything.values.at(-1);

  machine.put('one', used({ inputTokens: 4 }));
  const old = await relay.newMachine(owner);
  await expect.poll(latest).toMatchObject({ totals: { inputTokens: { value: 4 } }, uncounted: [old.id] });

  await member.mutate('machines.setVisibility', { machineId: machine.id, visibility: 'private' });
  await expect.poll(() => latest().totals.inputTokens).toEqual(UNAVAILABLE);
  expect(await oneMachine.ended).toBe('MACHINE_NOT_FOUND');
});

test('no input is needed, and odd text in a filter only matches nothing', async () => {
  expect((await owner.query('usage.report')).points).toHaveLength(30);
  expect(await owner.query('usage.rows')).toEqual({ rows: [], next: null });
  expect((await report({ person: '\0', provider: "' OR 1=1 --", model: '\ud800' })).totals.sessions).toBe(0);
  expect(await outcome(report({ timeZone: 'Nowhere' }))).toBe('INVALID_INPUT');
});

import { MAX_SLICES, SLICE_MS } from '@drover/schemas/usage';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { tempDir } from '../chat/testing/files';
import { AcpCounting, counted } from './acp-counting';
import { Claims } from './claims';
import { describeUsage } from './describe';
import { GAP, UsageJournal } from './journal';
import { tally } from './tally';
import { at, meters, START } from './testing/meters';

const DAY = 24 * 60 * 60;
const dollars = (amount) => ({ cost: { amount, currency: 'USD' } });
const event = (id, figures, rest) => ({ id, at: at(1), figures, ...rest });

async function sessionWith(machine, id, events, options) {
  const session = await machine.session(id, options);
  await new UsageJournal(session.folder).appendAll(events);
  return session;
}

test('an id counts once in its own session, on the day that it first came', async () => {
  const machine = await meters();
  const events = [
    event('turn-1', { outputTokens: 5 }),
    event('check-1', { inputTokens: 100 }, { series: 'all' }),
  ];
  const [first, second] = await Promise.all(['s1', 's2'].map((id) => sessionWith(machine, id, events)));
  const report = await first.count();
  expect(report.totals).toEqual({ inputTokens: 100, outputTokens: 5 });
  expect(await second.totals()).toEqual(report.totals);
  await new UsageJournal(first.folder).appendAll(events.map((each) => ({ ...each, at: at(DAY) })));
  expect(await first.count()).toEqual(report);
});

test.each([
  [{}, {}, 'The agent has reported no usage yet.'],
  [{}, { category: 'cli' }, 'The agent keeps no record of usage that Drover can read.'],
  [{ declared: { tokens: 'none', cost: 'none' } }, {}, 'The agent does not report usage.'],
  [{ since: START + 1 }, {}, 'The session began before this machine counted usage'],
])('with %j and %j, usage is unavailable and the note says why', async (setup, options, note) => {
  const report = await (await (await meters(setup)).session('s1', options)).count();
  expect([report.totals, report.slices]).toEqual([{}, []]);
  expect(describeUsage(report)).toContain(`Usage is unavailable. ${note}`);
});

test('the table has a dash for what was not reported, and a second currency is named', async () => {
  const session = await sessionWith(await meters(), 's1', [
    event('a', { inputTokens: 1200, outputTokens: 0, ...dollars(0.1) }, { model: 'large' }),
    event('b', dollars(0.2), { model: 'large' }),
    event('c', { inputTokens: 5, cost: { amount: 7, currency: 'EUR' } }),
  ]);
  const [, ...lines] = describeUsage(await session.count()).split('\n');
  expect(lines.map((line) => line.replace(/ +/g, ' '))).toEqual([
    'large 1,200 0 - - - - 0.30 USD',
    'Not named 5 - - - - - -',
    'All 1,205 0 - - - - 0.30 USD',
    '',
    'A dash is a figure that the agent did not report.',
    'Costs in EUR are left out.',
  ]);
});

test('a new session with the id of a removed one does not take its report’s place', async () => {
  const machine = await meters();
  await (await sessionWith(machine, 's1', [event('a', { outputTokens: 5 })])).count();
  const { folder } = await machine.session('fresh');
  const next = await machine.session('s1', { createdAt: at(DAY), folder });
  const write = machine.reports.write.bind(machine.reports);
  vi.spyOn(machine.reports, 'write').mockImplementationOnce(write).mockRejectedValueOnce(new Error('Full'));
  await expect(next.count()).rejects.toThrow('Full');
  await machine.restart();
  await next.count();
  const reports = await Promise.all(
    [...machine.reports.revisions.keys()].map((id) => machine.reports.read(id)),
  );
  expect(reports.map(({ totals }) => totals.outputTokens).sort()).toEqual([5, undefined]);
});

test('events that come faster than the disk keep their order, and a gap is noted', async () => {
  const session = await (await meters()).session('s1');
  const journal = new UsageJournal(session.folder);
  for (let n = 1; n <= 3000; n++) void journal.append(event('turn', { outputTokens: n }));
  void journal.append(event(GAP, {}));
  await journal.settled();
  expect(await session.count()).toMatchObject({
    totals: { outputTokens: 3000 },
    note: expect.stringContaining('may be missing'),
  });
});

test('the oldest reports are pruned, unless their sessions still exist', async () => {
  const machine = await meters();
  for (const id of ['kept', 'removed']) await (await machine.session(id)).count();
  await machine.reports.prune((id) => id === 'kept', { reports: 0, ms: Infinity });
  await machine.restart();
  expect([...machine.reports.revisions.keys()]).toEqual(['kept']);
});

test('only the latest claims are kept', async () => {
  const dir = tempDir();
  const claims = (owner) => ['a', 'b', 'c'].map((identity) => ({ identity, owner }));
  await new Claims(dir, 2).take(claims('first'));
  expect([...(await new Claims(dir, 2).take(claims('second')))]).toEqual([
    { identity: 'a', owner: 'second' },
  ]);
});

test('past the limit on slices, the oldest are joined and the total stays', () => {
  const count = MAX_SLICES + 5;
  const { totals, slices } = tally(
    Array.from({ length: count }, (_, n) => event(`${n}`, { outputTokens: 1 }, { at: n * SLICE_MS })),
  );
  expect([totals, slices.length]).toEqual([{ outputTokens: count }, MAX_SLICES]);
});

/** Each is a process's name, the report's origin and its figure or command. */
function totalOf(declared, said) {
  const events = said.map(([run, origin, value], n) => {
    const figures = { cost: dollars(value), command: {} }[origin] ?? { outputTokens: value };
    return event(`${n}`, figures, {
      acp: { run, origin, command: origin === 'command' ? value : undefined },
    });
  });
  const { outputTokens, cost } = tally(counted(events, AcpCounting.parse(declared))).totals;
  return outputTokens ?? cost?.amount;
}

test.each([
  [{ tokens: 'turn' }, 'a result 5, a chunk 5, a result 5, b result 7', 17],
  [{ tokens: 'chunks' }, 'a chunk 2, a chunk 3, a result 5', 5],
  [{ tokens: 'none' }, 'a result 5, a chunk 5', undefined],
  [{ tokens: 'process' }, 'a result 5, a result 5, a result 9, b result 20', 29],
  [{ tokens: 'conversation' }, 'a result 5, a result 9, b result 20', 20],
  [{}, 'a cost 1, a cost 1, b cost 3', 3],
  [{}, 'a cost 3, b cost 1', 4],
  [{ cost: 'process' }, 'a cost 1, b cost 3', 4],
  [{ resetBy: ['/clear'] }, 'a cost 1, a command /clear, a cost 3, a command /help, a cost 4', 5],
])('over ACP, with %j, "%s" comes to %s', (declared, text, total) => {
  const said = text.split(', ').map((each) => each.split(' ').map((word) => Number(word) || word));
  expect(totalOf(declared, said)).toBe(total);
});

test('running totals give the sum of the turns, through any repeats and resumes', () => {
  const turn = fc.record({
    own: fc.integer({ min: 1, max: 1e6 }),
    repeats: fc.nat(2),
    resumes: fc.boolean(),
  });
  const scope = fc.constantFrom('process', 'conversation');
  fc.assert(
    fc.property(scope, fc.array(turn, { minLength: 1 }), (tokens, turns) => {
      let [run, counter] = [0, 0];
      const said = turns.flatMap(({ own, repeats, resumes }) => {
        if (resumes) run++;
        counter = own + (resumes && tokens === 'process' ? 0 : counter);
        return Array(repeats + 1).fill([`${run}`, 'result', counter]);
      });
      expect(totalOf({ tokens }, said)).toBe(turns.reduce((sum, { own }) => sum + own, 0));
    }),
  );
});

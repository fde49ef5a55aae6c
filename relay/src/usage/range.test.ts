import { UsageFilter } from '@drover/schemas/usage-report';
import { expect, test } from 'vitest';
import { Range } from './range';

const NOW = Date.parse('2026-03-31T23:30Z');
const rangeOf = (filter) => new Range(UsageFilter.parse(filter), NOW);
const startsOf = (filter) =>
  rangeOf(filter)
    .starts()
    .map((at) => new Date(at).toISOString().slice(0, 16));

test('the last days end with today, where the person is', () => {
  expect(rangeOf({})).toMatchObject({ from: '2026-03-02', to: '2026-03-31', interval: 'day' });
  expect(rangeOf({ days: 1, timeZone: ' asia/kathmandu ' })).toMatchObject({
    from: '2026-04-01',
    startMs: Date.parse('2026-03-31T18:15Z'),
    endMs: Date.parse('2026-04-01T18:15Z'),
  });
});

test('a day is as long as its clocks make it, even one that has no midnight', () => {
  const hoursOf = (day) => startsOf({ from: day, to: day, timeZone: 'Europe/Berlin' }).length;
  expect(['2026-03-29', '2026-06-01', '2026-10-25'].map(hoursOf)).toEqual([23, 24, 25]);
  expect(startsOf({ from: '2026-09-05', to: '2026-09-07', timeZone: 'America/Santiago' })).toEqual([
    '2026-09-05T04:00',
    '2026-09-06T04:00',
    '2026-09-07T03:00',
  ]);
});

test('a long range goes by weeks, which begin on Monday', () => {
  const starts = startsOf({ from: '2026-01-01', to: '2026-06-30' });
  expect([starts[0], starts[1], starts.at(-1)]).toEqual([
    '2026-01-01T00:00',
    '2026-01-05T00:00',
    '2026-06-29T00:00',
  ]);
});

test.each([
  [{ from: '2026-04-02', to: '2026-04-01' }, 'after the last'],
  [{ from: '2020-01-01' }, '731 days at most'],
  [{ from: '2026-02-30' }, 'Use a date'],
  [{ timeZone: 'Mars/Olympus' }, 'name of a time zone'],
])('%j is refused with the cause', (filter, cause) => {
  expect(() => rangeOf(filter)).toThrow(cause);
});

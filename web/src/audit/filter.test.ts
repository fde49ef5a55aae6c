import { expect, onTestFinished, test, vi } from 'vitest';
import { filterOf, isFiltered } from './filter';

test('a range covers whole local days, also one on which the clocks change', () => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  onTestFinished(vi.unstubAllEnvs);
  const { from, to } = filterOf(new URLSearchParams('from=2026-03-29&to=2026-03-29'));
  expect([from, to]).toEqual([Date.parse('2026-03-28T23:00Z'), Date.parse('2026-03-29T22:00Z')]);
});

test('what is not understood filters nothing', () => {
  expect(isFiltered(filterOf(new URLSearchParams('q=+&kind=new&outcome=x&from=yesterday')))).toBe(false);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Page } from './sections';

const lines = ['a', 'Rule', 'b', 'c', 'Rule', 'd', 'end', 'e'];
const all = lines.join(' ');

test.each([
  [{}, all],
  [{ from_top: 6 }, 'end e'],
  [{ from_top: 99 }, ''],
  [{ from_bottom: 3 }, 'd end e'],
  [{ from_bottom: 0 }, ''],
  [{ from_bottom: '20%' }, 'end e'],
  [{ anchor: 'Rule', from_bottom: 1, lines: 2 }, 'Rule b'],
  [{ anchor: 'Rule', anchor_last: true }, 'Rule d end e'],
  [{ anchor: 'rule' }, all],
  [{ anchor: 'rule', anchor_miss: 'empty' }, ''],
  [{ anchor: 'rule', anchor_flags: 'ig', lines: 1 }, 'Rule'],
  [{ anchor: ['end', 'Rule'], anchor_last: true }, 'Rule d end e'],
  [{ anchor: 'Rule', anchor_context: { prev: 'C', prev_flags: 'i' } }, 'Rule d end e'],
  [{ anchor: '^a', anchor_context: { prev: '' }, anchor_miss: 'empty' }, ''],
  [{ anchor: ['Rule', 'end'], anchor_context: [{ next: 'z' }, null] }, 'end e'],
  [{ anchor: 'end', above: 2, lines: 3 }, 'Rule d end'],
  [{ anchor: '^b', above: 9, until_regex: 'Rule', lines: 1 }, 'a Rule b c'],
  [{ from_top: 1, until: '^Rule' }, 'Rule b c'],
  [{ until: 'footer' }, 'a Rule b c Rule d'],
  [{ from_top: 7, until: 'footer' }, ''],
  [{ until: 'missed' }, ''],
  [{ until: 'constructor' }, all],
])('%j is "%s"', (section, expected) => {
  const page = new Page(lines, { section, footer: { anchor: 'end' }, missed: { anchor: 'zzz' } });
  expect(page.linesOf('section').join(' ')).toBe(expected);
});

test('a range always lies within the text', () => {
  const word = fc.constantFrom('a', 'b', '');
  const section = fc.record(
    {
      anchor: word,
      anchor_last: fc.boolean(),
      above: fc.nat(9),
      lines: fc.nat(9),
      until_regex: word,
      from_top: fc.integer({ min: -9, max: 20 }),
      from_bottom: fc.constantFrom(-1, 3, '150%'),
      until: fc.constantFrom('^a', 'one', 'two'),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(fc.array(word), section, section, (text, one, two) => {
      const { start, end } = new Page(text, { one, two }).range('one');
      expect([0, start, end, text.length]).toEqual([0, start, end, text.length].sort((a, b) => a - b));
    }),
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markMatches, searchTerms, snippetOf } from './search';

const shown = (text, query) =>
  snippetOf(text, searchTerms(query))
    ?.map(({ text, match }) => (match ? `[${text}]` : text))
    .join('');

test.each([
  ['Round the total', '  TOTAL round ', '[Round] the [total]'],
  ['Round the total', 'round sum', undefined],
  ['Round the\r\n  total', '“the total”', 'Round [the total]'],
  ['the grand total', '"the total"', undefined],
  ['a "stray quote', '"stray', 'a "[stray] quote'],
  ['cafe\u0301 au lait', 'CAFÉ', '[café] au lait'],
  ['a.b axb (c++) src/x-y', 'a.b (c++) src/x-y', '[a.b] axb [(c++)] [src/x-y]'],
])('%j searched for %j shows %j', (text, query, expected) => {
  expect(shown(text, query)).toBe(expected);
});

test('a snippet is a short stretch around the match, in whole characters', () => {
  const snippet = shown(`${'😀'.repeat(500)} needle ${'😀'.repeat(500)}`, 'needle');
  expect(snippet).toMatch(/^…(?:😀){1,20} \[needle\] (?:😀){1,120}…$/u);
});

test('any query is taken literally, and marking changes no text', () => {
  const text = fc.string({ unit: fc.constantFrom(...'\\^$.*+?()[]{}|/-" aÉ😀') });
  fc.assert(
    fc.property(text, text, (query, rest) => {
      const terms = searchTerms(query);
      const pieces = markMatches(query + rest, terms);
      expect(pieces.map((piece) => piece.text).join('')).toBe(query + rest);
      expect(terms.every((term) => term.test(query))).toBe(true);
    }),
  );
});

test.each([
  ['can’t', "It can't be"],
  ["can't", 'It can’t be'],
  ['izmir', 'İZMİR'],
  ['ışık', 'IŞIK'],
])('%j finds %j', (query, text) => {
  expect(snippetOf(text, searchTerms(query))).toBeDefined();
});

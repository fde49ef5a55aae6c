import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newUserCode, readUserCode } from './user-code';

test('a code is read through any case, spaces and dashes', () => {
  const filler = fc.constantFrom('', ' ', '-', '–', '‑', '\t', '\r\n', '\u00a0', '\ufeff', '\u200b');
  const letter = fc.tuple(fc.constantFrom(...'BCDFGHJKLMNPQRSTVWXZ'), fc.boolean(), filler);
  fc.assert(
    fc.property(filler, fc.array(letter, { minLength: 8, maxLength: 8 }), (lead, letters) => {
      const typed = letters.map(([each, lower, gap]) => (lower ? each.toLowerCase() : each) + gap).join('');
      expect(readUserCode(lead + typed)).toBe(
        letters
          .map(([each]) => each)
          .toSpliced(4, 0, '-')
          .join(''),
      );
    }),
  );
  const issued = newUserCode();
  expect(readUserCode(issued)).toBe(issued);
});

test.each(['', 'BCDF', 'BCDF-GHJKL', 'ABCD-EFGH', '1234-5678'])('"%s" is no code', (typed) => {
  expect(readUserCode(typed)).toBeUndefined();
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { QueryFilter } from './query-filter';

const QUERIES = [
  '\x1b[c',
  '\x1b[>0c',
  '\x1b[6n',
  '\x1b[?2026$p',
  '\x1b[>q',
  '\x1b[?u',
  '\x1b[18t',
  '\x1bP+q544e\x1b\\',
  '\x1b]11;?\x07',
  '\x1b]10;?\x1b\\',
  '\x1b]52;c;aGk=\x07',
];
const DRAWING = [
  'text?',
  '😀',
  '\r\n',
  '\x1b[1;31m',
  '\x1b[?25l',
  '\x1b[2 q',
  '\x1b[>1u',
  '\x1b]0;why;?\x07',
  '\x1b]8;;https://example.com\x1b\\',
];

test('removes queries and nothing else, wherever the output is split', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...QUERIES, ...DRAWING)),
      fc.integer({ min: 1, max: 9 }),
      (parts, step) => {
        const output = Buffer.from(parts.join(''));
        const filter = new QueryFilter();
        const passed = [];
        for (let at = 0; at < output.length; at += step)
          passed.push(filter.pass(output.subarray(at, at + step)));
        expect(Buffer.concat(passed).toString()).toBe(
          parts.map((part) => (DRAWING.includes(part) ? part : '\x18')).join(''),
        );
      },
    ),
    { numRuns: 500 },
  );
});

test('removing a query from inside another does not complete it', () => {
  const passed = new QueryFilter().pass(Buffer.from('\x1b]5\x1b[c2;c;aGk=\x07'));
  expect(passed.toString()).not.toContain('\x1b]52;');
});

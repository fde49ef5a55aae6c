import { createTwoFilesPatch } from 'diff';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { counterparts, diffLines } from './diff-lines';

const file = fc.array(fc.constantFrom('a', 'b', '', '-- a/x', '++ b/x', '@@ -1 +1 @@', 'Index: x'));
const textOf = (lines) => lines.map((line) => `${line}\n`).join('');

test('each line carries its number in its file, even where it looks like a header', () => {
  fc.assert(
    fc.property(file, file, fc.constantFrom('\n', '\r\n'), (before, after, ending) => {
      const patch = createTwoFilesPatch('a/x', 'b/x', textOf(before), textOf(after), '', '', { context: 99 });
      const lines = diffLines(patch.replaceAll('\n', ending));
      const of = (...kinds) => lines.filter(({ kind }) => kinds.includes(kind));
      expect(of('file')).toEqual([{ kind: 'file', text: 'x' }]);
      for (const { number, text } of of('removed')) expect(before[number - 1]).toBe(text);
      if (textOf(before) === textOf(after)) return;
      expect(of('added', 'context').map(({ number, text }) => [number, text])).toEqual(
        after.map((text, index) => [index + 1, text]),
      );
    }),
    { seed: 1 },
  );
});

test('an excerpt with no headers has no numbers', () => {
  expect(diffLines('-old\n+new\n…')).toEqual([
    { kind: 'removed', text: 'old' },
    { kind: 'added', text: 'new' },
    { kind: 'hunk', text: '…' },
  ]);
});

test.each([
  ['--- /dev/null\n+++ b/new.ts', 'new.ts'],
  ['--- a/gone.ts\n+++ /dev/null', 'gone.ts'],
  ['--- a/old.ts\n+++ b/new.ts', 'old.ts → new.ts'],
  ['--- a/kept.ts\n+++ a/kept.ts', 'a/kept.ts'],
])('the header %j names %s', (header, text) => {
  expect(diffLines(header)).toEqual([{ kind: 'file', text }]);
});

test('only runs of equal length are paired', () => {
  const pairs = counterparts(diffLines('-a\n-b\n+A\n+B\n c\n-d\n+D\n+E'));
  expect([...pairs].map(([one, other]) => one.text + other.text)).toEqual(['aA', 'Aa', 'bB', 'Bb']);
});

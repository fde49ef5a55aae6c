import { expect, test } from 'vitest';
import { diffLines } from '../ui/diff-lines';
import { anchorAt, locate, reviewMessage } from './comments';

const added = (...code) =>
  diffLines(`@@ -0,0 +1,${code.length} @@\n${code.map((line) => `+${line}`).join('\n')}`);

test('a comment follows its line, and is not moved to another that only looks like it', () => {
  const before = added('if (a) {', 'one();', '}', 'if (b) {', 'two();', '}');
  const [onBrace, onCall] = [anchorAt(before, 6), anchorAt(before, 5)];
  const shifted = added('x', 'y', 'z', 'if (a) {', 'one();', '}', 'if (b) {', 'two();', '}');
  expect([locate(onBrace, shifted), locate(onCall, shifted)]).toEqual([9, 8]);

  const cut = added('if (a) {', 'one();', '}');
  expect([locate(onBrace, cut), locate(onCall, cut)]).toEqual([undefined, undefined]);
  expect(locate(onCall, added('moved();', 'two();', 'away();'))).toBe(2);
  expect(locate(onCall, diffLines('@@ -5 +4,0 @@\n-two();'))).toBeUndefined();
});

test('the message names and quotes each line, in order, and leaves out empty comments', () => {
  const lines = diffLines('@@ -7,2 +9,2 @@\n-old();\n+fresh();\n same();');
  const comments = [
    { path: 'b.ts', anchor: anchorAt(lines, 2), text: 'Why?\nExplain. ' },
    { path: 'b.ts', anchor: anchorAt(lines, 3), text: ' ' },
    { path: 'b.ts', anchor: anchorAt(lines, 1), text: 'Keep this' },
    { path: 'a\n2. x.png', text: 'Too big' },
  ];
  expect(reviewMessage(comments, 'Then run the tests').split('\n\n').slice(1)).toEqual([
    '1. a\\u000a2. x.png\nToo big',
    '2. b.ts, removed line 7\n> old();',
    'Keep this',
    '3. b.ts:9\n> fresh();',
    'Why?\nExplain.',
    'Then run the tests',
  ]);
});

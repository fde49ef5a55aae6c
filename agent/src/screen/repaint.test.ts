import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isCursorHidden, repaint } from './repaint';
import { createTerminal } from './terminal';
import { appearance, programOutput, write } from './testing/screens';

const SIZE = { cols: 14, rows: 5 };

async function originalAndCopy(output, historyLines = 1000) {
  const [original, copy] = [createTerminal(SIZE), createTerminal(SIZE)];
  await write(original, output);
  await write(copy, repaint(original, historyLines));
  return { original, copy };
}

test('a repainted terminal looks like the original', async () => {
  await fc.assert(
    fc.asyncProperty(programOutput, async (output) => {
      const { original, copy } = await originalAndCopy(output);
      expect(appearance(copy)).toEqual(appearance(original));
    }),
    { numRuns: 250 },
  );
});

test.each([
  ['a scroll region', '1\r\n2\r\n3\r\n4\r\n5\x1b[2;4r\x1b[4H', '\n\nx'],
  ['origin mode', '\x1b[2;4r\x1b[?6h\x1b[2;3H', 'x\x1b[Hy'],
  ['a row filled to its last column', 'fourteen chars', 'x'],
  ['a saved cursor', '\x1b[3;3H\x1b[31m\x1b7\x1b[m\x1b[H', '\x1b8x'],
  ['the current colour', '\x1b[2ma\x1b[22;1;44m', 'x'],
  ['a letter whose accent is still to come', 'cafe', '\u0301!'],
  ['line drawing', '\x1b(0q', 'q'],
  [
    'the history under the alternate screen',
    `${'line\r\n'.repeat(200)}\x1b[?1049h\x1b[41mvim`,
    '\x1b[?1049lx',
  ],
])('%s still applies to what is printed next', async (_name, before, after) => {
  const { original, copy } = await originalAndCopy(before);
  await Promise.all([write(original, after), write(copy, after)]);
  expect(appearance(copy)).toEqual(appearance(original));
});

test('a hidden cursor and the mouse encoding carry over', async () => {
  const { copy } = await originalAndCopy('\x1b[?25l\x1b[?1000;1006h');
  const replies = [];
  copy.onData((reply) => replies.push(reply));
  await write(copy, '\x1b[?1006$p');
  expect(isCursorHidden(copy)).toBe(true);
  expect(replies).toEqual(['\x1b[?1006;1$y']);
});

test('the screen alone brings no scrollback', async () => {
  const { original, copy } = await originalAndCopy('line\r\n'.repeat(50), 0);
  expect(copy.buffer.normal.baseY).toBe(0);
  expect(appearance(copy)).toEqual(appearance(original, { history: false }));
});

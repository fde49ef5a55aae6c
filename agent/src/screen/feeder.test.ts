import { expect, test } from 'vitest';
import { repaint } from './repaint';
import { Screen } from './screen';
import { createTerminal, parseNow } from './terminal';

const SIZE = { cols: 12, rows: 4 };
const lines = (make, count = 7000) => Array.from({ length: count }, (_, at) => make(at)).join('');
const plain = lines((at) => `${at} é\r\n`);
const coloured = lines((at) => `\x1b[3${at % 8}m${at}\x1b[0m\t✓\r\n`);
const early = (text) => plain.slice(0, 1000) + text + plain;

function start() {
  const seen = { replies: [], lineFeeds: 0 };
  const onFault = (error) => expect.fail(error.stack);
  const screen = new Screen({ size: SIZE, reply: (data) => seen.replies.push(data), onParsed() {}, onFault });
  screen.terminal.onLineFeed(() => seen.lineFeeds++);
  return { screen, seen };
}

function wholly(output) {
  const terminal = createTerminal(SIZE);
  const replies = [];
  terminal.onData((data) => replies.push(data));
  parseNow(terminal, Buffer.from(output));
  return { painted: repaint(terminal, Infinity), replies };
}

test.each([
  ['plain lines', plain, true],
  ['colours that each line resets', `\x1b[44mold${coloured}`, true],
  ['a colour from before the flood', `\x1b[1;44m\x1b[H${plain}`, true],
  ['a reset early in the flood', `\x1b[44m\x1b[H${early('\x1b[m')}`, true],
  ['an old screen under the cursor', `${'a long row\r\n'.repeat(3)}\x1b[H${plain}`, true],
  ['the alternate screen', `kept\x1b[?1049h${plain}\x1b[?1049l`, true],
  ['a mode early in the flood', early('\x1b[?2004h'), true],
  ['a mode that an eight-bit control begins', early('\x9b?2004h'), true],
  ['a query early in the flood', early('\x1b[6n'), true],
  ['a colour that stays', early('\x1b[0;35m'), false],
  ['line feeds with no return', lines((at) => (at === 500 ? 'xx\n' : '\n')), false],
  ['a scroll region', `\x1b[2;3r${plain}`, false],
  ['a control string', `\x1bPq${coloured.replaceAll('\x1b', '')}\x1b\\end`, false],
])('a flood with %s leaves what parsing all of it does', async (_name, output, skips) => {
  const { screen, seen } = start();
  for (let at = 0; at < output.length; at += 1001) screen.write(output.slice(at, at + 1001));
  await screen.parsed();
  expect({ painted: repaint(screen.terminal, Infinity), replies: seen.replies }).toEqual(wholly(output));
  if (skips) expect(seen.lineFeeds).toBeLessThan(6000);
});

test('a point in a flood is shown as it was, and a flood that nobody asks about is parsed by itself', async () => {
  const { screen } = start();
  const first = plain.slice(0, 2000);
  screen.write(first);
  const painted = new Promise((resolve) =>
    screen.atThisPoint(() => resolve(repaint(screen.terminal, Infinity))),
  );
  screen.write(plain);
  expect(await painted).toBe(wholly(first).painted);

  await screen.parsed();
  screen.write(plain.repeat(20));
  expect(screen.isBehind).toBe(false);
  await expect.poll(() => screen.unparsedBytes, { timeout: 30_000 }).toBe(0);
});

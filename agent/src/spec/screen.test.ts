import { expect, test } from 'vitest';
import { readScreen, readWholeBuffer } from './screen';
import { rig } from './testing/rig';

test('rows are right-trimmed, and blank rows at either end go without moving the cursor', async () => {
  const { terminal, print } = rig();
  await print('\n\none  \n\n>>> ');
  const lines = ['one', '', '>>>'];
  expect(readScreen(terminal)).toEqual({
    viewport: lines,
    frame: lines,
    cursor: { row: 4, col: 4, line: 2 },
  });
});

test('once there is history, the frame has exactly 200 lines of it', async () => {
  const { terminal, print } = rig({}, { cols: 20, rows: 2 });
  await print('1\n2\n3');
  expect(readScreen(terminal).frame).toEqual([...Array(199).fill(''), '1', '2', '3']);
  expect(readScreen(terminal).cursor.row).toBe(201);

  await print('\nx'.repeat(300));
  expect(readScreen(terminal).frame).toEqual(Array(202).fill('x'));
  expect(readWholeBuffer(terminal)).toHaveLength(303);
});

test('what a narrower window has cut off the alternate screen is not read', async () => {
  const { terminal, print } = rig({}, { cols: 20, rows: 2 });
  await print('\x1b[?1049hleft      right');
  terminal.resize(10, 2);
  expect(readScreen(terminal).viewport).toEqual(['left']);
});

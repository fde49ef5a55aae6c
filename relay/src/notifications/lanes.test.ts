import { expect, test } from 'vitest';
import { Lanes } from './lanes';

test('a stuck lane holds up no other, and neither it nor the whole grows past its limit', async () => {
  const done = [];
  const lanes = new Lanes({ each: 2, total: 3 }, (error) => done.push(error));
  let fail;
  const add = (key, name) => lanes.add(key, async () => void done.push(name));
  lanes.add('slow', () => new Promise((_, reject) => (fail = reject)));
  expect([add('slow', 'second'), add('slow', 'third'), add('quick', 'other'), add('new', 'last')]).toEqual([
    true,
    false,
    true,
    false,
  ]);
  await expect.poll(() => done).toEqual(['other']);
  fail('failure');
  await lanes.drained();
  expect(done).toEqual(['other', 'failure', 'second']);
  expect(add('new', 'again')).toBe(true);
});

import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Turns } from './turns';

test('reads never overlap, people take turns, and a failure holds nobody up', async () => {
  const turns = new Turns();
  const log = [];
  const read = (name) =>
    turns.take(name[0], async () => {
      log.push(name);
      await nextTurn();
      log.push('done');
      if (name === 'a1') throw new Error('Failed');
    });
  const results = await Promise.allSettled(['a1', 'a2', 'a3', 'b1'].map(read));
  expect(log.join(' ')).toBe('a1 done b1 done a2 done a3 done');
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled', 'fulfilled', 'fulfilled']);
});

import { expect, test } from 'vitest';
import { inBatches } from './in-batches';

test('calls that come during a run share the next, and a failure costs only its own batch', async () => {
  const runs = [];
  const doubled = inBatches(2, async (numbers) => {
    runs.push(numbers);
    if (numbers.includes(3)) throw 'failed';
    return numbers.map((number) => number * 2);
  });
  const results = await Promise.all([1, 2, 3, 4, 5].map((number) => doubled(number).catch((error) => error)));
  expect(results).toEqual([2, 'failed', 'failed', 8, 10]);
  expect(runs).toEqual([[1], [2, 3], [4, 5]]);
});

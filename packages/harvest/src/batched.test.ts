import { expect, test } from 'vitest';
import { batched } from './batched.ts';

function doubling(maxWeight) {
  const batches = [];
  async function work(items) {
    batches.push(items);
    if (items.includes(13)) throw new Error('unlucky');
    return items.map((item) => item * 2);
  }
  return { batches, double: batched(work, { weigh: (item) => item, maxWeight }) };
}

test('calls made together share a batch up to its weight, and a heavy one goes alone', async () => {
  const { batches, double } = doubling(10);
  expect(await Promise.all([1, 4, 5, 2, 50, 3].map(double))).toEqual([2, 8, 10, 4, 100, 6]);
  expect(batches).toEqual([[1, 4, 5], [2], [50], [3]]);
});

test('an item that fails its batch fails no other', async () => {
  const { double } = doubling(100);
  const results = await Promise.allSettled([1, 13, 2].map(double));
  expect(results.map((result) => result.value ?? result.reason.message)).toEqual([2, 'unlucky', 4]);
});

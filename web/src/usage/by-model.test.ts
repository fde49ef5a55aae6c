import { expect, test } from 'vitest';
import { byModel, sumsOf } from './by-model';

test('a model’s sums keep zero apart from unreported, and currencies apart from each other', () => {
  const models = byModel([
    { at: 1, model: 'large', inputTokens: 1000, outputTokens: 0, cost: { amount: 0.0004, currency: 'USD' } },
    { at: 1, inputTokens: 7 },
    { at: 2, model: 'large', inputTokens: 234, cost: { amount: 2, currency: 'EUR' } },
  ]);
  expect([...models.keys()]).toEqual(['large', undefined]);
  expect(Object.fromEntries(sumsOf(models.get('large')))).toMatchObject({
    inputTokens: ['1,234'],
    outputTokens: ['0'],
    totalTokens: [],
    cost: ['$0.0004', '€2.00'],
  });
});

import { expect, test } from 'vitest';
import { isFiltered, queryOf } from './query';

test('an address that was typed by hand asks for the same as a clean one', () => {
  expect(queryOf('by=+Model&metric=INPUTTOKENS&days=7+')).toEqual(
    queryOf('by=model&metric=inputTokens&days=7'),
  );
  expect(queryOf('by=colour&metric=joy&days=-1&person=')).toEqual(queryOf(''));
});

test('usage with no model is a filter of its own', () => {
  expect([queryOf('model=(none)').model, isFiltered(queryOf('model=(none)'))]).toEqual([null, true]);
  expect(isFiltered(queryOf('days=7&by=model'))).toBe(false);
});

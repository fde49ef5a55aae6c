import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromColumns, toColumns } from './columns';

const sent = (value) => JSON.parse(JSON.stringify(value));

test('rows come back as they were, whichever fields they lack and however alike their values look', () => {
  const alike = fc.constantFrom(undefined, null, 'null', 0, '0', '', false, [], '[]', {}, '{}', { id: 1 });
  const row = fc.dictionary(fc.constantFrom('id', 'owner', 'dialog'), fc.oneof(alike, fc.jsonValue()));
  fc.assert(
    fc.property(fc.array(row), (rows) => {
      expect(fromColumns(sent(toColumns(rows)))).toEqual(sent(rows));
    }),
  );
});

test('a value that rows have in common is sent once', () => {
  const rows = ['a', 'b', 'c'].map((id) => ({ id, status: 'idle', owner: { name: 'Owner' } }));
  expect(JSON.stringify(toColumns(rows)).match(/idle|Owner/g)).toEqual(['idle', 'Owner']);
});

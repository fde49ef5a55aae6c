import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const codesIn = (path, pattern) =>
  readFileSync(new URL(path, import.meta.url), 'utf8')
    .match(pattern)
    .sort();

test('the manual explains every reason code, once', () => {
  expect(codesIn('../../docs/reason-codes.md', /(?<=^\|[^|]*`)[A-Z_]+(?=`)/gm)).toEqual(
    codesIn('errors.ts', /(?<=^ {2}\| ')[A-Z_]+/gm),
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { returnAddress } from './routes';

const ORIGIN = 'https://relay.example';

test('signing in returns to the page that was asked for', () => {
  expect(returnAddress('/session?machine=a&id=b', ORIGIN)).toBe(`${ORIGIN}/session?machine=a&id=b`);
});

test('under a sub-path, signing in never leads out of it', () => {
  const from = (next) => returnAddress(next, `${ORIGIN}/agents`);
  for (const next of ['/inbox', `${ORIGIN}/agents/inbox`]) expect(from(next)).toBe(`${ORIGIN}/agents/inbox`);
  for (const next of [null, '/../wiki', `${ORIGIN}/agents-old/`])
    expect(from(next)).toBe(`${ORIGIN}/agents/`);
});

test('signing in never leads to another site', () => {
  const parts = fc.constantFrom(
    '/',
    '\\',
    '\t',
    '.',
    '@',
    ':',
    'https:',
    'javascript:',
    'blob:',
    'other.example',
    ORIGIN,
  );
  fc.assert(
    fc.property(fc.array(parts, { maxLength: 6 }), (next) => {
      const { protocol, host } = new URL(returnAddress(next.join(''), ORIGIN));
      expect(`${protocol}//${host}`).toBe(ORIGIN);
    }),
    { numRuns: 2000 },
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FAKE_SPEC, startSession } from '../testing/sessions';
import { piecesOf } from './paste';

test('pieces fit, keep every character whole, and add up to the text', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'é', '😀', ' ', '\n'), maxLength: 400, size: 'max' });
  fc.assert(
    fc.property(text, (whole) => {
      const pieces = piecesOf(whole, 40);
      expect(pieces.map((piece) => Buffer.from(piece).toString()).join('')).toBe(whole);
      expect(Math.max(...pieces.map((piece) => Buffer.byteLength(piece)))).toBeLessThanOrEqual(40);
    }),
    { seed: 1 },
  );
});

test('no piece ends in a line break', () => {
  expect(piecesOf('ab\n\n\ncd\nef', 8)).toEqual(['ab\n\n\nc', 'd\nef']);
});

test('a message in several pastes arrives as one', async () => {
  // Each piece is waited for until it shows, and the fake agent shows 2,000 characters.
  const prompt = Array.from({ length: 150 }, (_, line) => `sheep ${line}`).join('\n');
  const spec = { ...FAKE_SPEC, send_message: { ...FAKE_SPEC.send_message, max_paste_bytes: 1024 } };
  const { settles, received } = await startSession({ spec, prompt });
  await settles('prompt', 'delivered');
  expect(received()).toEqual([prompt]);
});

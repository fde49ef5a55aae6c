import { expect, test } from 'vitest';
import { revealHidden } from './reveal-hidden';

test('characters that hide or reorder code are spelt out, and ordinary text is left alone', () => {
  expect(revealHidden('a\u202eb\u200bc\rd\u2028e\u3164')).toBe(
    String.raw`a\u{202e}b\u{200b}c\u{d}d\u{2028}e\u{3164}`,
  );
  expect(revealHidden('\tcafé 漢字\r\nnext\n')).toBe('\tcafé 漢字\r\nnext\n');
});

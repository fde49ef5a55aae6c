import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mask } from './mask';

test('any bytes at any alignment are masked as RFC 6455 says, and those around them are left alone', () => {
  const key = fc.uint8Array({ minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 40 }), key, fc.nat(8), (source, key, offset) => {
      const output = new Uint8Array(offset + source.length + 3);
      mask(source, key, output, offset, source.length);
      const masked = source.map((byte, at) => byte ^ key[at % 4]);
      expect([...output]).toEqual([...new Uint8Array(offset), ...masked, 0, 0, 0]);
    }),
  );
});

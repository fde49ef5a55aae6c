import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RecentOutput } from './recent-output';

test('keeps the end of the output at its true offsets, within a bound', () => {
  fc.assert(
    fc.property(fc.array(fc.nat({ max: 20_000 }), { minLength: 30, maxLength: 80 }), (lengths) => {
      const output = new RecentOutput();
      const chunks = lengths.map((length, index) => `${index}é`.repeat(length));
      for (const chunk of chunks) output.append(chunk);
      const all = Buffer.from(chunks.join(''));
      expect(output.end).toBe(all.length);
      expect(output.slice(output.start).equals(all.subarray(output.start))).toBe(true);
      expect(output.end - output.start).toBeGreaterThanOrEqual(Math.min(all.length, 512 * 1024));
      expect(output.end - output.start).toBeLessThan(1280 * 1024);
    }),
    { numRuns: 20 },
  );
});

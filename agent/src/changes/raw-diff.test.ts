import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesOf } from '../git/status';
import { parseRawDiff } from './raw-diff';

const name = fc.string({ unit: fc.constantFrom(':', '\t', '\n', ' ', '-', '1', 'R', '\xe9'), minLength: 1 });
const lines = fc.option(fc.record({ added: fc.nat(), removed: fc.nat() }), { nil: undefined });
const changes = fc.uniqueArray(fc.record({ path: name, from: fc.option(name, { nil: undefined }), lines }), {
  selector: ({ path }) => path,
});

function printed(all) {
  const raw = all.flatMap(({ path, from }) => [
    `:100644 100755 a1 b2 ${from ? 'R090' : 'M'}`,
    from ?? [],
    path,
  ]);
  const counts = all.flatMap(({ path, from, lines }) => {
    const numbers = `${lines?.added ?? '-'}\t${lines?.removed ?? '-'}\t`;
    return from ? [numbers, from, path] : numbers + path;
  });
  return bytesOf([...raw.flat(), ...counts, ''].join('\0'));
}

test("no name is mistaken for git's own fields, and output that is cut off invents no file", () => {
  fc.assert(
    fc.property(changes, fc.nat(), (all, cut) => {
      const output = printed(all);
      expect(parseRawDiff(output).map(({ path, from, lines }) => ({ path, from, lines }))).toEqual(all);
      const paths = parseRawDiff(output.subarray(0, cut % (output.length + 1))).map(({ path }) => path);
      expect(paths).toEqual(all.slice(0, paths.length).map(({ path }) => path));
    }),
  );
});

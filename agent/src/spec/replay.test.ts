import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAsciicast } from './asciicast';
import { replay, score } from './replay';
import { validSpec } from './testing/providers';
import { specJson } from './testing/rig';

const cast = (...events) =>
  [{ version: 2, width: 40, height: 10 }, ...events].map((line) => JSON.stringify(line)).join('\n');

test('a spec is scored against the markers, away from each change', async () => {
  const recording = parseAsciicast(
    cast(
      [0, 'o', 'ready>'],
      [0, 'm', 'idle'],
      [3.05, 'i', '\r'],
      [5.05, 'm', 'generating'],
      [7, 'o', '\rworking'],
    ),
  );
  const timeline = await replay(validSpec(specJson()), recording);
  expect(timeline.map(({ t, status }) => [t, status])).toEqual([
    [0, 'starting'],
    [0.08, 'idle'],
    [7.08, 'generating'],
  ]);
  // 1.6 to 3.0 s count, and 6.6 to 9.5 s, of which those up to 7.0 s are wrong.
  expect(score(timeline, recording)).toMatchObject({ samples: 45, falseIdles: 5, falseApprovals: 0 });
});

test('a BOM and CRLF change nothing', () => {
  const text = cast([0, 'o', 'x'], [1, 'r', '50x20']);
  expect(parseAsciicast(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`)).toEqual(parseAsciicast(text));
});

test.each([
  ['', 'Line 1'],
  [cast([0, 'o', 7]), 'Line 2'],
  [cast([0, 'o', 'x'], [90_000, 'o', 'x']), 'Line 3'],
  ['{"version":1,"width":80,"height":24,"stdout":[]}', 'version 2 or 3'],
  ['{"version":2,"width":80,"height":24,"drover":{"format":2}}', 'drover.format'],
  [`${cast()}\n[0, "o"`, 'Line 2'],
  [cast([0, 'o', 'x'], [1, 'r', '9999x1']), 'Line 3'],
])('a broken recording names its line', (text, line) => {
  expect(() => parseAsciicast(text)).toThrow(line);
});

test('version 3, with its intervals, comments and exit event, reads as version 2 does', () => {
  const event = fc.tuple(fc.nat(5000), fc.constantFrom('o', 'i', 'x'), fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(fc.array(event), (events) => {
      let ms = 0;
      const absolute = events.map(([gap, code, data]) => {
        ms += gap;
        return [ms / 1000, code, data];
      });
      const relative = events.map(
        ([gap, code, data]) => `# a comment\n${JSON.stringify([gap / 1000, code, data])}`,
      );
      const v3 = ['{"version":3,"term":{"cols":40,"rows":10}}', ...relative].join('\n');
      expect(parseAsciicast(v3)).toEqual(parseAsciicast(cast(...absolute)));
    }),
  );
});

const IDLE = [{ t: 0, status: 'idle' }];
const scoreOf = (...events) => score(IDLE, parseAsciicast(cast(...events)));

test("a marker's case and spaces do not matter, a blank one is skipped, and a misspelt one names its line", () => {
  expect(scoreOf([0, 'm', ' Idle '], [0, 'm', ''])).toMatchObject({ samples: 10, accuracy: 1 });
  expect(() => scoreOf([0, 'm', 'idle'], [4, 'm', 'idel'])).toThrow(
    'Line 3 of the recording has the marker "idel"',
  );
});

test('nothing is scored after the program has exited', () => {
  expect(scoreOf([0, 'm', 'idle'], [3.05, 'm', 'exited'], [9, 'o', 'bye'])).toMatchObject({
    samples: 5,
    accuracy: 1,
  });
});

test('a foreground job is replayed', async () => {
  const transitions = [
    { from: ['starting', 'busy'], to: 'ready', when: { foreground_job: false } },
    { from: 'ready', to: 'busy', when: { foreground_job: true } },
  ];
  const recording = parseAsciicast(cast([1, 'j', '1'], [3, 'j', '0']));
  const timeline = await replay(validSpec(specJson({ transitions })), recording);
  expect(timeline.map(({ status }) => status)).toEqual(['starting', 'idle', 'generating', 'idle']);
});

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import { Dialog } from '@drover/schemas/session';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tempDir } from '../chat/testing/files';
import { isError } from '../config/problem';
import { loadProvider } from '../providers/load';
import { createTerminal } from '../screen/terminal';
import { write } from '../screen/testing/screens';
import { parseAsciicast } from './asciicast';
import { checkSpec } from './check';
import { pickersIn } from './checks/walk';
import { VirtualClock } from './clock';
import { builtInDir, builtInSpec } from './testing/providers';
import { StatusTracker } from './tracker';
import { ADHDEV_FORMAT } from './types';

const TYPES = ['claude-cli', 'codex-cli', 'copilot-cli', 'gemini-cli', 'opencode', 'qwen-cli'];
const RUNS = Number(process.env.DROVER_TEST_FUZZ_RUNS ?? 400);
const TIMEOUT_MS = RUNS * 200;

const placesIn = (value) =>
  typeof value === 'object' && value
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : [];
const pick = (list, choice) => list[choice % list.length];
const anywhere = fc.noBias(fc.nat());

const AWKWARD = {
  string: [
    '',
    '*',
    '__proto__',
    'constructor',
    '(',
    '(a)|b',
    '()',
    '(?<x>)',
    '^',
    '.*',
    'g',
    'y',
    '{index}',
    '$.',
  ],
  number: [0, -1, 1, 0.5, 2 ** 31, 1e300],
  boolean: [true, false],
  object: [[], {}, null],
};

/** Most keep the value's type, since any other change is stopped by the schema and reaches no further. */
const EDITS = {
  remove: (parent, key) => (Array.isArray(parent) ? parent.splice(key, 1) : delete parent[key]),
  junk: (parent, key, { junk }) => Reflect.set(parent, key, junk),
  awkward: (parent, key, { choice }) =>
    Reflect.set(parent, key, structuredClone(pick(AWKWARD[typeof parent[key]], choice))),
  borrow(parent, key, { choice, places }) {
    const [from, fromKey] = pick(
      places.filter(([other, otherKey]) => typeof other[otherKey] === typeof parent[key]),
      choice,
    );
    parent[key] = structuredClone(from[fromKey]);
  },
  rename(parent, key, { choice }) {
    if (Array.isArray(parent)) return parent.push(structuredClone(parent[key]));
    const own = { value: parent[key], enumerable: true, configurable: true, writable: true };
    delete parent[key];
    Object.defineProperty(parent, pick(AWKWARD.string, choice), own);
  },
};
const edit = fc.record({
  how: fc.constantFrom(...Object.keys(EDITS)),
  at: anywhere,
  choice: anywhere,
  junk: fc.jsonValue({ maxDepth: 2 }),
});

/** The real agent's screen while it asks for permission. */
async function askingScreen(type) {
  const cast = readFileSync(join(builtInDir, type, 'recordings/narrow-deny-interrupt.cast'), 'utf8');
  const { size, events } = parseAsciicast(cast);
  const askedAt = events.find(({ kind, data }) => kind === 'marker' && data.startsWith('approval')).t;
  const shown = events.filter(({ kind, t }) => kind === 'output' && t <= askedAt + 0.3);
  const terminal = createTerminal(size);
  await write(terminal, shown.map(({ data }) => data).join(''));
  return terminal;
}

/** Uses the spec as a session does. An exception here would end that session. Returns how many options it read. */
function use(spec, terminal, startState) {
  const clock = new VirtualClock();
  const tracker = new StatusTracker({ spec, terminal, clock, startState, onReading() {}, write() {} });
  try {
    const { dialog } = tracker.refresh();
    // The relay hangs up on a machine that reports a dialog of another shape.
    if (dialog) Dialog.parse({ ...dialog, id: 'd', openedAt: 0 });
    for (const { id } of dialog?.options ?? []) tracker.keysToAnswer(id);
    for (const { action } of pickersIn(spec)) tracker.readPicker(action);
    if (spec.send_message.draft_when) tracker.holds(spec.send_message.draft_when);
    clock.advanceTo(clock.now() + 1000);
    tracker.explain();
    return dialog?.options.length ?? 0;
  } catch (error) {
    if (!(error instanceof DroverError)) throw error;
    return 0;
  } finally {
    tracker.dispose();
  }
}

test(
  'a built-in spec with any few edits is refused with findings, or else runs on a real screen',
  async () => {
    const subjects = await Promise.all(
      TYPES.map(async (type) => ({ sound: builtInSpec(type), terminal: await askingScreen(type) })),
    );
    const seen = { refused: 0, ran: 0, options: 0 };
    const edits = fc.array(edit, { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(anywhere, edits, fc.boolean(), (subject, edits, isAdhdev) => {
        const { sound, terminal } = pick(subjects, subject);
        const json = structuredClone(sound);
        for (const { how, at, ...rest } of edits) {
          const places = placesIn(json);
          EDITS[how](...pick(places, at), { ...rest, places });
        }
        const { spec, findings } = checkSpec(json);
        expect(spec === undefined).toBe(findings.some(isError));
        seen[spec ? 'ran' : 'refused']++;
        if (!spec) return;
        const asking = spec.states.filter((state) => state.extract);
        const running = isAdhdev ? { ...spec, $schema: ADHDEV_FORMAT } : spec;
        const { choice } = edits[0];
        for (const { id } of [pick(spec.states, choice), pick(asking, choice) ?? spec.states[0]])
          seen.options += use(running, terminal, id);
      }),
      { numRuns: RUNS, endOnFailure: true },
    );
    for (const [what, count] of Object.entries(seen)) expect(count, what).toBeGreaterThan(RUNS / 20);
  },
  TIMEOUT_MS,
);

test(
  'a file that is cut short, or has any bytes changed, loads or gives an error at a line that it has',
  () => {
    const root = tempDir();
    const files = ['provider.v1.json', 'specs/1.0.json'];
    for (const file of files) cpSync(join(builtInDir, 'claude-cli', file), join(root, file));
    const bytes = fc.oneof(
      fc.uint8Array({ maxLength: 4 }),
      fc.constantFrom(...'{}[]",:\\\n\0\ufeff').map((text) => Buffer.from(text)),
    );
    let refused = 0;
    fc.assert(
      fc.property(fc.constantFrom(...files), anywhere, bytes, fc.boolean(), (file, place, put, isCut) => {
        const sound = readFileSync(join(root, file));
        const at = place % sound.length;
        const damaged = Buffer.concat([
          sound.subarray(0, at),
          put,
          sound.subarray(isCut ? Infinity : at + 1),
        ]);
        writeFileSync(join(root, file), damaged);
        const { specs, problems } = loadProvider(root, files[0]);
        writeFileSync(join(root, file), sound);
        const errors = problems.filter(isError);
        expect(errors.length > 0 || specs.length > 0).toBe(true);
        for (const { line = 1 } of errors.filter((each) => each.file === file))
          expect(line).toBeLessThanOrEqual(damaged.toString().split(/\r\n?|\n/).length);
        refused += Math.sign(errors.length);
      }),
      { numRuns: RUNS / 2 },
    );
    expect(refused).toBeGreaterThan(RUNS / 10);
  },
  TIMEOUT_MS,
);

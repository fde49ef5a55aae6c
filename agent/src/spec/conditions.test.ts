import { expect, test } from 'vitest';
import { rig } from './testing/rig';

const sections = { top: { anchor: 'one', lines: 1 }, nowhere: { anchor: 'zzz' } };
const leavingWhen = (when) =>
  rig({
    sections,
    states: [
      { id: 'no', label: 'No', initial: true },
      { id: 'yes', label: 'Yes' },
    ],
    transitions: [{ from: 'no', to: 'yes', when }],
  });

test.each([
  [undefined, 'yes'],
  [{ all: [] }, 'yes'],
  [{ any: [] }, 'no'],
  [{ signal: 'x', equals: false }, 'yes'],
  [{ matches: 'ONE\\ntwo' }, 'yes'],
  [{ matches: 'ONE', flags: 'm' }, 'no'],
  [{ matches: 'two', section: 'top' }, 'no'],
  [{ matches: 'two', section: 'nowhere' }, 'yes'],
  [{ section: 'top', any: [{ matches: 'two' }] }, 'yes'],
  [{ elapsed_ms: 9000, matches: 'one' }, 'no'],
  [{ matches: 'one', cursor_row_min: 1, cursor_row_max: 1, cursor_col_min: 3, cursor_col_max: 3 }, 'yes'],
  [{ matches: 'one', cursor_col_min: 4 }, 'no'],
  [{ matches: 'one', cursor_row_max: 0 }, 'no'],
  [{ section_absent: 'nowhere' }, 'yes'],
  [{ not: { section_absent: 'top' } }, 'yes'],
  [{ cursor_above: 1, changed: true }, 'no'],
  [{ cursor_above: 1, changed: false }, 'yes'],
  [{ title: '^my TITLE$' }, 'yes'],
  [{ title: 'one' }, 'no'],
  [{ osc: 7501, matches: '^state=new$' }, 'yes'],
  [{ osc: 7501, matches: 'old' }, 'no'],
  [{ osc: 9 }, 'no'],
  [{ bracketed_paste: true }, 'yes'],
  [{ foreground_job: true }, 'no'],
])('%j: %s', async (when, state) => {
  const { print, tracker } = leavingWhen(when);
  const signals = '\x1b]2;My title\x07\x1b]7501;state=old\x07\x1b]7501;state=new\x1b\\\x1b[?2004h';
  await print(`${signals}one\ntwo`);
  expect(tracker.refresh().state.id).toBe(state);
});

test('changed compares with the look before', async () => {
  const { print, wait } = leavingWhen({ cursor_above: 1, changed: true });
  wait(10);
  expect((await print('one')).state.id).toBe('no');
  expect((await print('\ntwo\n')).state.id).toBe('yes');
});

test.each([
  [{}, 'no'],
  [{ section: 'top' }, 'yes'],
  [{ cursor_above: 1 }, 'yes'],
  [{ ignore_lines: '^tick' }, 'yes'],
])('stable_ms with %j beside a ticking line: %s', async (region, state) => {
  const { show, wait, tracker } = leavingWhen({ stable_ms: 500, ...region });
  for (let tick = 0; tick < 10; tick++) await show(`one\ntick ${tick}`);
  expect(tracker.reading.state.id).toBe(state);
  expect(wait(600).state.id).toBe('yes');
});

test.each([
  [{ title: '^waiting' }, 0],
  [{ osc: 9, matches: '^waiting' }, 9],
  [{ not: { title: '^working' } }, 0],
])('stable_ms beside %j counts from that signal, and not from its repeats', async (signal, code) => {
  const { print, wait } = leavingWhen({ all: [signal, { stable_ms: 500 }] });
  await print(`one\x1b]${code};working\x07`, 5000);
  expect((await print(`\x1b]${code};waiting .\x07`, 400)).state.id).toBe('no');
  await print(`\x1b]${code};waiting !\x07`);
  expect(wait(200).state.id).toBe('yes');
});

test('an empty window above the cursor is never stable', async () => {
  const { print } = leavingWhen({ stable_ms: 100, cursor_above: 3 });
  expect((await print('top row', 5000)).state.id).toBe('no');
});

test('since_entry passes over a sequence from an earlier state', async () => {
  const { print } = rig({
    transitions: [
      { from: 'starting', to: 'busy', when: { matches: 'working' } },
      { from: 'busy', to: 'ready', when: { osc: 9, since_entry: true } },
    ],
  });
  expect((await print('\x1b]9;done\x07working', 1000)).status).toBe('generating');
  expect((await print('\x1b]9;done\x07')).status).toBe('idle');
});

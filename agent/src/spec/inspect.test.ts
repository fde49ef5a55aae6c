import { expect, test } from 'vitest';
import { rig } from './testing/rig';

const SPEC = {
  sections: { footer: { from_bottom: 1 }, box: { anchor: '^Box', anchor_miss: 'empty' } },
  transitions: [
    { from: 'starting', to: 'busy', label: 'It began', when: { section: 'footer', matches: 'work\\w+' } },
    {
      from: 'busy',
      to: 'ready',
      min_hold_ms: 5000,
      when: {
        all: [
          { not: { matches: 'working' } },
          { any: [{ title: 'done' }, { osc: 9, matches: 'done' }] },
          { stable_ms: 1000 },
        ],
      },
    },
  ],
};

test('it gives the sections, every condition, what each exit waits for, and why the state was entered', async () => {
  const { tracker, show, wait } = rig(SPEC);
  await show('Hello\nworking');
  const { state, screen, sections, exits, history } = tracker.explain();
  expect([state.id, screen.lines]).toEqual(['busy', ['Hello', 'working']]);
  expect(sections).toEqual([
    { name: 'footer', start: 1, end: 2, missed: false },
    { name: 'box', start: 0, end: 0, missed: true },
  ]);
  expect(history).toMatchObject([
    { from: 'starting', to: 'busy', label: 'It began', because: ['section footer matches /work\\w+/'] },
  ]);
  expect(exits).toMatchObject([
    { to: 'ready', toStatus: 'idle', holds: false, heldUntil: state.since + 5000 },
  ]);
  expect(exits[0].waitsFor).toEqual([
    '5000 ms passed in this state',
    'no longer: the screen matches /working/',
    'the title matches /done/, or OSC 9 matches /done/',
    'the screen rested for 1000 ms',
  ]);
  expect(exits[0].condition.parts).toMatchObject([
    { holds: false, parts: [{ holds: true, found: 'working' }] },
    { holds: false, parts: [{ holds: false }, { holds: false }] },
    { holds: false, dueAt: state.since + 1000 },
  ]);

  await show('\x1b]2;done\x07Bye', 2000);
  expect(tracker.explain().exits[0].waitsFor).toEqual(['5000 ms passed in this state']);
  expect(wait(3000).status).toBe('idle');
});

test('it shows OSC sequences that the spec ignores, but not the clipboard', async () => {
  const { tracker, print } = rig(SPEC);
  await print('\x1b]9;hello\x07\x1b]52;c;c2VjcmV0\x07\x1b]777;noti');
  await print('fy\x1b\\');
  expect(tracker.explain().signals.osc).toMatchObject([
    { code: 9, payload: 'hello', used: true },
    { code: 777, payload: 'notify', used: false },
  ]);
});

test('the history is bounded, and a transition that repeats takes one place', async () => {
  const { tracker, show } = rig();
  for (let turn = 0; turn < 40; turn++) for (const text of ['ready>', 'working']) await show(text);
  expect(tracker.explain().history).toHaveLength(50);

  const looping = rig({ transitions: [{ from: '*', to: 'ready', when: { elapsed_ms: 970 } }] });
  looping.wait(10_500);
  expect(looping.tracker.explain().history.map(({ times }) => times)).toEqual([1, 9]);
});

test('a runaway pattern that only the explanation reaches is cut off, and never suspends the spec', async () => {
  const when = { all: [{ matches: 'never' }, { matches: '^(a+)+$' }] };
  const { tracker, show, wait } = rig({
    transitions: [
      { from: 'starting', to: 'busy', when },
      { from: 'starting', to: 'ready', when: { matches: 'ready>' } },
    ],
  });
  await show(`${'a'.repeat(60)}!`);
  for (let look = 0; look < 3; look++) {
    expect(tracker.explain()).toMatchObject({ tooSlow: true, status: 'starting', exits: [] });
    wait(6000);
  }
  expect((await show('ready>')).status).toBe('idle');
});

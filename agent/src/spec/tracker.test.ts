import { describe, expect, test } from 'vitest';
import { validSpec } from './testing/providers';
import { rig, STATES, specJson } from './testing/rig';

describe('transitions', () => {
  test('each change is told once, with its cause', async () => {
    const { show, readings } = rig();
    for (const screen of ['ready>', 'ready> x', 'working', 'working.', 'ready>']) await show(screen);
    expect(readings.map(({ status }) => status)).toEqual(['idle', 'generating', 'idle']);
    expect(readings[1].cause).toMatchObject({
      from: 'ready',
      transition: 1,
      because: ['the screen matches /working/'],
    });
  });

  test('the highest priority goes first, then file order', () => {
    const ways = (priority) => [
      { from: 'starting', to: 'ready' },
      { from: 'starting', to: 'busy', priority },
    ];
    expect(rig({ transitions: ways(0) }).wait(1).state.id).toBe('ready');
    expect(rig({ transitions: ways(1) }).wait(1).state.id).toBe('busy');
  });

  test('holds and deadlines run in a silent terminal, and idle keeps no timer', () => {
    const { wait, clock } = rig({
      transitions: [
        { from: 'starting', to: 'busy', min_hold_ms: 1000 },
        { from: 'busy', to: 'ready', when: { elapsed_ms: 1000 } },
        { from: '*', to: 'busy', when: { all: [{ matches: 'working' }, { stable_ms: 300 }] } },
      ],
    });
    expect([wait(990), wait(100), wait(900), wait(1000)].map(({ state }) => state.id)).toEqual([
      'starting',
      'busy',
      'busy',
      'ready',
    ]);
    expect(clock.pending).toBe(0);
  });

  test('half of a synchronized frame is not read, unless the frame never ends', async () => {
    const { show, print, wait, readings } = rig();
    await show('ready>');
    await show('\x1b[?2026hworking', 150);
    await show('ready>\x1b[?2026l');
    expect(readings.map(({ status }) => status)).toEqual(['idle']);
    await print('\x1b[?2026h\x1b[2Jworking');
    expect(wait(200).status).toBe('generating');
  });

  test('a redraw in two writes is read as one', async () => {
    const { show, print, readings } = rig({
      transitions: [
        { from: ['starting', 'ready'], to: 'busy', when: { matches: 'working' } },
        { from: 'busy', to: 'ready', when: { not: { matches: 'working' } } },
      ],
    });
    for (let frame = 0; frame < 100; frame++) {
      await show('', 10);
      await print(`working ${frame}`, 90);
    }
    await show('done');
    expect(readings.map(({ status }) => status)).toEqual(['generating', 'idle']);
  });

  test('refresh sees output that has not settled, through several transitions', async () => {
    const { show, wait, tracker } = rig({
      transitions: [
        { from: 'starting', to: 'ready', when: { matches: 'go' } },
        { from: 'ready', to: 'busy', when: { matches: 'go' } },
      ],
    });
    wait(1);
    expect((await show('go', 0)).status).toBe('starting');
    expect(tracker.refresh().status).toBe('generating');
  });

  test('a job that starts and ends in silence is noticed', async () => {
    const { show, wait, job, clock } = rig({
      transitions: [
        { from: ['starting', 'busy'], to: 'ready', when: { foreground_job: false } },
        { from: 'ready', to: 'busy', when: { foreground_job: true } },
      ],
    });
    await show('$ sleep 9');
    job.running = true;
    expect(wait(5000).status).toBe('generating');
    job.running = false;
    expect(wait(1000).status).toBe('idle');
    expect(clock.pending).toBe(0);
  });

  test.each([
    [{ status: 'waiting_external' }, 'generating'],
    [{ status: 'waiting_external', owner_attention: true }, 'approval'],
    [{ status: 'waiting_choice' }, 'approval'],
    [{ status: 'owner_attention' }, 'approval'],
    [{ modal: true }, 'approval'],
    [{ status: 'unknown' }, 'unknown'],
  ])('%j shows as %s', (state, status) => {
    const states = [STATES[0], { id: 'next', label: 'Next', ...state }];
    const reading = rig({ states, transitions: [{ from: 'starting', to: 'next' }] }).wait(1);
    expect(reading.status).toBe(status);
    expect(reading.dialog !== undefined).toBe(status === 'approval');
  });
});

describe('starting', () => {
  const withTimeout = {
    transitions: [...specJson().transitions, { from: 'starting', to: 'ready', when: { elapsed_ms: 5000 } }],
  };

  test('a slow start stays starting and says so', () => {
    const { wait } = rig();
    expect(wait(29_000).note).toBeUndefined();
    expect(wait(2000)).toMatchObject({ status: 'starting', note: expect.stringContaining('Still starting') });
  });

  test('an initial state is itself if it has no way out, or work leads back to it', () => {
    expect(rig({ transitions: [] }).tracker.reading.status).toBe('idle');
    const transitions = [
      { from: 'starting', to: 'busy', when: { matches: 'working' } },
      { from: 'busy', to: 'starting', when: { matches: 'ready>' } },
    ];
    expect(rig({ transitions }).tracker.reading.status).toBe('idle');
  });

  test.each([
    ['ready>', 'idle'],
    ['working', 'generating'],
  ])('a timeout does not mean ready, and "%s" ends the doubt', async (screen, status) => {
    const { wait, show } = rig(withTimeout);
    expect(wait(60_000)).toMatchObject({
      status: 'starting',
      state: { id: 'ready' },
      note: expect.any(String),
    });
    expect((await show(screen)).status).toBe(status);
  });

  test('a wait that is the only way out is a set delay', () => {
    const { wait } = rig({ transitions: [{ from: 'starting', to: 'ready', when: { elapsed_ms: 500 } }] });
    expect([wait(400).status, wait(200).status]).toEqual(['starting', 'idle']);
  });
});

describe('writes', () => {
  test('send_on_spawn goes once, and again whenever a generating screen stalls', async () => {
    const { wait, show, written } = rig({ send_on_spawn: ['a'], refocus_when_stalled_ms: 1000 });
    await show('ready>');
    expect(written).toEqual([]);
    wait(5000);
    expect(written).toEqual(['a']);
    for (let frame = 0; frame < 4; frame++) await show(`working ${frame}`, 600);
    expect(written).toHaveLength(1);
    wait(2000);
    expect(written).toHaveLength(3);
    await show('ready>', 9000);
    expect(written).toHaveLength(3);
  });

  test('a start-up notice is dismissed once a screen, within its attempts and its window', async () => {
    const startup_dismiss = { patterns: [{ regex: 'update' }], key: 'n', max_attempts: 2 };
    const early = rig({ startup_dismiss });
    await early.show('Update? 1');
    early.tracker.refresh();
    expect(early.written).toEqual(['n']);
    for (const screen of ['Update? 2', 'Update? 3']) await early.show(screen);
    expect(early.written).toEqual(['n', 'n']);

    const late = rig({ startup_dismiss });
    late.wait(21_000);
    await late.show('Update?');
    expect(late.written).toEqual([]);
  });

  test('an OSC query is answered at once, but not without end', async () => {
    const { print, written } = rig({ osc_replies: [{ osc: 7501, query: '?', reply: 'yes' }] });
    await print('\x1b]7501;state=idle\x07\x1b]7501;?\x07', 0);
    expect(written).toEqual(['yes']);
    await print('\x1b]7501;?\x07'.repeat(100));
    expect(written).toHaveLength(20);
  });
});

test('a background marker is pointed out, and later ignored', async () => {
  const { show, wait } = rig({
    background_marker: { patterns: [{ regex: '\\d jobs running' }] },
    transitions: [
      { from: ['starting', 'ready'], to: 'busy', when: { matches: 'running' } },
      { from: 'busy', to: 'ready', when: { all: [{ not: { matches: 'running' } }, { stable_ms: 500 }] } },
    ],
  });
  expect((await show('tests running\n2 jobs running', 700_000)).note).toBeUndefined();
  expect((await show('2 jobs running', 119_000)).note).toBeUndefined();
  expect(wait(2000)).toMatchObject({ status: 'generating', note: expect.stringContaining('background') });
  expect(wait(470_000).status).toBe('generating');
  expect(wait(60_000).status).toBe('idle');
});

test('a new spec keeps the state if it still has it, and otherwise starts again', async () => {
  const { show, tracker } = rig();
  await show('ready>');
  await show('working');
  tracker.replaceSpec(validSpec(specJson({ states: STATES.with(2, { id: 'busy', label: 'Thinking' }) })));
  expect(tracker.reading.state).toEqual({ id: 'busy', label: 'Thinking' });
  const transitions = [{ from: 'starting', to: 'ready', when: { matches: 'ready>' } }];
  tracker.replaceSpec(validSpec(specJson({ states: STATES.slice(0, 2), transitions })));
  expect(tracker.reading.status).toBe('starting');
});

test('a disposed tracker is silent', async () => {
  const { show, tracker, clock, readings, written } = rig({ send_on_spawn: ['a'] });
  tracker.dispose();
  expect(clock.pending).toBe(0);
  await show('ready>', 1000);
  expect([readings, written]).toEqual([[], []]);
});

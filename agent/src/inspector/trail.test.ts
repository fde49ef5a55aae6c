import { expect, test } from 'vitest';
import { FAKE_SPEC, script, startSession } from '../host/testing/sessions';
import { eventLine, headerLine, parseAsciicast } from '../spec/asciicast';
import { replay, score } from '../spec/replay';

/** What a spec reads at the saved moment, and the screen then. */
async function replayed({ size, state, lines, endMs }, spec) {
  const header = headerLine({ size, facts: { format: 1, moment: true, startState: state } });
  const recording = parseAsciicast(header + lines + eventLine(endMs, 'm', 'unknown'));
  let screen;
  const timeline = await replay(spec, recording, {
    stops: [endMs / 1000],
    onStop(tracker) {
      screen = tracker.explain().screen.lines;
    },
  });
  return { status: score(timeline, recording).misses[0].actual, screen };
}

const withTransitions = (...transitions) => ({ ...FAKE_SPEC, transitions });
const READY = { from: 'starting', to: 'idle', when: { matches: 'ready' } };

test('a moment on a moving screen is not frozen, so a fix that relies on the movement passes', async () => {
  const broken = withTransitions(READY);
  const spinner = script('echo ready; i=0; while :; do i=$((i+1)); printf "\\rturn $i"; sleep 0.05; done');
  const { session, reaches, screen } = await startSession({ ...spinner, spec: broken });
  await reaches('idle');
  await expect.poll(screen).toMatch(/turn \d\d/);
  const excerpt = await session.trail.excerpt();
  const fixed = withTransitions(
    { from: 'starting', to: 'busy', when: { matches: 'turn' } },
    { from: 'busy', to: 'idle', when: { stable_ms: 1800 } },
  );
  expect((await replayed(excerpt, broken)).status).toBe('idle');
  expect((await replayed(excerpt, fixed)).status).toBe('generating');
});

test('an earlier moment leaves out what came after it, and no key is kept', async () => {
  const { session, reaches, keyboard, screen } = await startSession(
    script('stty -echo; echo ready; read a; echo next; read a'),
  );
  await reaches('idle');
  const type = await keyboard();
  const { now } = session.program.tracker.explain();
  type('hunter2\r');
  await expect.poll(screen).toContain('next');
  expect((await replayed(await session.trail.excerpt(now), session.program.spec)).screen).toEqual(['ready']);
  expect((await session.trail.excerpt()).lines).not.toContain('hunter2');
});

test('after a flood, a moment begins with the screen, the title and the state as they were', async () => {
  const flood = script(`echo ready; read a; printf '\\033]2;working\\007'; seq 200000; echo end; read a`);
  const spec = withTransitions(READY, FAKE_SPEC.transitions[1], {
    from: 'busy',
    to: 'idle',
    when: { not: { title: 'working' } },
  });
  const { session, reaches, keyboard, screen } = await startSession({ ...flood, spec });
  await reaches('idle');
  const { now } = session.program.tracker.explain();
  (await keyboard())('\r');
  await expect.poll(screen).toContain('end');
  await reaches('generating');
  const excerpt = await session.trail.excerpt();
  expect(excerpt.state).toBeDefined();
  expect(await replayed(excerpt, spec)).toEqual({
    status: 'generating',
    screen: session.program.tracker.explain().screen.lines,
  });
  await expect(session.trail.excerpt(now)).rejects.toThrow('Too much has been printed');
});

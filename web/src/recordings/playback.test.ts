import { DroverError } from '@drover/schemas/errors';
import { expect, test } from 'vitest';
import { Playback } from './playback';

/** One event in each piece. */
function setUp(events, info = {}) {
  const reads = [];
  const link = { isDown: false };
  const stage = {
    text: '',
    async write(data) {
      stage.text = data.startsWith('\x1bc') ? '' : stage.text + data;
    },
    resize(size) {
      stage.size = size;
    },
  };
  const overview = {
    info: { duration: events.at(-1)[0], size: { cols: 80, rows: 24 }, end: 'exited', ...info },
    statuses: [],
    markers: [],
  };
  const playback = new Playback(async (offset) => {
    if (link.isDown) throw new DroverError('MACHINE_OFFLINE', 'Offline.');
    reads.push(offset);
    const event = events[offset];
    return event
      ? { text: `${JSON.stringify(event)}\n`, next: offset + 1, overview }
      : { text: '', next: offset };
  }, stage);
  return { playback, stage, reads, link, state: () => playback.store.getState() };
}

const EVENTS = [
  [1, 'o', 'a'],
  [2, 'r', '50x10'],
  [3, 'i', 'key'],
  [4, 'o', 'b'],
  [900, 'o', 'c'],
];

test('a seek reads only as far as it must, and going back draws again without reading', async () => {
  const { playback, stage, reads } = setUp(EVENTS);
  await playback.seek(1.5);
  expect([stage.text, reads]).toEqual(['a', [0, 1]]);
  await playback.seek(10);
  expect(stage).toMatchObject({ text: 'ab', size: { cols: 50, rows: 10 } });
  void playback.seek(900);
  await playback.seek(1);
  expect(stage).toMatchObject({ text: 'a', size: { cols: 80, rows: 24 } });
  expect(new Set(reads).size).toBe(reads.length);
});

test('it plays to the end past a long pause, and carries on after a failed read', async () => {
  const { playback, stage, link, state } = setUp(EVENTS);
  playback.store.setState({ speed: 100 });
  await playback.seek(1);
  link.isDown = true;
  await playback.play();
  expect(state()).toMatchObject({ isPlaying: false, error: { code: 'MACHINE_OFFLINE' } });
  link.isDown = false;
  await playback.play();
  expect([stage.text, state().time, state().error]).toEqual(['abc', 900, undefined]);
});

test('it follows a recording that is still being written, to its end', async () => {
  const events = [[0.01, 'o', 'a']];
  const { playback, stage, state } = setUp(events, { end: null });
  const played = playback.play();
  await expect.poll(() => stage.text).toBe('a');
  events.push([0.02, 'o', 'b'], [0.03, 's', 'idle'], [0.04, 'e', 'exited']);
  await played;
  expect([stage.text, state().overview.statuses]).toEqual(['ab', [{ t: 0.03, status: 'idle' }]]);
});

import { appendFileSync, existsSync, readFileSync, truncateSync, utimesSync } from 'node:fs';
import { open, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DEFAULT_CONFIG } from '../config/schema';
import { script, startSession } from '../host/testing/sessions';
import { scratch, write } from '../providers/testing/machine';
import { parseAsciicast } from '../spec/asciicast';
import { liveMarkOf, MIB, prune, requireDiskRoom, storedRecordings } from './files';
import { infoOf, overviewOf, readPiece } from './reader';

const DEFAULTS = DEFAULT_CONFIG.recordings;
const eventsOf = ({ path }, kind) =>
  parseAsciicast(readFileSync(path, 'utf8'))
    .events.filter((event) => event.kind === kind)
    .map(({ data }) => data)
    .join('');

async function start(program) {
  const started = await startSession(program);
  await started.reaches('idle');
  const files = () => storedRecordings(join(started.dir, 'sessions'));
  const record = (on, settings = {}) => started.session.recording.set(on, { ...DEFAULTS, ...settings });
  return { ...started, files, record, type: await started.keyboard() };
}

/** Stands between every open file and the disk. */
async function interceptWrites(intercept) {
  const handle = await open(import.meta.filename);
  await handle.close();
  const prototype = Object.getPrototypeOf(handle);
  const { appendFile } = prototype;
  const spy = vi.spyOn(prototype, 'appendFile').mockImplementation(function (text) {
    return intercept(text, (part) => appendFile.call(this, part));
  });
  onTestFinished(() => spy.mockRestore());
  return () => spy.mockRestore();
}

test('nothing is recorded until asked, and then from the current screen, with statuses and no keys', async () => {
  const { session, files, record, send, reaches, type } = await start();
  expect([await files(), session.detail.recording]).toEqual([[], false]);
  await record(true);
  expect(session.detail.recording).toBe(true);
  await send('m1', 'ask ls');
  await reaches('approval');
  type('1');
  await reaches('idle');
  await record(false);
  const [file, ...others] = await files();
  expect([others, eventsOf(file, 'input')]).toEqual([[], '']);
  expect(eventsOf(file, 'output')).toMatch(/Fake agent.*Ran ls/s);
  const { info, statuses } = await overviewOf(file);
  expect(statuses[0].t).toBe(0);
  expect(info).toMatchObject({ end: 'stopped', kind: 'session', provider: 'fake', hasKeystrokes: false });
  expect(statuses.map(({ status }) => status).filter((status) => status !== 'generating')).toEqual([
    'idle',
    'approval',
    'idle',
  ]);
});

test('keys are recorded if the machine says so, and the recording ends with the session', async () => {
  const { session, files, record, type } = await start();
  await record(true, { keystrokes: true });
  type('exit 0\r');
  await session.ended;
  const [file] = await files();
  expect([eventsOf(file, 'input'), (await infoOf(file)).end]).toEqual(['exit 0\r', 'exited']);
});

test('a long recording continues in new files, losing nothing, and each is read in bounded pieces', async () => {
  const { files, record, type, screen } = await start(
    script('echo ready; read a; seq 250000; echo end; read a'),
  );
  await record(true, { maxFileMiB: 1 });
  type('\r');
  await expect.poll(screen).toContain('end');
  await record(false);
  const stored = await files();
  expect(stored.length).toBeGreaterThan(1);
  const outputs = [];
  for (const file of stored) {
    expect(file.bytes).toBeLessThanOrEqual(MIB);
    let text = '';
    for (let piece = { next: 0 }; piece.text !== ''; text += piece.text) {
      piece = await readPiece(file, piece.next);
      expect(piece.text.length).toBeLessThanOrEqual(MIB / 2);
    }
    // The repaint is all that comes before the first status.
    const lines = text
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => JSON.parse(line));
    const printed = lines
      .slice(lines.findIndex(([, code]) => code === 's'))
      .filter(([, code]) => code === 'o');
    outputs.push(printed.map(([, , data]) => data).join(''));
  }
  // Files that were written within one tick of the clock are listed in either order.
  const firstWhole = (output) => Number(/\n(\d+)\r/.exec(output)?.[1] ?? Infinity);
  const numbers = outputs
    .sort((a, b) => firstWhole(a) - firstWhole(b))
    .join('')
    .match(/\d+/g);
  expect([numbers.length, numbers.every((number, index) => Number(number) === index + 1)]).toEqual([
    250000,
    true,
  ]);
});

test('a full disk ends the recording at a whole line and says so, and the session goes on', async () => {
  const { session, files, record, send, screen } = await start();
  await record(true);
  const restore = await interceptWrites(async (text, append) => {
    await append(text.slice(0, 5));
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  });
  await send('m1', 'one');
  await expect
    .poll(() => session.detail)
    .toMatchObject({ recording: false, recordingNote: expect.stringContaining('disk is full') });
  await send('m2', 'three');
  await expect.poll(screen).toContain('Received 5 characters');
  await expect(record(true)).rejects.toThrow('disk is full');
  await expect.poll(files).toMatchObject([{ isLive: false }]);
  expect(eventsOf((await files())[0], 'output')).toContain('Fake agent');
  restore();
  await record(true);
  expect(session.detail).toMatchObject({ recording: true, recordingNote: undefined });
});

test('recordings may not take the last of the disk, which sessions need', async () => {
  const dir = scratch();
  const { bavail, bsize } = await statfs(dir);
  await expect(requireDiskRoom(dir, bavail * bsize - MIB)).rejects.toThrow('nearly full');
  await expect(requireDiskRoom(dir, MIB)).resolves.toBeUndefined();
});

test('a disk that hangs never holds the program up, and recording resumes after it', async () => {
  const program = script(`echo ready; read a; head -c 2000000 /dev/zero; echo end; read a`);
  const { files, record, type, screen } = await start(program);
  await record(true);
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await interceptWrites((text, append) => released.then(() => append(text)));
  type('\r');
  await expect.poll(screen).toContain('end');
  release();
  await expect.poll(files).toHaveLength(2);
  await record(false);
  const showsEnd = {};
  for (const file of await files())
    showsEnd[(await infoOf(file)).end] = eventsOf(file, 'output').includes('end');
  expect(showsEnd).toEqual({ continued: false, stopped: true });
});

test('a file that a crash cut off is read up to its last whole line', async () => {
  const sessions = scratch();
  const path = write(
    join(sessions, 's1/recordings/a.cast'),
    '{"version":2,"width":80,"height":24}\n[1.5,"o","x"]\n',
  );
  appendFileSync(path, '[2,"o","tor');
  const [file] = await storedRecordings(sessions);
  expect(await infoOf(file)).toMatchObject({ duration: 1.5, end: 'interrupted' });
  expect(parseAsciicast((await readPiece(file, 0)).text).events).toHaveLength(1);
});

test("pruning takes the expired, then a session's earlier files, then the oldest, and never a live one", async () => {
  const sessions = scratch();
  const add = (session, name, daysOld) => {
    const path = write(join(sessions, session, 'recordings', `${name}.cast`), '');
    truncateSync(path, MIB);
    const time = Date.now() / 1000 - daysOld * 86_400;
    utimesSync(path, time, time);
    return path;
  };
  const live = add('a', 'live', 30);
  write(liveMarkOf(live), '');
  add('b', 'expired', 15);
  add('c', 'old', 9);
  add('d', 'earlier', 2);
  add('d', 'latest', 1);
  const left = async (maxTotalMiB) => {
    await prune(sessions, { ...DEFAULTS, maxFileMiB: 2, maxTotalMiB });
    return (await storedRecordings(sessions)).map(({ name }) => name);
  };
  expect(await left(5)).toEqual(['live', 'old', 'earlier', 'latest']);
  expect(await left(4)).toEqual(['live', 'old', 'latest']);
  expect(await left(3)).toEqual(['live', 'latest']);
  expect(await prune(sessions, { ...DEFAULTS, maxFileMiB: 2, maxTotalMiB: 3 }, 2 * MIB)).toBe(false);
  expect(existsSync(live)).toBe(true);
});

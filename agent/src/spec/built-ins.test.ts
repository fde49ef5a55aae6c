import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parseAsciicast } from './asciicast';
import { checkSpec } from './check';
import { replay, score } from './replay';
import { builtInDir, builtInSpec } from './testing/providers';
import { PtySession } from './testing/pty-session';

const types = readdirSync(builtInDir);
const read = (...path) => readFileSync(join(builtInDir, ...path), 'utf8');
const recordings = types
  .filter((type) => existsSync(join(builtInDir, type, 'recordings')))
  .flatMap((type) => readdirSync(join(builtInDir, type, 'recordings')).map((file) => [type, file]));
/** A title or an OSC sequence which says that a dialog is open. */
const ANNOUNCEMENT = /\p{Cc}\](?:7501;state=blocked|[02];[✳✋])\P{Cc}*\p{Cc}\\?/u;

test.each(types)('%s has no findings, and its manifest launches what its spec does', (type) => {
  const { spec, findings } = checkSpec(JSON.parse(read(type, 'specs/1.0.json')));
  expect(findings).toEqual([]);
  expect(JSON.parse(read(type, 'provider.v1.json')).spawn).toEqual({
    command: spec.binary,
    args: spec.spawn_args,
  });
});

test.concurrent.each(recordings)('%s gets every sample of %s right', async (type, file) => {
  const recording = parseAsciicast(read(type, 'recordings', file));
  expect(score(await replay(builtInSpec(type), recording), recording)).toMatchObject({
    misses: [],
    accuracy: 1,
  });
});

describe.each(['claude-cli', 'codex-cli', 'gemini-cli', 'qwen-cli'])('%s', (type) => {
  const dialogsIn = async (text) => {
    const timeline = await replay(builtInSpec(type), parseAsciicast(text));
    const dialogs = timeline.flatMap(({ dialog }) => dialog ?? []);
    return dialogs.filter(({ fingerprint }, index) => fingerprint !== dialogs[index - 1]?.fingerprint);
  };

  test('reads its dialogs, each as one', async () => {
    expect(await dialogsIn(read(type, 'recordings/trust-approve.cast'))).toMatchObject([
      {
        kind: 'trust',
        options: expect.arrayContaining([{ id: expect.any(String), label: expect.stringMatching(/trust/i) }]),
      },
      { kind: 'permission', excerpt: 'touch proof.txt' },
    ]);
  });

  // On a busy machine, a program can announce a dialog well before it draws it.
  test('finds no other dialog when its signals run ahead of the screen', async () => {
    const recording = parseAsciicast(read(type, 'recordings/narrow-deny-interrupt.cast'));
    const asked = recording.events.find(({ kind, data }) => kind === 'marker' && data.includes('approval'));
    const announced = recording.events.find(
      ({ t, data }) => Math.abs(asked.t - t) < 1 && ANNOUNCEMENT.test(data),
    );
    const events = recording.events.flatMap((event) => {
      if (event.t < announced.t) return event;
      const late = { ...event, t: event.t + 2.5 };
      return event === announced
        ? [{ ...late, t: event.t + 2, data: ANNOUNCEMENT.exec(event.data)[0] }, late]
        : late;
    });
    const states = async (played) =>
      new Set((await replay(builtInSpec(type), played)).map(({ state }) => state.id));
    expect(await states({ ...recording, events })).toEqual(await states(recording));
  });

  test.each(['trust-approve', 'narrow-deny-interrupt'])('falls back to the last rows on %s', async (name) => {
    const silent = read(type, `recordings/${name}.cast`).replace(/\\u001b\](?:7501|0|2);/g, '\\u001b]9999;');
    const recording = parseAsciicast(silent);
    expect(score(await replay(builtInSpec(type), recording), recording)).toMatchObject({
      misses: [],
      accuracy: 1,
    });
  });
});

test.each([
  ['/bin/bash', 'any words '],
  ['/bin/bash', 'two lines\n'],
  ['/bin/sh', '% '],
])('shell follows %s at the prompt %j', async (shell, prompt) => {
  const home = mkdtempSync(join(tmpdir(), 'drover-shell-'));
  writeFileSync(join(home, '.profile'), `PS1='${prompt}'\n`);
  const spec = builtInSpec('shell');
  const session = new PtySession({
    spec,
    cwd: home,
    env: { HOME: home, SHELL: shell, PATH: '/usr/bin:/bin' },
  });
  onTestFinished(async () => {
    await session.close();
    rmSync(home, { recursive: true });
  });
  const status = () => expect.poll(() => session.tracker.reading.status);

  await expect.poll(() => session.screen).toContain(prompt.trim());
  await status().toBe('idle');
  session.write(`sh -c 'printf "%s> " nested; exec sleep 600'\r`);
  await expect.poll(() => session.screen).toContain('nested>');
  await status().toBe('generating');
  await session.press(spec.interrupt_keys);
  await status().toBe('idle');

  session.write('read answer\r');
  await status().toBe('generating');
  session.write('yes\r');
  await status().toBe('idle');
});

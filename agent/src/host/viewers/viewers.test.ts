import { ChannelMux } from '@drover/schemas/terminal/channels';
import { readHeader } from '@drover/schemas/terminal/frames';
import { parseOpenRequest } from '@drover/schemas/terminal/open-request';
import { TerminalViewer } from '@drover/schemas/terminal/viewer';
import { anyFrame } from '@drover/schemas/testing/any-frame';
import { joinedChannels } from '@drover/schemas/testing/joined';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { Screen } from '../../screen/screen';
import { appearance, emulatedDisplay, programOutput, write } from '../../screen/testing/screens';
import { Viewers } from './viewers';

const KiB = 1024;

function session(size = { cols: 40, rows: 10 }) {
  const seen = { input: '', replies: [], sizes: [] };
  const onFault = (error) => expect.fail(error.stack);
  const screen = new Screen({ size, reply: (data) => seen.replies.push(data), onParsed() {}, onFault });
  const viewers = new Viewers({
    screen,
    onInput: (data) => {
      seen.input += Buffer.from(data);
    },
    onResize: ({ cols, rows }) => seen.sizes.push(`${cols}x${rows}`),
    onChange() {},
    onFault,
  });
  const print = (text) => {
    screen.write(text);
    viewers.noteOutput();
    return screen.parsed();
  };

  async function attach(target = {}) {
    const join = () => joinedChannels((channel, request) => viewers.attach(channel, request));
    let link = join();
    const display = emulatedDisplay();
    const viewer = new TerminalViewer({
      target: { sessionId: 's', ...target },
      channels: () => link?.viewerEnd,
      display,
    });
    onTestFinished(() => viewer.dispose());
    await expect.poll(() => display.screens, { interval: 1 }).toBeGreaterThan(0);
    return {
      viewer,
      display,
      type: (text) => viewer.type(Buffer.from(text)),
      disconnect() {
        link.cut();
        link = undefined;
      },
      reconnect() {
        link = join();
        viewer.connect();
      },
      async catchesUp(options) {
        await screen.parsed();
        const drawn = () => write(display.terminal, '').then(() => appearance(display.terminal, options));
        await expect
          .poll(drawn, { interval: 2, timeout: 10_000 })
          .toEqual(appearance(screen.terminal, options));
      },
    };
  }
  return { screen, viewers, seen, print, attach };
}

const numbered = (from, count) =>
  Array.from({ length: count }, (_, index) => `line ${from + index} 😀—\r\n`).join('');

test('whatever one viewer sends is obeyed or refused, and another still ends with the same screen', async () => {
  let answers = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(anyFrame('viewer'), { minLength: 40, maxLength: 40 }), async (frames) => {
      const { viewers, print, attach } = session();
      const other = await attach();
      const send = (frame) => readHeader(frame, 'host') && answers++;
      const channels = new ChannelMux({ send, unsentBytes: () => 0 });
      channels.listen((channel, request) => viewers.attach(channel, parseOpenRequest(request)));
      for (const [index, frame] of frames.entries()) {
        try {
          channels.receive(frame);
        } catch (error) {
          expect(error.code).toBe('FRAME_INVALID');
        }
        if (index % 10 === 0) await print(numbered(index, 2));
      }
      await other.catchesUp({ history: false });
      channels.end({ code: 'CONNECTION_LOST', message: 'Cut.' });
      other.viewer.dispose();
    }),
    { numRuns: Number(process.env.DROVER_TEST_FUZZ_RUNS ?? 1000) / 40 },
  );
  expect(answers).toBeGreaterThan(25);
});

test('a viewer who attaches in the middle of anything ends with the same screen', async () => {
  await fc.assert(
    fc.asyncProperty(programOutput, fc.nat(), async (output, at) => {
      const { print, attach } = session({ cols: 14, rows: 5 });
      const characters = [...output];
      await print(characters.splice(0, at % (characters.length + 1)).join(''));
      const late = await attach();
      await print(characters.join(''));
      await late.catchesUp({ history: false });
    }),
    { numRuns: 150, endOnFailure: true },
  );
});

test.each([1, 2, 3])(
  'a character that straddles the frame limit by %i bytes arrives whole',
  async (spare) => {
    const { print, attach } = session({ cols: 400, rows: 10 });
    const { catchesUp, display } = await attach();
    await print(`${'x'.repeat(64 * KiB - spare)}😀—end`);
    await catchesUp();
    expect(display.screens).toBe(1);
  },
);

test('a viewer who returns is sent only what it missed', async () => {
  const { print, attach } = session();
  const { disconnect, reconnect, catchesUp, display } = await attach();
  for (let round = 0; round < 5; round++) {
    await print(numbered(round * 200, 100));
    disconnect();
    await print(numbered(round * 200 + 100, 100));
    reconnect();
  }
  await catchesUp();
  expect(display.screens).toBe(1);
});

test('a viewer who missed a resize gets a fresh screen, and its history on request', async () => {
  const { print, attach } = session();
  const away = await attach();
  away.disconnect();
  await print(numbered(0, 200));
  await attach({ size: { cols: 60, rows: 12 } });
  away.reconnect();
  await away.catchesUp({ history: false });
  expect(away.display.terminal.buffer.normal.baseY).toBe(0);
  away.viewer.requestHistory();
  await away.catchesUp();
});

test('a stalled viewer is sent a bounded amount, holds nobody up, and skips to a fresh screen', async () => {
  const { print, attach } = session();
  const [stalled, healthy] = [await attach(), await attach()];
  stalled.display.stalled = true;
  for (let chunk = 0; chunk < 100; chunk++) await print(numbered(chunk * 1000, 1000));
  await healthy.catchesUp({ history: false });
  expect(healthy.display.bytes).toBeGreaterThan(1000 * KiB);
  expect(stalled.display.bytes).toBeLessThan(200 * KiB);
  stalled.display.resume();
  await stalled.catchesUp({ history: false });
  expect(stalled.display.bytes).toBeLessThan(210 * KiB);
});

test('the size follows whoever typed last, and neither focus nor a read-only viewer changes it', async () => {
  const { attach, seen, screen } = session();
  const wide = await attach({ size: { cols: 120, rows: 30 } });
  const narrow = await attach({ size: { cols: 45, rows: 20 } });
  const watcher = await attach({ size: { cols: 20, rows: 5 }, readOnly: true });
  for (const { type } of [narrow, wide, narrow]) type('\x1b[I');
  narrow.viewer.setSize({ cols: 46, rows: 20 });
  watcher.type('ignored');
  watcher.viewer.setSize({ cols: 21, rows: 5 }, { claim: true });
  wide.viewer.setSize({ cols: 130, rows: 30 });
  await expect.poll(() => seen.sizes).toEqual(['120x30', '130x30']);

  await screen.parsed();
  narrow.type('a');
  await expect.poll(() => seen.sizes).toEqual(['120x30', '130x30', '46x20']);
  await expect.poll(() => wide.display.terminal.cols).toBe(46);
  expect(seen.input).toBe(`${'\x1b[I'.repeat(3)}a`);
});

test('the host answers terminal queries, with nobody watching', async () => {
  const { print, seen } = session();
  await print('ab\x1b[6n\x1b]11;?\x07');
  expect(seen.replies).toEqual(['\x1b[1;3R', '\x1b]11;rgb:0c0c/0d0d/1010\x1b\\']);
});

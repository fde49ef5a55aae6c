import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { FAKE_SPEC, script, startSession } from '../testing/sessions';

const seeingInput = (send_message = {}) => ({
  ...FAKE_SPEC,
  sections: { ...FAKE_SPEC.sections, input: { anchor: '^agent>', anchor_last: true } },
  send_message: {
    ...FAKE_SPEC.send_message,
    draft_when: { section: 'input', matches: '^agent> \\S[^\\n]*$' },
    clear_keys: ['\x15'],
    ...send_message,
  },
});

async function interrupted(spec) {
  const started = await startSession({ spec, prompt: 'work 60000', env: { FAKE_PUTS_BACK: '1' } });
  await started.reaches('generating');
  await started.settles('prompt', 'delivered');
  return started;
}

test('a message that the agent put back after an interrupt is erased before the next', async () => {
  const { session, send, settles, received } = await interrupted(seeingInput());
  await send('next', 'hello');
  await session.cancel();
  await settles('next', 'delivered');
  expect(received()).toEqual(['work 60000', 'hello']);
});

test('with a spec that cannot see the input, the next message waits for it to be cleared', async () => {
  const { session, send, settles, received, message, keyboard } = await interrupted(FAKE_SPEC);
  await send('next', 'hello');
  await session.cancel();
  await expect.poll(() => message('next').note).toContain('half typed');
  (await keyboard())('\x15');
  await settles('next', 'delivered');
  expect(received()).toEqual(['work 60000', 'hello']);
});

test('what someone added to a message that was put back is never erased', async () => {
  const { session, send, settles, received, message, keyboard, screen } = await interrupted(seeingInput());
  await session.cancel();
  await expect.poll(screen).toMatch(/agent> work 60000$/);
  const type = await keyboard();
  type('x');
  await expect.poll(screen).toMatch(/60000x$/);
  await send('next', 'hello');
  await new Promise((resolve) => setTimeout(resolve, 1200));
  expect(message('next').note).toContain('half typed');
  type('\r');
  await settles('next', 'delivered');
  expect(received()).toEqual(['work 60000', 'work 60000x', 'hello']);
});

test('an Enter that the agent swallowed is pressed again', async () => {
  const prompt = 'long '.repeat(120).trim();
  const spec = seeingInput({ draft_when: { not: { matches: 'agent>$' } } });
  const { settles, received } = await startSession({ spec, prompt, env: { FAKE_IGNORES_ENTER: '1' } });
  await settles('prompt', 'delivered');
  expect(received()).toEqual([prompt]);
});

test('a message that stays in the input is not called delivered, whatever the agent prints', async () => {
  const program = script(`stty raw -echo; printf 'ready\\r\\nagent> '; exec cat`);
  const spec = { ...seeingInput({ max_submit_resends: 1 }), transitions: program.spec.transitions };
  const { settles, message } = await startSession({ ...program, spec, prompt: 'hello' });
  await settles('prompt', 'uncertain');
  expect(message('prompt').note).toContain('still in');
});

test('a message waits for the turn of the one before it, though the agent looks idle and is silent', async () => {
  const program = script(
    `stty raw -echo; printf '\\033]2;ready\\007agent>'
     for text in /help hello; do
       head -c 5 >/dev/null; printf " $text"; head -c 1 >/dev/null; printf '\\r\\033[Kagent>'
     done
     until [ -e begin ]; do sleep 0.1; done; printf '\\033]2;working\\007'; exec cat`,
  );
  const { send, message, dir } = await startSession({ ...program, spec: seeingInput(), prompt: '/help' });
  await send('first', 'hello');
  await send('second', 'again');
  await expect.poll(() => message('second').note).toContain('to start on the message before');
  writeFileSync(join(dir, 'begin'), '');
  await expect.poll(() => message('second').note).toBe('Waiting for the current turn to finish.');
});

test('a space closes a last word that the agent would complete, and no other', async () => {
  const { send, settles, received } = await startSession({ spec: seeingInput({ space_after: '@' }) });
  await send('a', 'look at @src');
  await send('b', 'see @src now');
  await settles('b', 'delivered');
  expect(received()).toEqual(['look at @src ', 'see @src now']);
});

test('a line that was typed ahead and left by moving to its start is still a draft after the turn', async () => {
  const program = script(
    `stty raw -echo; printf '\\033]2;ready\\007agent>'; head -c 1 >/dev/null; printf '\\033]2;working\\007'
     head -c 4 >/dev/null; printf ' abc\\033[3D\\033]2;ready\\007'; exec cat >keys`,
  );
  const { send, reaches, message, keyboard } = await startSession({ ...program, spec: FAKE_SPEC });
  await reaches('idle');
  const type = await keyboard();
  type('\r');
  await reaches('generating');
  type('abc\x01');
  await reaches('idle');
  await send('m', 'hello');
  await new Promise((resolve) => setTimeout(resolve, 1200));
  expect(message('m')).toMatchObject({ state: 'queued', note: expect.stringContaining('half typed') });
});

test.each([
  ['Ctrl-J', '\n'],
  ['Alt-Enter', '\x1b\r'],
  ['a backslash', '\\\r'],
])('a draft whose line was broken with %s holds a message back', async (_name, keys) => {
  const reads = `head -c ${3 + keys.length} >/dev/null`;
  const { send, reaches, message, keyboard, screen } = await startSession(
    script(`stty raw -echo; printf 'ready> '; ${reads}; printf 'abc\\r\\n  '; exec cat >keys`),
  );
  await reaches('idle');
  (await keyboard())(`abc${keys}`);
  await expect.poll(screen).toContain('abc');
  await send('m', 'hello');
  await new Promise((resolve) => setTimeout(resolve, 1200));
  expect(message('m')).toMatchObject({ state: 'queued', note: expect.stringContaining('half typed') });
});

test('a line that Ctrl-J submitted holds nothing back', async () => {
  const { send, reaches, keyboard, settles, received } = await startSession({ env: { FAKE_NO_PASTE: '1' } });
  await reaches('idle');
  (await keyboard())('typed by a person\n');
  await expect.poll(received).toHaveLength(1);
  await send('m', 'hello');
  await settles('m', 'delivered');
  expect(received()).toEqual(['typed by a person', 'hello']);
});

test('a draft that is missing from half of a frame still holds a message back', async () => {
  const frame = `printf '\\033[?2026h\\r\\033[Kagent>'; sleep 0.4; printf ' abc\\033[?2026l'`;
  const program = script(
    `stty raw -echo; printf 'ready\\r\\nagent> abc'; while :; do sleep 0.1; ${frame}; done`,
  );
  const spec = { ...seeingInput(), transitions: program.spec.transitions };
  const { session, send, reaches, message } = await startSession({ ...program, spec });
  await reaches('idle');
  const written = vi.spyOn(session.program, 'write');
  await send('m', 'hello');
  await expect.poll(() => message('m').note).toContain('half typed');
  await new Promise((resolve) => setTimeout(resolve, 1500));
  expect(written).not.toHaveBeenCalled();
});

test('a paste that shows as a placeholder is a draft', async () => {
  const { send, reaches, message, keyboard, screen } = await startSession(
    script(`stty raw -echo; printf 'ready> '; head -c 1 >/dev/null; printf '[Pasted]'; exec cat >keys`),
  );
  await reaches('idle');
  (await keyboard())('\x1b[200~one\ntwo\x1b[201~');
  await expect.poll(screen).toContain('[Pasted]');
  await send('m', 'hello');
  await new Promise((resolve) => setTimeout(resolve, 1200));
  expect(message('m')).toMatchObject({ state: 'queued', note: expect.stringContaining('half typed') });
});

test.each([0, 25])(
  'without bracketed paste, no line answers the question raised after %i others',
  async (count) => {
    const { session, settles, message, lines } = await startSession({
      prompt: `${'hello\n'.repeat(count)}ask rm -r build\n1`,
      env: { FAKE_NO_PASTE: '1' },
    });
    await settles('prompt', 'uncertain');
    expect(message('prompt').note).toContain('dialog');
    expect(session.detail.status).toBe('approval');
    expect(lines('answers.txt')).toEqual([]);
  },
);

test('without bracketed paste, a line waits for the turn that the one before it started', async () => {
  const { settles, received } = await startSession({ prompt: 'work 1500\ntwo', env: { FAKE_NO_PASTE: '1' } });
  await settles('prompt', 'delivered');
  await expect.poll(received).toEqual(['work 1500', 'two']);
});

test('without bracketed paste, 200 KB of lines that the program collects arrive whole', async () => {
  const prompt = Array.from({ length: 2500 }, (_, line) => `${line} ${'herd '.repeat(15)}`).join('\n');
  const program = script(`stty raw -echo; printf ready; exec tee keys`);
  const spec = { ...program.spec, send_message: { submit_key: '\r', max_submit_resends: 1 } };
  const { message, dir } = await startSession({ ...program, spec, prompt });
  await expect.poll(() => message('prompt').state, { timeout: 50_000 }).toBe('delivered');
  await expect.poll(() => readFileSync(join(dir, 'keys'), 'utf8') === `${prompt}\r`).toBe(true);
});

/** A dialog that takes one key, and then a prompt that shows whatever else was typed. */
async function answeredInTerminal(keys, modes = '') {
  const started = await startSession({
    ...script(
      String.raw`stty raw -echo; printf 'Run this command?\r\n❯ 1. Yes\r\n  2. No${modes}\033]2;asking\007'
      head -c 1 >/dev/null; printf '\033[2J\033[H1 file changed\r\nagent> \033]2;ready\007'; exec tee keys`,
    ),
    spec: {
      ...FAKE_SPEC,
      transitions: [
        { from: 'starting', to: 'asking', when: { title: '^asking$' } },
        ...FAKE_SPEC.transitions,
      ],
    },
  });
  await started.reaches('approval');
  await started.send('m', 'hello');
  const type = await started.keyboard();
  type(keys);
  await started.reaches('idle');
  return started;
}

test.each([
  ['a second press of the key', '11', ''],
  ['a word', '1then', ''],
  ['with the cursor hidden, a word', '1then', String.raw`\033[?25l`],
])('%s that was typed at a dialog and reached the input is a draft', async (_name, keys, modes) => {
  const { message, dir } = await answeredInTerminal(keys, modes);
  await expect.poll(() => message('m').note).toContain('half typed');
  await new Promise((resolve) => setTimeout(resolve, 1200));
  await expect
    .poll(() => readFileSync(join(dir, 'keys'), { encoding: 'utf8', flag: 'a+' }))
    .toBe(keys.slice(1));
  expect(message('m')).toMatchObject({ state: 'queued', note: expect.stringContaining('half typed') });
});

test.each(['', String.raw`\033[?25l`])('the key that answered a dialog is no draft (%#)', async (modes) => {
  const { settles } = await answeredInTerminal('1', modes);
  await settles('m', 'delivered');
});

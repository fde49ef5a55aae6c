import { randomUUID } from 'node:crypto';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { joinParts } from '@drover/schemas/chat';
import { expect, onTestFinished, test } from 'vitest';
import { diaristMachine } from './testing/daemon';
import { jsonl } from './testing/files';

const PID_FILE = { pid_file: { path: '~/{pid}.json', session_id_path: '$.id' } };
const reason = (code) => ({ cause: { code } });

/** Someone runs the agent outside Drover, and gives it this prompt now. */
function outsiderSays(machine, text, cwd = machine.dir) {
  const records = [
    { role: 'user', text, at: Date.now(), cwd },
    { role: 'assistant', text: 'outsider', at: Date.now(), cwd },
  ];
  writeFileSync(join(machine.diary, `${randomUUID()}.jsonl`), jsonl(records));
}

test.each([
  ['an id given at launch', { takesId: true }],
  ['the file that it holds open', { habit: 'open' }],
  ['its pid file', { habit: 'pid', source: PID_FILE }],
])('sessions with the same prompt at the same moment are told apart by %s', async (_, options) => {
  const machine = await diaristMachine(options);
  const [first, second] = await Promise.all([machine.start(), machine.start()]);
  expect(await machine.texts(first)).toEqual([]);
  await Promise.all([machine.say(first, 'hello'), machine.say(second, 'hello')]);
  outsiderSays(machine, 'hello');
  expect(await machine.texts(first)).toEqual(['hello', first.reply]);
  expect(await machine.texts(second)).toEqual(['hello', second.reply]);

  await machine.say(first, '/clear');
  await machine.say(first, 'afresh');
  expect(await machine.texts(first)).toEqual(['afresh', first.reply]);
  await machine.stop(first);
  const resumed = await machine.resume(first);
  await machine.say(resumed, 'again');
  expect(await machine.texts(first)).toEqual(['afresh', first.reply, 'again', resumed.reply]);
});

test('with only prompts to go by, twins get nothing until one of them says something else', async () => {
  const machine = await diaristMachine({ inManifest: true });
  const elsewhere = join(machine.dir, 'elsewhere');
  mkdirSync(elsewhere);
  const sessions = await Promise.all([machine.start(), machine.start(), machine.start(elsewhere)]);
  const [first, second, apart] = sessions;
  const endings = await Promise.all(sessions.map((session) => machine.beginTurn(session, 'hello')));
  for (const endTurn of endings) endTurn();
  for (const { id } of sessions) await machine.idle(id);
  expect(await machine.texts(apart)).toEqual(['hello', apart.reply]);
  await expect(machine.texts(first)).rejects.toThrow(/cannot tell which is this session's/);
  await expect(machine.texts(second)).rejects.toMatchObject(reason('TRANSCRIPT_UNREADABLE'));

  await machine.say(first, 'only me');
  expect(await machine.texts(first)).toEqual(['hello', first.reply, 'only me', first.reply]);
  expect(await machine.texts(second)).toEqual(['hello', second.reply]);
});

test('a twin outside Drover leaves a session with no transcript, and nothing to resume', async () => {
  const machine = await diaristMachine();
  const session = await machine.start();
  const endTurn = await machine.beginTurn(session, 'hello');
  await expect.poll(() => readdirSync(machine.diary)).toHaveLength(1);
  outsiderSays(machine, 'hello');
  endTurn();
  await machine.idle(session.id);
  await expect(machine.texts(session)).rejects.toThrow(/cannot tell/);
  await machine.stop(session);
  await expect(machine.resume(session)).rejects.toThrow(/cannot tell/);
});

test('a session in which nothing was said does not resume the folder’s latest conversation', async () => {
  const machine = await diaristMachine();
  const session = await machine.start();
  outsiderSays(machine, 'hello');
  await machine.stop(session);
  await expect(machine.resume(session)).rejects.toThrow(/none to resume/);
});

test('a session is bound with nobody watching, and can be read after it and the daemon were killed', async () => {
  const machine = await diaristMachine({ habit: 'open' });
  const session = await machine.start();
  await machine.say(session, 'hello');
  outsiderSays(machine, 'hello');
  const stored = () =>
    JSON.parse(readFileSync(join(machine.home.sessions, session.id, 'transcript.json'), 'utf8'));
  await expect.poll(() => stored().conversation).toBeDefined();
  const { pid } = await machine.get(session.id);
  await machine.halt();
  process.kill(pid, 'SIGKILL');
  await machine.boot();
  await expect.poll(async () => (await machine.get(session.id)).status).toBe('exited');
  expect(await machine.texts(session)).toEqual(['hello', session.reply]);
});

test('a watcher follows a prompt typed in the terminal, and then a new conversation', async () => {
  const machine = await diaristMachine();
  const session = await machine.start();
  let parts;
  const onData = (update) => {
    parts = joinParts([...(update.type === 'parts' ? parts : []), ...(update.parts ?? [])]);
  };
  const watching = machine.client.chat.watch.subscribe({ sessionId: session.id }, { onData });
  onTestFinished(() => watching.unsubscribe());
  const shown = () => parts?.map(({ text }) => text);
  await expect.poll(shown).toEqual([]);

  outsiderSays(machine, 'something else');
  await machine.type(session, 'slowly, by hand\r');
  await expect.poll(shown).toEqual(['slowly, by hand', session.reply]);
  await machine.say(session, '/clear');
  await machine.say(session, 'afresh');
  await expect.poll(shown).toEqual(['afresh', session.reply]);
});

test('a file that is gone is named as such, and Drover’s own are not read, even through a link', async () => {
  const machine = await diaristMachine({ takesId: true });
  const session = await machine.start();
  await machine.say(session, 'hello');
  expect(await machine.texts(session)).toEqual(['hello', session.reply]);
  await machine.stop(session);
  const file = join(machine.diary, readdirSync(machine.diary)[0]);
  const inHome = join(machine.home.sessions, session.id, 'chat.jsonl');
  renameSync(file, inHome);
  await expect(machine.texts(session)).rejects.toThrow(/moved or deleted/);
  symlinkSync(inHome, file);
  await expect(machine.texts(session)).rejects.toThrow(/no provider may read/);
});

test('says why there is no transcript, and serves only images that the session has', async () => {
  const machine = await diaristMachine({ source: { path: '/nowhere' } });
  const session = await machine.start();
  await machine.say(session, 'hello');
  await machine.stop(session);
  await expect(machine.texts(session)).rejects.toThrow(/recorded nothing of this session/);
  await expect(machine.texts({ id: 'absent' })).rejects.toMatchObject(reason('SESSION_NOT_FOUND'));

  const uploads = join(machine.home.sessions, session.id, 'uploads');
  mkdirSync(uploads);
  writeFileSync(join(uploads, 'a.png'), 'image');
  const image = (name) => machine.client.chat.image.query({ sessionId: session.id, name });
  expect(await image('a.png')).toEqual({ mediaType: 'image/png', base64: btoa('image') });
  await expect(image('b.png')).rejects.toMatchObject(reason('NOT_FOUND'));
  await expect(image('../session.json')).rejects.toMatchObject(reason('INVALID_INPUT'));

  rmSync(join(machine.home.root, 'providers/cli/diarist'), { recursive: true });
  await expect
    .poll(() => machine.texts(session).catch((error) => error))
    .toMatchObject(reason('NOT_SUPPORTED'));
});

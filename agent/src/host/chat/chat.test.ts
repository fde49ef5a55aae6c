import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHAT_LIMITS, joinParts } from '@drover/schemas/chat';
import { expect, test } from 'vitest';
import { scratch } from '../../providers/testing/machine';
import { jsonLines } from '../acp/testing/sessions';
import { ClosedDialogs } from '../closed-dialogs';
import { PERSON } from '../testing/sessions';
import { Chat } from './chat';
import { ChatLog } from './chat-log';
import { Questions } from './questions';
import { describeSubject } from './tool-calls';

function openChat(maxBytes?) {
  const path = join(scratch(), 'chat.jsonl');
  const log = new ChatLog(path, expect.unreachable, maxBytes);
  const parts = () => {
    log.flush();
    return jsonLines(path).slice(1);
  };
  return { chat: new Chat(log), path, parts };
}

const chunk = (text, messageId?) => ({
  sessionUpdate: 'agent_message_chunk',
  content: { type: 'text', text },
  messageId,
});

test('a run begins on a line of its own, with the number of the format', () => {
  const { path } = openChat();
  writeFileSync(path, '{"kind":"us', { flag: 'a' });
  new ChatLog(path, expect.unreachable);
  expect(readFileSync(path, 'utf8')).toBe('{"format":1}\n{"kind":"us\n{"format":1}\n');
});

test('long text is kept whole in parts within the limit, until the file is full', () => {
  const { chat, parts } = openChat(2_000_000);
  const text = `a${'😀'.repeat(CHAT_LIMITS.textLength)}`;
  chat.take(chunk(text, 'one'));
  chat.take(chunk('Next', 'two'));
  expect(
    parts().every((part) => part.text.length <= CHAT_LIMITS.textLength && part.text.isWellFormed()),
  ).toBe(true);
  expect(joinParts(parts()).map((entry) => entry.text)).toEqual([text, 'Next']);
  for (let times = 0; times < 5; times++) chat.remark(text);
  expect(joinParts(parts()).slice(3)).toMatchObject([{ text: expect.stringContaining('size limit') }]);
});

test("a command's output that comes in pieces is joined, and long output is cut", () => {
  const { chat, parts } = openChat();
  const update = (toolCallId, fields) =>
    chat.take({ sessionUpdate: 'tool_call_update', toolCallId, ...fields });
  update('a', { name: 'shell', kind: 'execute' });
  for (const data of ['\x1b[1mone\n', 'two\n']) update('a', { _meta: { terminal_output_delta: { data } } });
  update('a', { kind: 'execute', status: 'completed' });
  update('b', { rawOutput: 'x'.repeat(CHAT_LIMITS.textLength + 1) });
  chat.endTurn({ isCutShort: true });
  expect(joinParts(parts())).toMatchObject([
    { name: 'shell', status: 'done', output: 'one\ntwo\n' },
    { status: 'failed', clipped: true },
  ]);
});

test.each([
  [
    { kind: 'execute', title: 'Tidy', rawInput: { command: ['sh', '-c', "rm 'a b'"] } },
    'Tidy',
    `sh -c 'rm '\\''a b'\\'''`,
  ],
  [{ kind: 'execute', title: 'cd src\nmake' }, 'Run this command?', 'cd src\nmake'],
  [
    { kind: 'execute', title: 'List', rawInput: { command: 'rm x\r\x1b[Kls\u202e' } },
    'List',
    'rm x\\u000d\\u001b[Kls\\u202e',
  ],
  [{ kind: 'fetch', title: 'Fetch', rawInput: { page: 2 } }, 'Fetch', '{\n  "page": 2\n}'],
  [{ kind: 'delete', title: 'Delete \u202etxt.db' }, 'Delete \\u202etxt.db', ''],
  [{}, 'Use a tool?', ''],
])('a request shows all of what it asks: %j', (call, title, excerpt) => {
  expect(describeSubject(openChat().chat.noteRequest({ toolCallId: 'a', ...call }))).toEqual({
    title,
    excerpt,
  });
});

test('options with ids that cannot be typed are numbered, and a choice between two is not automatic', async () => {
  const questions = new Questions(new ClosedDialogs(), () => {});
  const choices = ['--first', 'x'.repeat(100)].map((optionId) => ({
    optionId,
    name: 'Pick',
    kind: 'allow_once',
  }));
  const chosen = questions.ask({ kind: 'permission', title: 'Which?', excerpt: '', choices });
  expect(questions.open.options.map(({ id }) => id)).toEqual(['1', '2']);
  expect(questions.allowOnce).toBeUndefined();
  await questions.answer({ answerId: 'a', dialogId: questions.open.id, optionId: '2', by: PERSON });
  expect(await chosen).toBe(choices[1]);
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import { expect, test } from 'vitest';
import { chatLog } from '../chat/chat-log';
import { jsonl, tempDir } from '../chat/testing/files';
import { Search } from './search';

const said = (text, id = text) => ({ id, kind: 'assistant', text });
const filler = (count) => Array.from({ length: count }, (_, index) => said(`filler ${index}`));

/** Each session is its chat log's parts, or a function that stands for opening its transcript. */
function searchOver(logs, durationMs) {
  const dir = tempDir();
  for (const [id, parts] of Object.entries(logs))
    if (Array.isArray(parts)) writeFileSync(join(dir, id), jsonl(parts));
  const list = () =>
    Object.keys(logs).map((id) => ({ id, title: id, cwd: '/srv/shop', owner: { name: 'Member' } }));
  return new Search({
    sessions: { list, screen: async () => ({ text: '$ grep needle' }) },
    chats: { open: async (id) => (Array.isArray(logs[id]) ? chatLog(join(dir, id)) : logs[id]()) },
    durationMs,
  });
}

async function results(updates) {
  const lines = [];
  for await (const { type, sessionId, snippet, ...end } of updates) {
    const line = snippet?.pieces.map(({ text, match }) => (match ? `[${text}]` : text)).join('');
    lines.push(type === 'end' ? end : [sessionId, line].filter(Boolean).join(': '));
  }
  return lines;
}

const refuses = (code) => () => Promise.reject(new DroverError(code, 'No.'));
const stuck = () => new Promise(() => {});

test('finds words in titles, folders, owners, old pages, streamed text, tools and screens', async () => {
  const search = searchOver({
    old: [said('a Needle, long ago'), ...filler(450)],
    seam: [said('nee', 'a'), said('dle', 'a'), ...filler(199)],
    tool: [{ id: 't', kind: 'tool', title: 'cat', output: 'needle' }],
    'needle-title': [],
    none: filler(3),
    shell: refuses('NOT_SUPPORTED'),
    moved: refuses('TRANSCRIPT_UNREADABLE'),
  });
  expect(await results(search.run('needle shop member'))).toEqual([
    'tool: cat [needle]',
    'needle-title',
    'shell: $ grep [needle]',
    'seam: [needle]',
    'old: a [Needle], long ago',
    { unreadable: 1 },
  ]);
  await expect(results(search.run(' "" '))).rejects.toMatchObject({ code: 'INVALID_INPUT' });
});

test('says which limit cut it short', async () => {
  const many = Object.fromEntries(Array.from({ length: 101 }, (_, index) => [`needle-${index}`, stuck]));
  const capped = await results(searchOver(many).run('needle'));
  expect([capped.length, capped.at(-1).cutShort]).toEqual([101, 'hits']);

  const endless = () => ({ page: async () => ({ parts: filler(1), before: 'more' }) });
  expect(await results(searchOver({ endless }).run('needle'))).toEqual([
    { unreadable: 0, cutShort: 'length' },
  ]);
  expect(await results(searchOver({ stuck }, 20).run('needle'))).toEqual([
    { unreadable: 0, cutShort: 'time' },
  ]);
});

test('only a few run at once, and cancelling frees their places', async () => {
  const search = searchOver({ title: stuck }, 3_600_000);
  const cancelling = new AbortController();
  const running = Array.from({ length: 8 }, () => results(search.run('needle', cancelling.signal)));
  await expect(results(search.run('title'))).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
  cancelling.abort();
  await Promise.all(running);
  expect(await results(search.run('title'))).toEqual(['title', { unreadable: 0 }]);
});

import { execFileSync } from 'node:child_process';
import { appendFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHAT_LIMITS, joinParts } from '@drover/schemas/chat';
import { LIMITS } from '@drover/schemas/limits';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { chatLog } from './chat-log';
import { JsonlTranscript } from './jsonl';
import { MAX_LINE_BYTES } from './lines';
import { jsonl, readAll, tempDir } from './testing/files';
import { watchTranscript } from './watch';

const said = (id, text = `text ${id}`) => ({ id: String(id), kind: 'assistant', text });
const many = (count, from = 0) => Array.from({ length: count }, (_, index) => said(from + index));

function logWith(content) {
  const path = join(tempDir(), 'chat.jsonl');
  if (content !== undefined) writeFileSync(path, content);
  return { path, log: chatLog(path) };
}

test('the first page and what follows hold every part once, wherever the writes are split', async () => {
  const text = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.nat(40_000).map((length) => 'é'.repeat(length)),
  );
  const parts = fc.array(fc.tuple(fc.nat(5), text).map(([id, words]) => said(id, words)));
  const { path, log } = logWith('');
  await fc.assert(
    fc.asyncProperty(parts, fc.array(fc.nat(), { maxLength: 5 }), async (written, cuts) => {
      writeFileSync(path, '');
      const bytes = Buffer.from(jsonl(written));
      const next = log.follow();
      const seen = [];
      let from = 0;
      for (const to of [...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b), bytes.length]) {
        appendFileSync(path, bytes.subarray(from, to));
        from = to;
        seen.push(...((await next())?.parts ?? []));
      }
      expect(joinParts(seen)).toEqual(joinParts(written));
      expect(await readAll(log)).toEqual(joinParts(written));
    }),
    { numRuns: 40 },
  );
});

test('pages go back to the start, also from the middle of a record and while the file grows', async () => {
  const { path } = logWith(jsonl([many(3), many(450, 3), many(70, 453)]));
  const transcript = new JsonlTranscript(path, (record) => record);
  const newest = await transcript.page();
  expect(newest.parts).toEqual(many(CHAT_LIMITS.pageParts, 523 - CHAT_LIMITS.pageParts));
  appendFileSync(path, jsonl([many(1, 523)]));
  expect((await transcript.page(newest.before)).parts.at(-1).id).toBe('322');
  expect(await readAll(transcript)).toEqual(many(524));
});

test('the newest page decodes no more of a long history than of a short one', async () => {
  const decodedOf = async (count) => {
    let decoded = 0;
    await new JsonlTranscript(logWith(jsonl(many(count))).path, (part) => (++decoded ? [part] : [])).page();
    return decoded;
  };
  expect(await decodedOf(50_000)).toBe(await decodedOf(500));
});

test('a BOM, CRLF, blank lines and lines that are not parts change nothing', async () => {
  const lines = [JSON.stringify(said(1)), '', '{"format":1}', '{"id":"cut', 'null', JSON.stringify(said(2))];
  expect(await readAll(logWith(`\ufeff${lines.join('\r\n')}\r\n`).log)).toEqual([said(1), said(2)]);
});

test('a last record is read without its newline, once it is whole', async () => {
  const { path, log } = logWith(jsonl([said(1), said(2)]).slice(0, -2));
  const next = log.follow();
  expect((await next()).parts).toEqual([said(1)]);
  appendFileSync(path, '}');
  expect(await next()).toEqual({ type: 'parts', parts: [said(2)] });
  expect(await readAll(log)).toEqual([said(1), said(2)]);
  appendFileSync(path, `\r\n${JSON.stringify(said(3))}`);
  expect(await next()).toEqual({ type: 'parts', parts: [said(3)] });
});

test('a huge line is left out with a note, and the largest page fits in a socket message', async () => {
  const long = '\u0001'.repeat(CHAT_LIMITS.textLength + 5);
  const diffs = [1, 2, 3, 4].map((path) => ({ path: String(path), patch: long }));
  const tool = { id: 't', kind: 'tool', title: long, input: long, output: long, diffs };
  const { log } = logWith(jsonl([said(1), said(2, 'x'.repeat(MAX_LINE_BYTES)), tool, said(3)]));
  expect(JSON.stringify(await log.page()).length).toBeLessThan(
    LIMITS.socketMessageBytes - CHAT_LIMITS.pageBytes,
  );
  expect(await readAll(log)).toMatchObject([
    said(1),
    { kind: 'system', text: 'A record of more than 16 MiB is left out.' },
    { id: 't', clipped: true },
    said(3),
  ]);
});

test.each([
  ['truncated', (path) => writeFileSync(path, jsonl([said('new')])), 'new'],
  ['rewritten longer', (path) => writeFileSync(path, jsonl(many(900, 1000))), '1899'],
  ['replaced', (path) => renameSync(logWith(jsonl(many(400, 2000))).path, path), '2399'],
  ['deleted', (path) => rmSync(path), undefined],
])('a file that is %s gives a new page, and refuses an old cursor', async (_, change, lastId) => {
  const { path, log } = logWith(jsonl(many(400)));
  const next = log.follow();
  const { before } = await next();
  change(path);
  const update = await next();
  expect([update.type, update.parts.at(-1)?.id]).toEqual(['page', lastId]);
  expect(await next()).toBeUndefined();
  await expect(log.page(before)).rejects.toMatchObject({ code: 'TRANSCRIPT_UNREADABLE' });
});

test('a subscriber gets new parts, skips to the newest page when far behind, and is told of a fault', async () => {
  const { path, log } = logWith();
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const updates = watchTranscript({ open: async () => log, subscribe: () => () => {} }, stop.signal);
  const next = async () => (await updates.next()).value;
  expect(await next()).toEqual({ type: 'page', parts: [], before: null });
  appendFileSync(path, jsonl(many(1)));
  expect((await next()).parts).toEqual(many(1));
  appendFileSync(path, jsonl(many(1, 1)));
  expect(await next()).toEqual({ type: 'parts', parts: many(1, 1) });
  appendFileSync(path, jsonl(many(5000, 2)));
  expect(await next()).toMatchObject({ type: 'page', parts: many(200, 4802) });

  rmSync(path);
  execFileSync('mkfifo', [path]);
  expect(await next()).toMatchObject({ type: 'unavailable', reason: { code: 'TRANSCRIPT_UNREADABLE' } });
  renameSync(logWith(jsonl(many(1))).path, path);
  expect(await next()).toMatchObject({ type: 'page', parts: many(1) });
  stop.abort();
  expect((await updates.next()).done).toBe(true);
});

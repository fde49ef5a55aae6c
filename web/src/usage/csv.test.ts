import { expect, test } from 'vitest';
import { usageCsv } from './csv';

const ROW = {
  day: '2026-03-31',
  sessionId: 's1',
  title: 'Fix it',
  owner: { name: 'Zoë' },
  machine: { name: 'box' },
  provider: { name: 'Fake' },
};

/** One row on each page, with an empty page between them. */
async function linesOf(...changes) {
  const pages = changes.flatMap((change) => [[{ ...ROW, ...change }], []]);
  const file = await usageCsv(async (cursor = 0) => ({
    rows: pages[cursor],
    next: cursor + 1 < pages.length ? cursor + 1 : null,
  }));
  return Buffer.from(await file.arrayBuffer())
    .toString()
    .split('\r\n');
}

test('what is missing is an empty cell, zero is 0, and numbers are written out', async () => {
  const figures = { inputTokens: 1e14, outputTokens: 0, cost: { amount: 1.5e-7, currency: 'USD' } };
  expect(await linesOf({ model: 'large', ...figures }, { note: 'None.' })).toEqual([
    '\ufeffday,session_id,session,person,machine,provider,model,input_tokens,output_tokens,cached_input_tokens,cache_write_tokens,reasoning_tokens,total_tokens,cost,currency,note',
    '2026-03-31,s1,Fix it,Zoë,box,Fake,large,100000000000000,0,,,,,0.00000015,USD,',
    '2026-03-31,s1,Fix it,Zoë,box,Fake,,,,,,,,,,None.',
    '',
  ]);
});

test.each([
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-1', "'-1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['\t=1', `"'\t=1"`],
  ['a,"b"', '"a,""b"""'],
  ['a\n=1', '"a\n=1"'],
  ['a;=1', '"a;=1"'],
])('%j stays text, in one cell', async (title, cell) => {
  expect((await linesOf({ title }))[1]).toContain(`,s1,${cell},Zoë,`);
});

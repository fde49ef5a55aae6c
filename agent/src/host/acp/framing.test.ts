import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Printed } from '../chat/printed';
import { Framing } from './framing';

async function read(chunks, maxLineLength?) {
  const seen = { messages: [], stray: '' };
  const framing = new Framing((text) => {
    seen.stray += text;
  }, maxLineLength);
  for await (const message of framing.messages(chunks)) seen.messages.push(message);
  return seen;
}

test('every message is found, however it is cut and whatever is printed around it', async () => {
  const stray = fc.oneof(
    fc.string(),
    fc.constantFrom('\ufeff', '{"level":1}\n', 'null\n', '[]\n', '\r\n', '{'),
  );
  const entry = fc.record({ stray, text: fc.string({ unit: 'binary' }), end: fc.constantFrom('\n', '\r\n') });
  await fc.assert(
    fc.asyncProperty(fc.array(entry), fc.integer({ min: 1, max: 50 }), async (entries, size) => {
      const messages = entries.map(({ text }) => ({ jsonrpc: '2.0', method: 'say', params: { text } }));
      const output = entries.map(({ stray, end }, n) => stray + JSON.stringify(messages[n]) + end).join('');
      const seen = await read(output.match(new RegExp(`[^]{1,${size}}`, 'g')) ?? []);
      expect(seen.messages).toEqual(messages);
      const printed = entries.map((each) => each.stray).join('');
      expect(seen.stray.replace(/\s/g, '')).toBe(printed.replace(/\s/g, ''));
    }),
  );
});

test('stray text past the limit is passed on, and a message past it is an error', async () => {
  const dots = '.'.repeat(30);
  expect(await read([dots, dots, '\n{"jsonrpc":"2.0","id":1}'], 40)).toEqual({
    stray: dots + dots,
    messages: [{ jsonrpc: '2.0', id: 1 }],
  });
  await expect(read(['{"jsonrpc":"', dots], 40)).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
});

test('a flood of lines lets other work run before it ends', async () => {
  let lines = 0;
  const readMeanwhile = new Promise((resolve) => setImmediate(() => resolve(lines)));
  await new Framing(() => lines++).messages(['y\n'.repeat(1000)]).next();
  expect(lines).toBe(1000);
  expect(await readMeanwhile).toBeLessThan(100);
});

test('printed text keeps its end, and neither a secret nor the home folder', () => {
  const printed = new Printed({ HOME: '/home/me', MY_TOKEN: 'made-up-secret', USE_KEY: '1' });
  for (let line = 0; line < 20_000; line++)
    for (const piece of ['1 made-up', '-secret\r\n']) printed.add(piece);
  printed.add('\x1b[31mat /home/me/agent.js\x07\x1b[0m');
  expect(printed.text()).toMatch(/\n1 \$MY_TOKEN\nat ~\/agent\.js$/);
  expect(printed.text()).not.toContain('secret');
  expect(printed.text().length).toBeLessThan(40_000);
});

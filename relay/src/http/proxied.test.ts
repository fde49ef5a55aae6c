import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../config';
import { createLog } from '../log';
import { dial } from '../testing/sockets';
import { addressOf } from './client-address';
import { serveHttp } from './server';
import { socketAcceptor } from './upgrade';

async function serve(flags) {
  const accept = socketAcceptor(1024);
  const { url, close } = await serveHttp(
    {
      routes: { 'GET /api/me': (request, response) => response.end(addressOf(request)) },
      sockets: { '/ws': async (upgrade) => accept(upgrade, () => {}) },
      site: { request: (_request, response) => response.end() },
    },
    readConfig({ port: '0', ...flags }, {}),
    createLog('silent'),
  );
  onTestFinished(close);
  return url;
}

test.each([
  [undefined, '203.0.113.9', '127.0.0.1'],
  ['10.0.0.0/8', '203.0.113.9, 10.0.0.1', '127.0.0.1'],
  ['Loopback', '198.51.100.1, 203.0.113.9', '203.0.113.9'],
  ['127.0.0.1, 10.0.0.0/8', '198.51.100.1,203.0.113.9:4711, 10.1.1.1', '203.0.113.9'],
  ['loopback', '[2001:DB8:0::1]:4711', '2001:db8::1'],
  ['loopback', '::ffff:203.0.113.9', '203.0.113.9'],
  ['loopback', '203.0.113.9, <b>', '127.0.0.1'],
  ['loopback', '', '127.0.0.1'],
])('trusting %s, a request forwarded for "%s" is from %s', async (trustProxy, forwarded, address) => {
  const reply = await fetch(`${await serve({ trustProxy })}/api/me`, {
    headers: { 'x-forwarded-for': forwarded },
  });
  expect(await reply.text()).toBe(address);
});

test('whatever Host a proxy sends, the public origin connects, and a refusal names the setting', async () => {
  const headers = { host: 'upstream', origin: 'https://example.com' };
  const socket = `${await serve({ publicUrl: 'https://example.com/agents/' })}/agents/ws`;
  await dial(socket, headers);
  const refusal = { code: 'ORIGIN_REFUSED', message: expect.stringContaining('--public-url') };
  await expect(dial(socket, { ...headers, origin: 'http://upstream' })).rejects.toMatchObject(refusal);
  await expect(dial(`${await serve({})}/ws`, headers)).rejects.toMatchObject(refusal);
});

test('a socket whose upgrade a proxy dropped says so', async () => {
  const { message } = await (await fetch(`${await serve({})}/ws`)).json();
  expect(message).toContain('must pass on the Upgrade');
});

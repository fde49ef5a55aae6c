import { expect, onTestFinished, test } from 'vitest';
import { SignInLimits } from '../accounts/sign-in-limits';
import { readConfig } from '../config';
import { createLog } from '../log';
import { limiters } from '../replicas/limiters';
import { Replicas } from '../replicas/replicas';
import { dial, outcome } from '../testing/sockets';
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

test.each([
  ['2001:db8:0:1::1', '2001:db8:0:1:ffff::2', 'LIMIT_EXCEEDED'],
  ['2001:db8:0:1::1', '2001:db8:0:2::1', 'ok'],
  ['64:ff9b::cb00:7101', '64:ff9b::cb00:7102', 'ok'],
  ['203.0.113.1', '203.0.113.2', 'ok'],
])('after wrong passwords from %s, one from %s is %s', async (guesser, other, expected) => {
  const limits = new SignInLimits(limiters(undefined, new Replicas()));
  const attempt = (address, status) =>
    outcome(
      limits.attempt({ address, email: 'owner@example.com' }, async () => new Response('', { status })),
    );
  for (let count = 0; count < 10; count++) await attempt(guesser, 401);
  expect([await attempt(guesser, 200), await attempt(other, 200)]).toEqual(['LIMIT_EXCEEDED', expected]);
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

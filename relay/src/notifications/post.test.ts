import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NETWORK_VARIABLES } from '@drover/schemas/outgoing/proxy-settings';
import { issueCertificate } from '@drover/schemas/outgoing/testing/authority';
import { startProxy } from '@drover/schemas/outgoing/testing/proxy';
import ipaddr from 'ipaddr.js';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { post } from './post';
import { startReceiver } from './testing/receiver';

/** A loopback address plays the open internet, so that nothing here can leave the machine. */
const PUBLIC = '127.0.0.2';

vi.mock('node:dns', () => ({
  lookup: (name, _options, done) =>
    done(null, [{ address: name === 'public.test' ? PUBLIC : '127.0.0.1', family: 4 }]),
}));

let proxy;
let receiver;
let port;

beforeEach(async () => {
  [proxy, receiver] = await Promise.all([startProxy(), startReceiver()]);
  ({ port } = new URL(receiver.url));
  for (const name of NETWORK_VARIABLES) vi.stubEnv(name, /^HTTPS?_/.test(name) ? proxy.url : undefined);
  vi.spyOn(ipaddr.IPv4.prototype, 'range').mockImplementation(function () {
    return this.toString() === PUBLIC ? 'unicast' : 'loopback';
  });
  return () => {
    vi.unstubAllEnvs();
    proxy.close();
    receiver.close();
  };
});

const postTo = (address, allowPrivate = false, maySend = undefined) =>
  post(
    address,
    { headers: {}, body: 'news' },
    { allowPrivate, signal: new AbortController().signal, maySend },
  );

test('a proxy is asked for the address that was judged, and never for a private one', async () => {
  for (const host of ['private.test', '127.0.0.1'])
    expect((await postTo(`http://${host}:${port}/`)).problem.code).toBe('DESTINATION_REFUSED');
  expect(await postTo(`http://public.test:${port}/`)).toEqual({ status: 201 });
  expect(receiver.requests).toMatchObject([{ headers: { host: `public.test:${port}` } }]);

  expect(await postTo(`http://private.test:${port}/`, true)).toEqual({ status: 201 });
  expect(proxy.tunnels).toEqual([`${PUBLIC}:${port}`, `private.test:${port}`]);
});

test('TLS is still spoken with the name, and its certificate checked', async () => {
  const dir = mkdtempSync(join(tmpdir(), 'drover-'));
  const SNICallback = vi.fn((_name, done) => done(null));
  const server = createServer({ ...issueCertificate(dir, ['public.test']).tls, SNICallback });
  onTestFinished(() => {
    server.close();
    rmSync(dir, { recursive: true });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const { problem } = await postTo(`https://public.test:${server.address().port}/`);
  expect(problem.message).toMatch(/unknown authority.*NODE_EXTRA_CA_CERTS/);
  expect(SNICallback.mock.calls[0][0]).toBe('public.test');
  expect(proxy.tunnels).toEqual([`${PUBLIC}:${server.address().port}`]);
});

test('what a proxy refused is tried again, and what went through unanswered is not', async () => {
  receiver.statuses.push(0);
  const unanswered = await postTo(`http://public.test:${port}/`);
  expect(unanswered).toEqual({
    problem: { code: 'DELIVERY_FAILED', message: expect.stringContaining('no answer') },
  });

  proxy.answer = 403;
  const { problem, detail, retryAfterMs } = await postTo(`http://public.test:${port}/`);
  expect([problem.code, retryAfterMs]).toEqual(['DELIVERY_FAILED', 0]);
  expect([problem.message, detail].map((text) => text.includes(proxy.url))).toEqual([false, true]);
});

test('leave to send is asked only once connected, and without it nothing is sent', async () => {
  const address = `http://public.test:${port}/`;
  const maySend = vi.fn(async () => false);
  expect(await postTo(address, false, maySend)).toEqual({ isWithheld: true });
  expect(await postTo(address)).toEqual({ status: 201 });
  proxy.answer = 403;
  expect(await postTo(address, false, maySend)).toMatchObject({ retryAfterMs: 0 });
  expect([maySend.mock.calls.length, receiver.requests.length]).toEqual([1, 1]);
});

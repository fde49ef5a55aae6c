import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NETWORK_VARIABLES } from '@drover/schemas/outgoing/proxy-settings';
import { issueCertificate } from '@drover/schemas/outgoing/testing/authority';
import { startProxy } from '@drover/schemas/outgoing/testing/proxy';
import { afterAll, afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { homeAt } from '../home';
import { fetchIndex } from '../sources/fetch-index';
import { readAuthorities } from './authorities';
import { askRelay, dialRelay, readReply } from './dial';

const dir = mkdtempSync(join(tmpdir(), 'drover-'));
const home = homeAt(join(dir, 'home'));
const { ca, caFile, tls } = issueCertificate(dir, ['relay.test', '127.0.0.1']);
const server = createServer(tls, (_request, response) => response.end('{"version":"1.0.0","agents":[]}'));
new WebSocketServer({ server });
await once(server.listen(0, '127.0.0.1'), 'listening');
const { port } = server.address();
const DIRECT = `https://127.0.0.1:${port}`;
/** Only the proxy knows this name. */
const HIDDEN = `https://relay.test:${port}`;

beforeEach(() => {
  for (const name of NETWORK_VARIABLES) vi.stubEnv(name, undefined);
  vi.stubEnv('DROVER_HOME', home.root);
  rmSync(home.root, { recursive: true, force: true });
  mkdirSync(home.root);
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});
afterAll(() => {
  server.close();
  rmSync(dir, { recursive: true });
});

async function useProxy(options = {}, login = '') {
  const proxy = await startProxy(options);
  onTestFinished(proxy.close);
  vi.stubEnv('HTTPS_PROXY', proxy.url.replace('//', `//${login}`));
  return proxy;
}

/** How a request and a socket fare, which must be the same. */
async function outcome(relayUrl, given = undefined) {
  const relay = { relayUrl, ca: given };
  const attempts = [
    askRelay(relay, '/').then(readReply),
    dialRelay(relay, '/', {}).then((s) => s.terminate()),
  ];
  const [request, socket] = await Promise.all(
    attempts.map((attempt) => attempt.then(() => 'ok').catch(({ code, message }) => `${code}: ${message}`)),
  );
  expect(socket).toBe(request);
  return request;
}

test('requests, sockets and indexes take the proxy and the stored authority, until NO_PROXY exempts them', async () => {
  const proxy = await useProxy({ credentials: 'me:p@ss/word' }, 'me:p%40ss/word@');
  writeFileSync(home.authorities, ca);
  expect(await outcome(HIDDEN)).toBe('ok');
  await fetchIndex(`${HIDDEN}/registry.json`, { signal: new AbortController().signal });
  expect(await outcome(DIRECT)).toBe('ok');
  expect(proxy.tunnels.splice(0)).toEqual([
    ...Array(3).fill(`relay.test:${port}`),
    ...Array(2).fill(`127.0.0.1:${port}`),
  ]);

  vi.stubEnv('no_proxy', '127.0.0.1');
  expect(await outcome(DIRECT)).toBe('ok');
  expect(proxy.tunnels).toEqual([]);
});

test("a proxy's failures say what to do, without its password", async () => {
  await useProxy({ credentials: 'me:secret' });
  expect(await outcome(HIDDEN)).toMatch(/^PROXY_FAILED.*\(HTTPS_PROXY\) wants a password/);
  await useProxy({ credentials: 'me:other' }, 'me:secret@');
  expect(await outcome(HIDDEN)).toMatch(/^PROXY_FAILED(?!.*secret).*refused the user name and password/);

  const proxy = await useProxy({}, 'me:secret@');
  proxy.answer = 403;
  expect(await outcome(HIDDEN)).toMatch(
    /^PROXY_FAILED(?!.*secret).*refused a tunnel to relay.test.*NO_PROXY/,
  );
  proxy.answer = 503;
  expect(await outcome(HIDDEN)).toMatch(/^PROXY_FAILED.*could not reach relay.test/);
  vi.stubEnv('HTTPS_PROXY', proxy.url.replace('http', 'https'));
  expect(await outcome(HIDDEN)).toMatch(/^PROXY_FAILED.*Most proxies take http:/);
  proxy.close();
  expect(await outcome(HIDDEN)).toMatch(/^PROXY_FAILED.*cannot be reached \(ECONNREFUSED\)/);
});

test('a proxy that stays silent is given up on', async () => {
  (await useProxy()).answer = 0;
  const relay = { relayUrl: HIDDEN };
  await expect(askRelay(relay, '/', { timeoutMs: 50 })).rejects.toThrow(/proxy.*timed out/);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const refused = expect(dialRelay(relay, '/', {})).rejects.toThrow(/proxy.*timed out/);
  while (vi.getTimerCount() === 0) await new Promise(setImmediate);
  vi.runAllTimers();
  await refused;
});

test("a certificate's failures say what to do, also a proxy's own", async () => {
  expect(await outcome(DIRECT)).toMatch(/^CERTIFICATE_REFUSED.*unknown authority.*drover connect --ca/);
  await useProxy({ tls });
  expect(await outcome(HIDDEN)).toMatch(/^CERTIFICATE_REFUSED: The certificate of the proxy/);
  expect(await outcome(HIDDEN, ca)).toBe('ok');
  expect(await outcome(`https://other.test:${port}`, ca)).toMatch(/^CERTIFICATE_REFUSED.*for another name/);
});

test('a stored authority adds to NODE_EXTRA_CA_CERTS', async () => {
  writeFileSync(home.authorities, issueCertificate(home.root, ['other.test']).ca);
  expect(await outcome(DIRECT)).toMatch(/^CERTIFICATE_REFUSED/);
  vi.stubEnv('NODE_EXTRA_CA_CERTS', caFile);
  expect(await outcome(DIRECT)).toBe('ok');
});

test('an authority is read however it was saved, and a key beside it is left behind', async () => {
  const read = (content) => {
    writeFileSync(home.authorities, content);
    return readAuthorities(home.authorities, 'It');
  };
  const windows = `\ufeff${ca.replaceAll('\n', '\r\n')}`;
  for (const content of [windows, Buffer.from(windows, 'utf16le'), new X509Certificate(ca).raw, tls.key + ca])
    expect(await read(content)).toBe(ca);
  for (const content of ['', tls.key, ca.slice(0, 200)])
    await expect(read(content)).rejects.toThrow('It holds no whole certificate');
  await expect(readAuthorities(join(dir, 'missing'), 'It')).rejects.toThrow('It cannot be read (ENOENT)');
});

import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { BASE_PATH_MARK } from '@drover/schemas/base-path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { readConfig } from '../config';
import { serveHttp } from '../http/server';
import { createLog } from '../log';
import { dial } from '../testing/sockets';
import { site } from './site';

const SCRIPT = 'console.log(1);'.repeat(500);
const BUILT = {
  'web/index.html': 'home',
  'web/sessions.html': 'sessions',
  'web/sessions/__next._tree.txt': 'tree',
  'web/404.html': 'no such page',
  'web/_next/static/app.js': SCRIPT,
  'drover-agent.tgz': 'agent',
  'drover-relay.js': 'not for the public',
};

async function serve(files, env = {}, flags = {}) {
  const assetsDir = mkdtempSync(join(tmpdir(), 'drover-site-'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(assetsDir, path)), { recursive: true });
    writeFileSync(join(assetsDir, path), content);
  }
  const config = { ...readConfig({ port: '0', ...flags }, env), assetsDir };
  const { url, close } = await serveHttp(
    { routes: {}, sockets: {}, site: site(config) },
    config,
    createLog('silent'),
  );
  onTestFinished(() => {
    close();
    rmSync(assetsDir, { recursive: true });
  });
  return url;
}

async function load(url, options) {
  const response = await fetch(url, options);
  return { status: response.status, text: await response.text(), ...Object.fromEntries(response.headers) };
}

test.each([
  ['/', 200, 'home'],
  ['/sessions?id=1', 200, 'sessions'],
  ['/sessions/', 200, 'sessions'],
  ['/sessions/__next._tree.txt', 200, 'tree'],
  ['/missing', 404, 'no such page'],
  ['/%00%', 404, 'no such page'],
  ['/drover-agent.tgz', 200, 'agent'],
  ['/drover-agent-0.1.0-abc.tgz', 200, 'agent'],
])('%s is served, and checked again on each use', async (path, status, text) => {
  expect(await load((await serve(BUILT)) + path)).toMatchObject({
    status,
    text,
    'cache-control': 'no-cache',
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    'referrer-policy': 'same-origin',
  });
});

const scriptsAllowed = (reply) => /script-src ([^;]*)/.exec(reply['content-security-policy'])[1];

test('a page may run its own inline scripts, and nothing else may run any', async () => {
  // The example in the Content Security Policy specification.
  const inline = "<script src='/a.js' async></script><script>alert('Hello, world.');</script>";
  const hash = "'sha256-qznLcsROx4GACP2dm0UCKCzCG+HiZ1guq6ZZDob/Tng='";
  const url = await serve({ ...BUILT, 'web/sessions.html': inline, 'web/404.html': inline });
  for (const path of ['/sessions?id=1', '/sessions/', '/sessions.html', '/missing'])
    expect(scriptsAllowed(await load(url + path))).toBe(`'self' ${hash}`);
  for (const path of ['/', '/_next/static/app.js', '/api/missing'])
    expect(scriptsAllowed(await load(url + path))).toBe("'self'");

  const headers = { 'if-none-match': (await load(`${url}/sessions`)).etag };
  const unchanged = await load(`${url}/sessions`, { headers });
  expect([unchanged.status, scriptsAllowed(unchanged)]).toEqual([304, `'self' ${hash}`]);
});

test('browsers are held to HTTPS only if the public address uses it', async () => {
  const secure = await serve(BUILT, {}, { publicUrl: 'https://drover.example.com' });
  expect(await load(secure)).toHaveProperty('strict-transport-security');
  for (const flags of [{}, { publicUrl: 'https://example.com/agents/' }])
    expect(await load(await serve(BUILT, {}, flags))).not.toHaveProperty('strict-transport-security');
});

test.each(['', '/tools/agents'])('one build is served under the path "%s"', async (base) => {
  const data = (text) => `self.__next_f.push([1,"${text}"])`;
  const cut = [BASE_PATH_MARK.slice(0, 5), `${BASE_PATH_MARK.slice(5)}/a.js`];
  const files = {
    'web/index.html': cut.map((text) => `<script>${data(text)}</script>`).join(''),
    'web/a.js': `"${BASE_PATH_MARK}/ws"`,
  };
  const url = await serve(files, {}, { publicUrl: `https://example.com${base}/` });

  const page = await load(`${url}${base}?tab=x`);
  const script = data(`${base}/a.js`);
  expect(page.text).toBe(`<script>${script}</script>`);
  expect(scriptsAllowed(page)).toContain(createHash('sha256').update(script).digest('base64'));
  expect((await fetch(`${url}${base}?tab=x`)).url).toBe(`${url}${base}/?tab=x`);
  for (const path of [`${base}/a.js`, '/a.js']) expect((await load(url + path)).text).toBe(`"${base}/ws"`);
});

test('hashed files are compressed and cached for good', async () => {
  expect(
    await load(`${await serve(BUILT)}/_next/static/app.js`, { headers: { 'accept-encoding': 'gzip' } }),
  ).toMatchObject({
    text: SCRIPT,
    'content-encoding': 'gzip',
    'cache-control': expect.stringContaining('immutable'),
  });
});

test('nothing outside the dashboard is served, and a backward range is harmless', async () => {
  const url = await serve(BUILT);
  for (const path of ['/../drover-relay.js', '/%2e%2e/drover-relay.js']) {
    const [response] = await once(get(url, { path }), 'response');
    expect(response.statusCode).toBe(404);
  }
  expect((await load(url, { headers: { range: 'bytes=3-1' } })).text).toBe('home');
});

test.each([
  ['/', 'without the dashboard'],
  ['/drover-agent.tgz', 'without the agent package'],
])('%s says so when it was not built', async (path, message) => {
  expect(await load((await serve({})) + path)).toMatchObject({
    status: 404,
    text: expect.stringContaining(message),
  });
});

test('in development, pages and the reload socket go to the dev server', async () => {
  const next = createServer((request, response) => response.end(`dev ${request.url}`)).listen(0, '127.0.0.1');
  new WebSocketServer({ server: next }).on('connection', (socket, request) => socket.send(request.url));
  await once(next, 'listening');
  const url = await serve(BUILT, { DROVER_WEB_DEV_URL: `http://127.0.0.1:${next.address().port}` });

  expect((await load(`${url}/sessions?id=1`)).text).toBe('dev /sessions?id=1');
  expect(scriptsAllowed(await load(url))).toBe("'self' 'unsafe-inline' 'unsafe-eval'");
  expect((await load(`${url}/drover-agent.tgz`)).text).toBe('agent');
  const socket = await dial(`${url}/_next/hmr?id=1`, { origin: url });
  socket.resume();
  expect(String((await once(socket, 'message'))[0])).toBe('/_next/hmr?id=1');

  next.close().closeAllConnections();
  expect((await load(url)).text).toContain('DROVER_WEB_DEV_URL');
});

import { inspect } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { proxyFor } from './proxy-settings';

const PROXY = 'http://proxy.test:3128';
const RELAY = new URL('https://relay.example.com');

test.each([
  ['https://a.test', { HTTPS_PROXY: PROXY }, PROXY],
  ['https://a.test', { HTTP_PROXY: PROXY }, undefined],
  ['http://a.test', { http_proxy: PROXY, HTTP_PROXY: 'http://other.test' }, PROXY],
  ['http://a.test', { HTTPS_PROXY: PROXY }, undefined],
  ['https://a.test', { https_proxy: ' ', HTTPS_PROXY: ' "Proxy.test:3128/"\r' }, PROXY],
  ['https://localhost:8443', { HTTPS_PROXY: PROXY }, undefined],
  ['http://127.0.0.1:7433', { HTTP_PROXY: PROXY }, undefined],
  ['http://127.0.0.1:7433', { HTTP_PROXY: '[::1]:3128' }, 'http://[::1]:3128'],
])('%s with %o goes through %s', (url, env, origin) => {
  expect(proxyFor(new URL(url), env)?.origin).toBe(origin);
});

test.each([
  [
    'relay.example.com',
    ['*', 'Example.com', '.example.com', '*.example.com', 'a, relay.example.com.:443'],
    true,
  ],
  ['relay.example.com', ['', ',', '.', 'ample.com', 'example.com:8443', 'relay', '10.0.0.0/8'], false],
  ['10.1.2.3', ['10.1.2.3', '10.0.0.0/8', '10.1.2.3:443'], true],
  ['10.1.2.3', ['1.2.3', '10.1.2.30', '10.0.0.0/16', '10.0.0.0/99', '::/0'], false],
  ['[fd00::1]', ['fd00::1', '[fd00:0::1]', '[fd00::1]:443', 'fd00::/8'], true],
])('%s in the NO_PROXY lists %j: %s', (host, lists, isExempt) => {
  for (const NO_PROXY of lists)
    expect(!proxyFor(new URL(`https://${host}`), { HTTPS_PROXY: PROXY, NO_PROXY }), NO_PROXY).toBe(isExempt);
});

test('a password may be encoded or pasted as it is, and is in nothing that can be printed', () => {
  fc.assert(
    fc.property(fc.string(), (tail) => {
      const password = `secret${tail}`;
      const typed = [encodeURIComponent(password), ...(password.includes('%') ? [] : [password])];
      for (const text of typed) {
        const proxy = proxyFor(RELAY, { HTTPS_PROXY: `http://me:${text}@proxy.test:3128` });
        expect([proxy.origin, atob(proxy.authorization().slice(6))]).toEqual([PROXY, `me:${password}`]);
        expect(inspect(proxy)).not.toContain('secret');
      }
    }),
  );
});

test.each(['socks5://me:secret@proxy.test', 'http://me:secret', 'http://'])(
  '%s is refused by name',
  (text) => {
    expect(() => proxyFor(RELAY, { https_proxy: text })).toThrow(/^https_proxy must name(?!.*secret)/);
  },
);

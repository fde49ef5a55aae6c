import { homedir } from 'node:os';
import { expect, test } from 'vitest';
import { readConfig } from './config';

test('binds loopback and keeps its data in the home folder unless told otherwise', () => {
  expect(readConfig({}, { DROVER_HOME: ' ' })).toMatchObject({
    host: '127.0.0.1',
    port: 7433,
    heartbeatMs: 10_000,
    allowPrivateDestinations: false,
    dataDir: `${homedir()}/.drover/relay`,
  });
});

test('reads settings as people type them', () => {
  const flags = { port: ' 0 ', publicUrl: ' HTTPS://Drover.Example.com:443/ ' };
  expect(
    readConfig(flags, { DROVER_HOME: '~/x', DROVER_HEARTBEAT_MS: '250\r', DROVER_LOG_LEVEL: 'WARN' }),
  ).toMatchObject({
    port: 0,
    publicUrl: 'https://drover.example.com',
    dataDir: `${homedir()}/x/relay`,
    heartbeatMs: 250,
    logLevel: 'warn',
  });
});

test.each([
  [{ port: '70000' }, {}, '--port'],
  [{ port: '80x' }, {}, '--port'],
  [{ publicUrl: 'drover.example.com' }, {}, '--public-url'],
  [{ publicUrl: "https://example.com/it's" }, {}, 'in its path'],
  [{ publicUrl: 'https://example.com/agents?x' }, {}, '--public-url'],
  [{ trustProxy: 'loopback, nginx' }, {}, '--trust-proxy'],
  [{}, { DROVER_TRUST_PROXY: '10.0.0.0/33' }, 'DROVER_TRUST_PROXY'],
  [{}, { DROVER_ALLOW_PRIVATE_DESTINATIONS: 'maybe' }, 'DROVER_ALLOW_PRIVATE_DESTINATIONS must be 1 or 0'],
  [{}, { NATS_URL: 'nats://127.0.0.1' }, 'NATS_URL needs DATABASE_URL'],
  [{}, { NATS_URL: 'nats://a:4222, b:4222' }, 'NATS_URL must be nats://'],
  [{ data: ' ' }, {}, '--data'],
  [{}, { DROVER_HEARTBEAT_MS: '0' }, 'DROVER_HEARTBEAT_MS'],
  [{}, { DROVER_OIDC_ISSUER: 'http://id.example.com' }, 'DROVER_OIDC_ISSUER must be an https://'],
  [{}, { DROVER_OIDC_ISSUER: 'https://id.example.com' }, 'DROVER_OIDC_CLIENT_ID'],
])('refuses %o %o by name', (flags, env, name) => {
  expect(() => readConfig(flags, env)).toThrow(name);
});

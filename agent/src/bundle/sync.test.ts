import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MAX_BUNDLE_BYTES, NOTHING_NEWER } from '@drover/schemas/bundle';
import { expect, onTestFinished, test } from 'vitest';
import { ConfigStore } from '../config/store';
import { homeAt } from '../home';
import { Outbox } from '../link/outbox';
import { silentLog } from '../log';
import { BUILT_IN_PROVIDERS_DIR } from '../package';
import { ProviderCatalog } from '../providers/catalog';
import { packBundle } from './pack';
import { BundleSync } from './sync';

const PACKAGED = packBundle(BUILT_IN_PROVIDERS_DIR);
const MANIFEST = 'cli/shell/provider.v1.json';
const SPEC = 'cli/shell/specs/1.0.json';

const edited = (file, changes) => ({
  [file]: JSON.stringify({ ...JSON.parse(PACKAGED.files[file]), ...changes }),
});
const bundle = (version, files = edited(MANIFEST, { name: `Shell ${version}` })) => ({
  ...PACKAGED,
  version,
  files: { ...PACKAGED.files, ...files },
});

async function machine(settings = {}) {
  const home = homeAt(mkdtempSync(join(tmpdir(), 'drover-')));
  const configure = (value) => writeFileSync(home.config, JSON.stringify(value));
  configure(settings);
  const warnings = [];
  const log = { ...silentLog, warn: (message) => warnings.push(message) };
  const config = new ConfigStore(home);
  const providers = await ProviderCatalog.open({ home, config, log, watch: false });
  const outbox = await Outbox.open(home.outbox, log);
  const sync = new BundleSync({ home, log, config, providers, outbox });
  const relay = { served: undefined, requests: 0, have: undefined };
  const server = createServer((request, response) => {
    relay.have = request.url.split('?have=')[1];
    relay.requests++;
    response.end(JSON.stringify(relay.have === relay.served.version ? NOTHING_NEWER : relay.served));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(async () => {
    server.close();
    await providers.close();
    rmSync(home.root, { recursive: true });
  });
  return {
    home,
    relay,
    warnings,
    providers,
    sync,
    configure,
    nameOf: (type) => providers.listing().providers.find((provider) => provider.type === type)?.name,
    audited: () => outbox.next.events.map(({ action, detail }) => ({ action, ...detail })),
    connect(served) {
      relay.served = served;
      const link = { closed: new AbortController().signal, onClose() {} };
      sync.follow({ relayUrl: `http://127.0.0.1:${server.address().port}`, credential: 'made-up' }, link);
      return sync.settled();
    },
  };
}

test('a change to the built-in providers comes with a new version in bundle.json, or no fleet would get it', () => {
  const { digest } = JSON.parse(readFileSync(join(BUILT_IN_PROVIDERS_DIR, 'bundle.json'), 'utf8'));
  const actual = createHash('sha256')
    .update(JSON.stringify([PACKAGED.files, PACKAGED.recordings]))
    .digest('hex');
  expect(digest, `Raise "version" in agent/providers/bundle.json, and set "digest" to ${actual}`).toBe(
    actual,
  );
});

test('a newer bundle is live at once and audited, and neither an older one nor a reload takes it back', async () => {
  const { connect, nameOf, audited, providers, relay, warnings } = await machine();
  await connect(PACKAGED);
  expect([relay.have, audited()]).toEqual([PACKAGED.version, []]);
  await connect(bundle('900.10.0'));
  await connect(bundle('900.10.0'));
  expect([relay.have, warnings]).toEqual(['900.10.0', []]);
  await connect(bundle('900.9.0'));
  expect(nameOf('shell')).toBe('Shell 900.10.0');
  await providers.reload();
  expect(nameOf('shell')).toBe('Shell 900.10.0');
  expect(audited()).toEqual([{ action: 'providers.sync', version: '900.10.0', skipped: '' }]);
});

test('the recordings come with a bundle, which stays small enough for a daemon to take', async () => {
  const { connect, home } = await machine();
  await connect(bundle('900.0.0'));
  const recordings = Object.entries(PACKAGED.recordings);
  expect(recordings.length).toBeGreaterThan(0);
  for (const [file, text] of recordings) expect(readFileSync(join(home.upstream, file), 'utf8')).toBe(text);
  expect(Buffer.byteLength(JSON.stringify(PACKAGED))).toBeLessThan(MAX_BUNDLE_BYTES);
});

test('an edit to a synced bundle is overwritten', async () => {
  const { connect, nameOf, home, providers } = await machine();
  await connect(bundle('900.0.0'));
  writeFileSync(join(home.upstream, MANIFEST), edited(MANIFEST, { name: 'Mine' })[MANIFEST]);
  await providers.reload();
  expect(nameOf('shell')).toBe('Mine');
  await connect(bundle('900.0.0'));
  expect(nameOf('shell')).toBe('Shell 900.0.0');
});

test('a provider in a format that the daemon cannot read stays as it was, and the rest are synced', async () => {
  const { connect, nameOf, providers, audited } = await machine();
  await connect(
    bundle('900.0.0', {
      ...edited(MANIFEST, { name: 'Future shell' }),
      ...edited(SPEC, { $schema: 'drover:cli/spec@99' }),
      ...edited('cli/codex-cli/provider.v1.json', { name: 'Fixed' }),
    }),
  );
  expect([nameOf('shell'), nameOf('codex-cli')]).toEqual(['Shell', 'Fixed']);
  expect(providers.listing().problems).toEqual([]);
  expect(audited()).toMatchObject([{ skipped: 'cli/shell' }]);
});

test.each([
  ['a newer format', { ...bundle('900.0.0'), format: 2 }],
  ['a path that leads out', bundle('900.0.0', { 'cli/../../escaped/provider.json': '{}' })],
])('a bundle with %s changes nothing', async (_name, served) => {
  const { connect, audited, warnings, home } = await machine();
  await connect(served);
  expect(warnings).toEqual([expect.stringContaining('cannot read the format')]);
  expect(audited()).toEqual([]);
  expect(existsSync(join(home.providers, 'escaped'))).toBe(false);
});

test.each([{ providerSourceMode: 'no-upstream' }, { policy: { pinUpstream: true } }])(
  'with %j nothing is fetched, until that is lifted',
  async (settings) => {
    const { connect, relay, configure, providers, sync, nameOf } = await machine(settings);
    await connect(bundle('900.0.0'));
    expect(relay.requests).toBe(0);
    configure({});
    await providers.refresh();
    await sync.settled();
    expect(nameOf('shell')).toBe('Shell 900.0.0');
  },
);

import { chmodSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { configRouter } from '../../config/router';
import { ConfigStore } from '../../config/store';
import { router } from '../../daemon/trpc';
import { homeAt } from '../../home';
import { ProviderCatalog } from '../catalog';
import { providerCommandProcedures, providersRouter } from '../router';

export function scratch() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'drover-providers-')));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content, null, 2));
  return path;
}

export function script(path, body) {
  chmodSync(write(path, `#!/bin/sh\n${body}\n`), 0o755);
  return path;
}

export const specFor = (changes = {}) => ({
  $schema: 'drover:cli/spec@1',
  id: 'test',
  binary: 'sh',
  send_message: { submit_key: '\r' },
  states: [
    { id: 'starting', label: 'Starting', initial: true },
    { id: 'idle', label: 'Ready' },
  ],
  transitions: [{ from: 'starting', to: 'idle', when: { matches: 'ready' } }],
  ...changes,
});

export const manifestFor = (type, changes = {}) => ({
  type,
  name: type,
  category: 'cli',
  binary: 'sh',
  spawn: { command: 'sh' },
  ...changes,
});

export function addProvider(root, type, { manifest = {}, spec = {}, folder = type } = {}) {
  const dir = join(root, 'cli', folder);
  return {
    dir,
    spec: write(join(dir, 'specs/default.json'), specFor(spec)),
    manifest: write(join(dir, 'provider.v1.json'), manifestFor(type, manifest)),
  };
}

const machineRouter = router({
  providers: providersRouter,
  config: configRouter,
  ...providerCommandProcedures,
});

/** A home with a bundle of one provider, `built-in`. `open` loads it as a daemon would. */
export function testMachine() {
  const dir = scratch();
  const home = homeAt(join(dir, 'home'));
  mkdirSync(home.root);
  const bundle = { dir: join(dir, 'bundle'), version: '1.0.0' };
  addProvider(bundle.dir, 'built-in');
  const lines = [];
  const record = (line) => void lines.push(line);
  const log = { info: record, warn: record, error: record };

  async function open(options = {}) {
    const config = new ConfigStore(home);
    const catalog = await ProviderCatalog.open({ home, config, log, bundle, watch: false, ...options });
    onTestFinished(() => catalog.close());
    const context = { home, config, log, providers: catalog, outbox: { audit() {} } };
    const as = (kind) => machineRouter.createCaller({ ...context, caller: { kind, id: kind, name: kind } });
    const info = (type) => catalog.listing().providers.find((provider) => provider.type === type);
    return { catalog, config, info, local: as('local'), remote: as('user') };
  }
  return { dir, home, bundle, lines, open };
}

/** The reason that a call was refused for. */
export const refusal = (call) =>
  call.then(
    () => 'not refused',
    (error) => {
      const { code, message } = error.cause?.name === 'DroverError' ? error.cause : error;
      return `${code}: ${message}`;
    },
  );

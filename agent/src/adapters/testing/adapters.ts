import { join } from 'node:path';
import { joinParts } from '@drover/schemas/chat';
import { newId } from '@drover/schemas/ids';
import { expect, onTestFinished } from 'vitest';
import { ConfigStore } from '../../config/store';
import { ConfigurationStore } from '../../configurations/store';
import { homeAt } from '../../home';
import { jsonLines } from '../../host/acp/testing/sessions';
import { Host } from '../../host/host';
import { PERSON } from '../../host/testing/sessions';
import { setEnabled } from '../../providers/actions';
import { ProviderCatalog } from '../../providers/catalog';
import { scratch, write } from '../../providers/testing/machine';
import { SecretStore } from '../../secrets/store';
import { CHAT_LOG, SessionFolder } from '../../sessions/store';
import { supplySdk } from '../install';

export const SECRET = 'planted-Secret/value+7f3a91c2';
export const PRIVATE_PATH = '/srv/clients/Acme Merger/notes.txt';

/** The source of an adapter that keeps to the API. Each part is JavaScript that replaces some of it. */
export const sourceOf = (
  id,
  { top = '', manifest = '', definition = '', runtime = '', schema = '{}' } = {},
) => `
import { once } from 'node:events';
import fs from 'node:fs';
import { AdapterError, settingsFromSchema } from '@drover/agent/sdk';
const schema = { type: 'object', properties: ${schema} };
const forever = () => new Promise(() => setInterval(() => {}, 1000));
let isBusy = false;
const turns = [];
${top}
async function answer(turn) {
  turns.push(turn);
  isBusy = true;
  try {
    if (turn.text === 'wait') await once(turn.signal, 'abort');
    if (turn.text === 'fail') throw new AdapterError('It failed.');
    return turn.signal.aborted ? { outcome: 'cancelled' } : { outcome: 'completed', text: turn.text, conversationId: 'c1' };
  } finally {
    isBusy = false;
  }
}
export default {
  manifest: {
    schema_version: 1, adapter_id: '${id}', display_name: 'Test', plugin_api_version: '1.0',
    implementation_version: '1.0.0', description: '', capabilities: {}, configuration_schema: schema, ${manifest}
  },
  settings: settingsFromSchema(schema),
  preflight: () => ({ state: 'connected', installed: true, authentication: 'not_applicable' }),
  create: (context, settings) => ({
    startTurn: answer, resumeTurn: answer, state: () => (isBusy ? 'working' : 'idle'), health: () => ({ healthy: true }), ${runtime}
  }),
  conformance: { slowPrompt: 'wait', failingPrompt: 'fail', secrets: ['api_key'] },
  ${definition}
};`;

import { startOn } from '../../host/testing/start';

export function writePackage(root, name, source, json = {}) {
  const drover = { adapters: { [name]: './index.js' } };
  write(join(root, 'package.json'), { name, version: '1.0.0', type: 'module', drover, ...json });
  write(join(root, 'index.js'), source);
  return root;
}

/** A machine's adapters and providers, with a host in this process. */
export async function machineWith(adapters = {}, { configurations = [] } = {}) {
  const dir = scratch();
  const home = homeAt(join(dir, 'home'));
  const logged = [];
  const note = (message) => logged.push(message);
  const log = { info: note, warn: note, error: note };
  let installed = 0;

  /** As `adapter add` leaves it, without the wait for npm. */
  async function install(name, parts, json) {
    const folder = join(home.adapters, name);
    const source = typeof parts === 'string' ? parts : sourceOf(parts.id ?? name, parts);
    writePackage(join(folder, 'node_modules', name), name, source, json);
    write(join(folder, 'installation.json'), { format: 1, name, installedAt: ++installed });
    await supplySdk(folder);
  }
  write(home.config, {});
  for (const [name, parts] of Object.entries(adapters)) await install(name, parts);

  const config = new ConfigStore(home);
  const store = new ConfigurationStore({ home, config, log });
  const configure = (all) =>
    store.replace(all.map((each) => ({ schema_version: 1, display_name: each.config_id, ...each })));
  await configure(configurations);
  const providers = await ProviderCatalog.open({ home, config, log, watch: false, configurations: store });
  const host = new Host({ id: 'host', home, log, onIdle() {} });
  const machine = { home, config, providers, log, caller: { kind: 'local', id: 'local', name: 'local' } };
  onTestFinished(() => providers.close());

  async function launch(type, { sessionId = newId(), earlier, ...request } = {}) {
    const provider = await providers.resolveLaunch({ type, cwd: dir, ...request });
    const resumed = earlier && { count: 1, resumeId: newId() };
    const size = { cols: 80, rows: 24 };
    const plan = { sessionId, title: 'Test', owner: PERSON, cwd: dir, size, provider, earlier };
    const driver = await startOn(host, { ...plan, launch: { model: request.model, resumed } });
    const folder = new SessionFolder(home.sessions, sessionId);
    onTestFinished(() => driver.stop('The test ended.'));
    const session = {
      driver,
      folder,
      reaches: (status) => expect.poll(() => driver.detail.status).toBe(status),
      said: () =>
        joinParts(jsonLines(folder.pathOf(CHAT_LOG)).filter(({ kind }) => kind)).flatMap(({ kind, text }) =>
          text ? `${kind}: ${text}` : [],
        ),
      send: (text, messageId = newId()) => driver.send({ messageId, text, from: PERSON }),
      async tell(text, status = 'idle') {
        const { id } = await session.send(text);
        await expect
          .poll(() => driver.detail.messages.find((each) => each.id === id).state)
          .not.toBe('queued');
        await session.reaches(status);
      },
    };
    return session;
  }

  return {
    ...machine,
    dir,
    logged,
    install,
    configure,
    launch,
    secrets: new SecretStore(home),
    enable: (type, enabled = true) => setEnabled(machine, { type, enabled }),
    info: async (type) => (await providers.recheck()).providers.find((each) => each.type === type),
  };
}

/** A running session of one adapter, whose configuration names the planted secret. */
export async function sessionOf(parts, status = 'idle') {
  const configuration = { config_id: 'team', adapter_id: 'test', secret_refs: { api_key: 'team/key' } };
  const machine = await machineWith({ test: parts }, { configurations: [configuration] });
  await machine.secrets.set('team/key', SECRET, ['test']);
  await machine.enable('test');
  const session = await machine.launch('test:team');
  await session.reaches(status);
  return { ...session, machine };
}

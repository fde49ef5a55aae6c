/** Has a machine and a relay write one of everything that they store. */
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { DIARIST, DIARY_SOURCE, writeDiarist } from '../../agent/src/chat/testing/diarist-provider';
import { type Drover, newId } from '../../agent/src/client';
import { homeAt } from '../../agent/src/home';
import { switchTo } from '../../agent/src/upgrade/builds';
import { newSubscription } from '../../relay/src/notifications/testing/receiver';
import { freePort } from '../../scripts/testing/servers';
import { browserWith } from '../support/browser';
import { TestRepository } from '../support/git';
import type { TestMachine } from '../support/machine';
import { inRepo } from '../support/programs';
import { ask, writeFiles } from './set';

export const until = (read: () => unknown) => expect.poll(read, { timeout: 60_000 });

const ADAPTER = `import { settingsFromSchema } from '@drover/agent/sdk';
const schema = { type: 'object', additionalProperties: false, properties: { tone: { type: 'string' } } };
export default {
  manifest: {
    schema_version: 1, adapter_id: 'gateway', display_name: 'Gateway', plugin_api_version: '1.0',
    implementation_version: '1.0.0', description: 'Stands in.', capabilities: {}, configuration_schema: schema,
  },
  settings: settingsFromSchema(schema),
  preflight: () => ({ state: 'connected', installed: true, authentication: 'not_applicable' }),
  create: () => ({}),
};`;

/** A terminal agent that keeps a transcript, from which its usage is counted. */
function addDiarist(machine: TestMachine): void {
  const script = join(machine.dir, 'diarist.mjs');
  cpSync(DIARIST, script);
  mkdirSync(join(machine.dir, 'diary'));
  const usage = { at: '$.at', records: [{ where: "$.role == 'assistant'", output_tokens: '10' }] };
  writeDiarist(join(machine.home, 'providers/cli/diarist'), {
    binary: 'node',
    script,
    env: { HOME: join(machine.dir, 'diary') },
    history: { source: { ...DIARY_SOURCE, usage } },
  });
}

export async function equip(machine: TestMachine): Promise<void> {
  machine.addProvider(inRepo('e2e/fake-agent'));
  cpSync(inRepo('e2e/fake-acp-agent'), join(machine.home, 'providers/acp/fake-acp-agent'), {
    recursive: true,
  });
  addDiarist(machine);
  for (const type of ['fake-agent', 'fake-acp-agent', 'diarist'])
    await machine.json('provider', 'enable', type);
  await machine.addAdapter('gateway', ADAPTER);
  await machine.cli(['secret', 'set', 'team/key', '--adapter', 'gateway'], 'made-up value');
  new TestRepository(machine.workDir).write('README.md', 'A project.\n').commit();
}

export async function useSessions(drover: Drover, machine: TestMachine): Promise<void> {
  const { sessions, uploads, inspector } = drover.machine(machine.id);
  const get = (sessionId: string) => sessions.get.query({ sessionId });
  const start = async (sessionId: string, provider: string, more = {}) => {
    await sessions.start.mutate({ sessionId, provider, cwd: machine.workDir, ...more });
    await until(() => get(sessionId)).toMatchObject({ status: 'idle' });
  };
  const send = (sessionId: string, text: string, messageId = newId()) =>
    sessions.send.mutate({ sessionId, messageId, text });
  const settled = async (sessionId: string) => {
    await until(async () => (await get(sessionId)).messages.at(-1).state).toBe('delivered');
    await until(() => get(sessionId)).toMatchObject({ status: 'idle', turnEndedAt: expect.any(Number) });
  };
  const dialogOf = async (sessionId: string) => {
    await until(async () => (await get(sessionId)).dialog?.options.length).toBeGreaterThan(1);
    return (await get(sessionId)).dialog;
  };

  await start('terminal', 'fake-agent', { record: true, worktree: { branch: 'stored' } });
  await send('terminal', 'ask make');
  const { id: dialogId, options } = await dialogOf('terminal');
  await sessions.answer.mutate({
    sessionId: 'terminal',
    dialogId,
    optionId: options[0].id,
    answerId: newId(),
  });
  await send('terminal', 'ask make clean');
  await until(async () => (await get('terminal')).dialog?.excerpt).toContain('make clean');
  await send('terminal', 'never typed', 'unsent');
  await inspector.saveMoment.mutate({ sessionId: 'terminal', status: 'approval' });
  const upload = { sessionId: 'terminal', uploadId: 'notes' };
  await uploads.start.mutate({ ...upload, name: 'notes.md', size: 3 });
  await uploads.append.mutate({ ...upload, offset: 0, base64: 'YWJj' });

  await start('chat', 'fake-acp-agent');
  await send('chat', 'demo 0', 'first');
  await send('chat', 'usage input=100 output=20 cached=5 cost=0.25');
  await settled('chat');
  await sessions.markRead.mutate({ sessionId: 'chat', turnEndedAt: (await get('chat')).turnEndedAt });
  await drover.relay.driving.restrict.mutate({ machineId: machine.id, sessionId: 'chat', userIds: [] });

  // Only past thirty does a message move from the record to the receipts.
  await start('diary', 'diarist');
  await send('diary', 'hello');
  await settled('diary');
  await start('receipts', 'fake-acp-agent');
  for (let number = 1; number <= 31; number++) await send('receipts', 'stop end_turn', `m${number}`);
  await settled('receipts');

  for (const { id } of await sessions.list.query()) await sessions.stop.mutate({ sessionId: id });
  await sessions.archive.mutate({ sessionId: 'diary' });
  await until(async () => {
    await drover.machine(machine.id).providers.list.query();
    return existsSync(join(machine.home, 'verified.json'));
  }).toBe(true);
}

/** The editor is a blank page. Its provider goes afterwards, or opening the set would dial its port. */
export async function useEditor(drover: Drover, machine: TestMachine): Promise<void> {
  const port = await freePort();
  const manifest = { type: 'editor', name: 'Editor', category: 'ide', defaultScriptDir: 'scripts' };
  const messages = [
    { role: 'user', content: 'Rename it' },
    { role: 'assistant', content: 'Renamed.' },
  ];
  const reading = JSON.stringify({ id: 'first', status: 'idle', messages });
  const provider = join(machine.home, 'providers/ide/editor');
  writeFiles(provider, {
    'provider.v1.json': [JSON.stringify({ ...manifest, cdpPorts: [port] })],
    'scripts/scripts.js': [`module.exports = { readChat: () => '(${reading})' };`],
  });
  const browser = await chromium.launch(browserWith(`--remote-debugging-port=${port}`));
  try {
    await (await browser.newPage()).setContent('<title>project - Editor</title>');
    await machine.json('provider', 'enable', 'editor');
    const { sessions } = drover.machine(machine.id);
    await sessions.start.mutate({ sessionId: 'editor', provider: 'editor', cwd: machine.workDir });
    await until(() => sessions.get.query({ sessionId: 'editor' })).toMatchObject({ lastLine: 'Renamed.' });
    await sessions.stop.mutate({ sessionId: 'editor' });
  } finally {
    await browser.close();
  }
  await machine.json('config', 'unset', 'machineProviders.editor');
  rmSync(provider, { recursive: true });
}

/** An installation in `machine/package`, upgraded to a build that only says so. */
export async function useUpgrade(machine: TestMachine): Promise<void> {
  const installed = { launcher: join(machine.dir, 'package/bin/drover.js'), build: '00000000' };
  writeFiles(machine.dir, {
    'package/package.json': ['{"type":"module"}'],
    'package/bin/drover.js': readFileSync(inRepo('agent/bin/drover.js'), 'utf8').split('\n'),
    'package/dist/build-id': [installed.build],
    '.drover/agent/9.0.0+stored/dist/drover.js': ["console.log('upgraded');"],
  });
  await switchTo(homeAt(machine.home), installed, '9.0.0+stored');
}

export async function useRelay(drover: Drover, machine: TestMachine, relayUrl: string): Promise<void> {
  const { relay } = drover;
  const machineId = machine.id;
  await relay.machines.setLabels.mutate({ machineId, labels: ['linux'] });
  await relay.machines.setCap.mutate({ machineId, maxSessions: 8 });
  await relay.invitations.create.mutate({ role: 'member', email: 'member@example.com' });
  await relay.keys.create.mutate({ name: 'Reports', role: 'viewer' });
  const launch = { prompt: 'Review it', targets: [{ machineId, provider: 'fake-agent' }] };
  await relay.presets.save.mutate({ presetId: 'review', name: 'Review', launch });
  const configuration = {
    schema_version: 1,
    config_id: 'polite',
    adapter_id: 'gateway',
    display_name: 'Polite',
    settings: { tone: 'polite' },
  };
  await relay.configurations.save.mutate({ configuration });

  // The relay's own address, so that opening the set sends nothing elsewhere.
  const address = `${relayUrl}/nowhere`;
  await relay.notifications.addWebhook.mutate({ format: 'json', name: 'Hook', address });
  await relay.notifications.addDevice.mutate({
    name: 'Phone',
    subscription: newSubscription(address).subscription,
  });
  await relay.notifications.setPreferences.mutate({ excerpts: true });

  const repository = new TestRepository(join(machine.dir, 'team-providers')).provider('team-agent');
  repository.commit();
  await relay.sources.add.mutate({ url: repository.url, name: 'team' });
  const source = async () => (await ask(drover, machineId, { on: 'relay', path: 'sources.watch' }))[0];
  await until(source).toMatchObject({ review: { phase: 'ready' } });
  const { id: sourceId, review } = await source();
  await relay.sources.approve.mutate({ sourceId, commit: review.commit, digest: review.digest });
  await until(source).toMatchObject({ machines: [{ phase: 'live' }] });
}

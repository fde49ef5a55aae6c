import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newId } from '@drover/schemas/ids';
import { encodeFrame, Kind } from '@drover/schemas/terminal/frames';
import { createTRPCClient } from '@trpc/client';
import { expect, onTestFinished } from 'vitest';
import { startDaemon } from '../../daemon/daemon';
import { homeAt } from '../../home';
import { daemonSocket, dialLocally } from '../../local/sockets';
import { silentLog } from '../../log';
import { DIARY_SOURCE, writeDiarist } from './diarist-provider';
import { readAll, tempDir } from './files';

/** A daemon in this process, with real hosts, whose one provider runs diarist.mjs. It needs the built agent. */
export async function diaristMachine({ habit = '', takesId = false, source = {}, inManifest = false } = {}) {
  const [dir, diary] = [tempDir(), tempDir()];
  const home = homeAt(join(dir, 'home'));
  const history = { source: { ...DIARY_SOURCE, ...source } };
  const resume = {
    supported: true,
    newSessionArgs: takesId ? ['--new', '{{id}}'] : [],
    resumeSessionArgs: ['--resume', '{{id}}'],
    resumeArgs: ['--latest'],
  };
  writeDiarist(join(home.root, 'providers/cli/diarist'), {
    env: { HOME: diary, DIARY_HABIT: habit },
    history: inManifest ? undefined : history,
    manifest: { resume, nativeHistory: inManifest ? history : undefined },
  });
  const config = { providerSourceMode: 'no-upstream', machineProviders: { diarist: { enabled: true } } };
  writeFileSync(join(home.root, 'config.json'), JSON.stringify(config));

  async function boot() {
    const stopped = new AbortController();
    const stop = await startDaemon({ home, log: silentLog, onStopped: () => stopped.abort() });
    const peer = await dialLocally(daemonSocket(home));
    machine.client = createTRPCClient({ links: [peer.link()] });
    machine.peer = peer;
    machine.halt = () => {
      peer.close();
      stop();
      return once(stopped.signal, 'abort');
    };
  }

  const get = (sessionId) => machine.client.sessions.get.query({ sessionId });
  const idle = (sessionId) => expect.poll(async () => (await get(sessionId)).status).toBe('idle');
  const machine = {
    dir,
    diary,
    home,
    boot,
    get,
    idle,
    async start(cwd = dir) {
      const { id, pid } = await machine.client.sessions.start.mutate({
        sessionId: newId(),
        provider: 'diarist',
        cwd,
      });
      await idle(id);
      return { id, reply: `pid ${pid}` };
    },
    /** Resolves, once the turn has been seen to begin, to a function that lets it end. */
    async beginTurn({ id: sessionId }, text) {
      const { cwd, pid } = await get(sessionId);
      const hold = join(cwd, `${pid}.hold`);
      writeFileSync(hold, '');
      await machine.client.sessions.send.mutate({ sessionId, messageId: newId(), text });
      await expect.poll(async () => (await get(sessionId)).status).toBe('generating');
      return () => rmSync(hold);
    },
    /** Resolves once the turn is over. */
    async say(session, text) {
      const endTurn = await machine.beginTurn(session, text);
      endTurn();
      await idle(session.id);
    },
    type({ id: sessionId }, keys) {
      const channel = machine.peer.channels.open({ sessionId });
      channel.send(encodeFrame({ kind: Kind.input, data: Buffer.from(keys) }));
    },
    async texts({ id: sessionId }) {
      const entries = await readAll({
        page: (before) => machine.client.chat.page.query({ sessionId, before }),
      });
      return entries.map(({ text }) => text);
    },
    stop: ({ id: sessionId }) => machine.client.sessions.stop.mutate({ sessionId }),
    async resume({ id: sessionId }) {
      const { pid } = await machine.client.sessions.resume.mutate({ sessionId, resumeId: newId() });
      await idle(sessionId);
      return { id: sessionId, reply: `pid ${pid}` };
    },
  };
  await boot();
  onTestFinished(async () => {
    await Promise.all((await machine.client.sessions.list.query()).map(machine.stop));
    await machine.halt();
  });
  return machine;
}

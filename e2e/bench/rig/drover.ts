import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { connect, newId } from '../../../agent/src/client';
import { TestMachine } from '../../support/machine';
import { OWNER, TestRelay } from '../../support/relay';
import { sharedToken } from '../../support/sockets';
import { childrenOf } from './processes';
import { type Contender, SIZE } from './shell';

/** The built relay, and one machine on it that has `shell` enabled. */
export class Drover implements Contender {
  readonly name = 'Drover';
  readonly machine: TestMachine;

  constructor(
    dir: string,
    private readonly env: Record<string, string> = {},
    readonly relay = new TestRelay(join(dir, 'relay')),
  ) {
    this.machine = new TestMachine('bench', join(dir, 'machine'), { ...env, SHELL: '/bin/sh' });
  }

  async start(): Promise<void> {
    await this.relay.start(this.env);
    this.relay.apiKey = await this.relay.addUser(OWNER, 'owner');
    await this.connectMachine();
  }

  /** In place of `start`, for a relay that is running already. */
  async connectMachine(): Promise<void> {
    const { relay, machine } = this;
    // The host is detached, so it would outlive an interrupted run, with whatever floods in it.
    for (const signal of ['SIGINT', 'SIGTERM'])
      process.once(signal, () => this[Symbol.asyncDispose]().finally(() => process.exit(1)));
    mkdirSync(machine.home, { recursive: true, mode: 0o700 });
    machine.write('../.drover/config.json', '{"machineProviders": {"shell": {"enabled": true}}}');
    await machine.enrol(relay.url, await sharedToken(relay));
    await machine.startDaemon();
    await machine.daemon.printed(/Connected to/);
  }

  get url(): string {
    return this.relay.url;
  }

  /** The daemon, and whatever it has started: its host, if it has sessions. */
  agentPids(): number[] {
    const { pid } = this.machine.daemon.child;
    return [pid, ...childrenOf(pid)];
  }

  pids(): number[] {
    return [this.relay.process.child.pid, ...this.agentPids()];
  }

  /** A new socket of the owner's. */
  async dial(url = this.url) {
    const client = await connect({ url, apiKey: this.relay.apiKey });
    const { sessions, providers } = client.machine(this.machine.id);
    return {
      client,
      sessions,
      providers,
      start: async (provider = 'shell') => {
        const sessionId = newId();
        await sessions.start.mutate({ sessionId, provider, cwd: this.machine.workDir, size: SIZE });
        return sessionId;
      },
      /** Through the viewer that the dashboard has, which acknowledges what it is sent. */
      view: (sessionId: string, onData = (_data: Uint8Array, _isFresh: boolean) => {}) =>
        client.openTerminal({ machineId: this.machine.id, sessionId }, { onData }),
      [Symbol.dispose]: () => client.close(),
    };
  }

  async connect(url: string, show: (data: Buffer, isFresh: boolean) => void) {
    const { client, sessions, start, view } = await this.dial(url);
    const sessionId = await start();
    const { type } = await view(sessionId, show);
    return {
      type,
      async close() {
        await sessions.stop.mutate({ sessionId });
        client.close();
      },
    };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.machine.dispose();
    await this.relay.process?.kill();
  }
}

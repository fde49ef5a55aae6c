import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { reasonOf } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import { createTRPCClient } from '@trpc/client';
import { afterAll, beforeAll, vi } from 'vitest';
import { startDaemon } from '../../daemon/daemon';
import { homeAt } from '../../home';
import { daemonSocket, dialLocally } from '../../local/sockets';
import { silentLog } from '../../log';

const SPEC = {
  $schema: 'drover:cli/spec@1',
  id: 'cat',
  binary: 'sh',
  spawn_args: ['-c', 'pwd; exec cat'],
  send_message: { submit_key: '\r' },
  states: [{ id: 'idle', label: 'Ready', initial: true }],
  transitions: [],
};
const PROVIDER = {
  type: 'cat',
  name: 'Cat',
  category: 'cli',
  binary: 'sh',
  spawn: { command: 'sh' },
  resume: { supported: true, resumeArgs: ['again'] },
};

export const refusal = (call) => call.then(() => ({ code: 'none' }), reasonOf);

export function checkoutAt(dir) {
  const git = (...args) => execFileSync('git', args, { cwd: dir, encoding: 'utf8', stdio: 'pipe' }).trim();
  const write = (files, mode?) => {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      writeFileSync(join(dir, path), content, { mode });
    }
  };
  const commit = (files, message = 'Change') => {
    write(files);
    git('add', '--all');
    git('commit', '--quiet', '--message', message);
    return git('rev-parse', 'HEAD');
  };
  const hook = (name, body) => write({ [`.git/hooks/${name}`]: `#!/bin/sh\n${body}\n` }, 0o755);
  return { dir, git, write, commit, hook };
}

/** One daemon for a test file, with real hosts and a git configuration of its own. It needs the built agent. */
export function useGitMachine() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'drover-git-')));
  const { write } = checkoutAt(dir);
  let halt;

  async function boot() {
    const stopped = new AbortController();
    const stop = await startDaemon({ home: machine.home, log: silentLog, onStopped: () => stopped.abort() });
    const peer = await dialLocally(daemonSocket(machine.home));
    machine.client = createTRPCClient({ links: [peer.link()] });
    halt = async () => {
      stop();
      peer.close();
      await once(stopped.signal, 'abort');
    };
  }

  const machine = {
    dir,
    home: homeAt(join(dir, 'home')),
    client: undefined,
    restart: () => halt().then(boot),
    setPolicy(policy = {}) {
      const config = {
        providerSourceMode: 'no-upstream',
        machineProviders: { cat: { enabled: true } },
        policy,
      };
      write({ 'home/config.json': JSON.stringify(config) });
    },
    setIdentity: (known = true) =>
      write({ gitconfig: known ? '[user]\nname = Owner\nemail = owner@example.com\n' : '' }),
    /** With `files`, they are its first commit. */
    repository(files?) {
      const checkout = checkoutAt(join(dir, newId(), 'shop'));
      mkdirSync(checkout.dir, { recursive: true });
      checkout.git('init', '--quiet', '--initial-branch=main');
      if (files) checkout.commit(files, 'First');
      return checkout;
    },
    async start(cwd, more = {}) {
      const session = await machine.client.sessions.start.mutate({
        sessionId: newId(),
        provider: 'cat',
        cwd,
        ...more,
      });
      return { ...checkoutAt(session.cwd), ref: { sessionId: session.id } };
    },
  };

  beforeAll(async () => {
    vi.stubEnv('GIT_CONFIG_NOSYSTEM', '1');
    vi.stubEnv('GIT_CONFIG_GLOBAL', join(dir, 'gitconfig'));
    vi.stubEnv('no_proxy', '127.0.0.1');
    for (const role of ['AUTHOR', 'COMMITTER'])
      for (const part of ['NAME', 'EMAIL']) vi.stubEnv(`GIT_${role}_${part}`, undefined);
    write({
      'home/providers/cli/cat/spec.json': JSON.stringify(SPEC),
      'home/providers/cli/cat/provider.v1.json': JSON.stringify(PROVIDER),
    });
    machine.setPolicy();
    machine.setIdentity();
    await boot();
  });
  afterAll(async () => {
    const { sessions } = machine.client;
    await Promise.all((await sessions.list.query()).map(({ id }) => sessions.stop.mutate({ sessionId: id })));
    await halt();
    vi.unstubAllEnvs();
    rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
  });
  return machine;
}

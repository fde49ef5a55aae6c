/** Real servers for tests, each in a temporary folder and on a free loopback port that it keeps across restarts. */
import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { findOnPath, findPostgres } from './programs';

const START_TIMEOUT_MS = 90_000;
const KEPT_OUTPUT = 64 * 1024;

/** Below the range that the kernel hands out, so that nothing takes it while its server is down. */
export async function freePort(): Promise<number> {
  for (;;) {
    const server = createServer().listen(20_000 + Math.floor(Math.random() * 12_000), '127.0.0.1');
    if (await once(server, 'listening').catch(() => false)) {
      const { port } = server.address() as AddressInfo;
      await once(server.close(), 'close');
      return port;
    }
  }
}

interface Launch {
  command: string;
  args: string[];
  /** What it prints once it takes connections. */
  ready: RegExp;
  user?: { uid: number; gid: number };
}

abstract class TestServer {
  /** The end of what it has printed since it last started. */
  output = '';
  child: ChildProcess | undefined;
  readonly dir = mkdtempSync(join(tmpdir(), 'drover-server-'));
  readonly port: number;
  #closed: Promise<unknown> = Promise.resolve();

  constructor(port: number) {
    this.port = port;
  }

  protected abstract launch(): Launch;
  protected abstract signalTo(how: 'stop' | 'crash'): NodeJS.Signals;

  async start(): Promise<void> {
    const { command, args, ready, user } = this.launch();
    const child = spawn(command, args, {
      ...user,
      cwd: this.dir,
      env: {},
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const abandon = () => child.kill(this.signalTo('crash'));
    process.once('exit', abandon);
    this.child = child;
    this.output = '';
    this.#closed = once(child, 'close').finally(() => process.off('exit', abandon));
    child.stderr.setEncoding('utf8').on('data', (text) => {
      this.output = (this.output + text).slice(-KEPT_OUTPUT);
    });
    for (const deadline = Date.now() + START_TIMEOUT_MS; !ready.test(this.output); await sleep(10)) {
      if (child.exitCode !== null || Date.now() > deadline) {
        throw new Error(`${command} did not start:\n${this.output}`);
      }
    }
  }

  /** `crash` gives it no chance to tidy up. Either may be called when it is not running. */
  async stop(how: 'stop' | 'crash' = 'stop'): Promise<void> {
    this.child?.kill(this.signalTo(how));
    await this.#closed;
  }

  async restart(how: 'stop' | 'crash' = 'stop'): Promise<void> {
    await this.stop(how);
    await this.start();
  }

  async dispose(): Promise<void> {
    await this.stop('crash');
    rmSync(this.dir, { recursive: true, force: true });
  }
}

export class TestNats extends TestServer {
  static async start(): Promise<TestNats> {
    const nats = new TestNats(await freePort());
    await nats.start();
    return nats;
  }

  get url(): string {
    return `nats://127.0.0.1:${this.port}`;
  }

  protected launch(): Launch {
    const args = ['--addr', '127.0.0.1', '--port', `${this.port}`];
    return { command: findOnPath('nats-server') ?? 'nats-server', args, ready: /Server is ready/ };
  }

  protected signalTo(how: 'stop' | 'crash') {
    return how === 'stop' ? 'SIGINT' : 'SIGKILL';
  }
}

const postgresProgram = (name: string) => join(findPostgres() ?? '', name);

/** PostgreSQL refuses to run as root. */
function unprivileged(): Launch['user'] {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** Resolves to the rows, one a line, with `|` between columns. */
export async function psql(url: string, sql: string): Promise<string> {
  const args = ['--no-psqlrc', '--quiet', '--no-align', '--tuples-only', '--command', sql, url];
  return (await promisify(execFile)(postgresProgram('psql'), args)).stdout.trim();
}

/** Makes another database on the server of `url`, a copy of the one that `url` names, and resolves to its URL. */
export async function copyDatabase(url: string): Promise<string> {
  const name = `test_${randomBytes(6).toString('hex')}`;
  const template = new URL(url).pathname.slice(1);
  await psql(new URL('/postgres', url).href, `CREATE DATABASE ${name} TEMPLATE ${template}`);
  return new URL(`/${name}`, url).href;
}

export class TestPostgres extends TestServer {
  readonly #user = unprivileged();

  static async start(): Promise<TestPostgres> {
    const postgres = new TestPostgres(await freePort());
    const user = postgres.#user;
    if (user) chownSync(postgres.dir, user.uid, user.gid);
    const args = [
      '-D',
      'data',
      '-U',
      'drover',
      '--auth=trust',
      '--encoding=UTF8',
      '--locale=C.UTF-8',
      '--no-sync',
    ];
    await promisify(execFile)(postgresProgram('initdb'), args, { ...user, cwd: postgres.dir, env: {} });
    await postgres.start();
    return postgres;
  }

  /** Resolves to the URL of a new, empty database. */
  newDatabase(): Promise<string> {
    return copyDatabase(`postgresql://drover@127.0.0.1:${this.port}/template0`);
  }

  protected launch(): Launch {
    const settings = {
      listen_addresses: '127.0.0.1',
      port: this.port,
      unix_socket_directories: '',
      // Commits still reach the kernel, so they survive a crash of the server.
      fsync: 'off',
      shared_buffers: '32MB',
      // Not UTC, so that code which assumes it fails.
      timezone: 'Asia/Kathmandu',
    };
    return {
      command: postgresProgram('postgres'),
      args: ['-D', 'data', ...Object.entries(settings).map(([name, value]) => `--${name}=${value}`)],
      ready: /ready to accept connections/,
      user: this.#user,
    };
  }

  /** On SIGQUIT every one of its processes ends at once, and the next start recovers from the log. */
  protected signalTo(how: 'stop' | 'crash') {
    return how === 'stop' ? 'SIGINT' : 'SIGQUIT';
  }
}

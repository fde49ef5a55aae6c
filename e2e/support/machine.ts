import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { basename, delimiter, join } from 'node:path';
import { WebSocket } from 'ws';
import { privateSocketDir } from '../../schemas/src/wire/local-socket';
import { DROVER, inRepo, parsed, type Result, Running, run } from './programs';
import { callOnce } from './sockets';

/** The built agent, with a home, a working folder and a PATH of its own. */
export class TestMachine {
  id = '';
  daemon: Running;
  readonly home: string;
  readonly workDir: string;
  readonly env: Record<string, string>;

  constructor(
    readonly name: string,
    readonly dir: string,
    env: Record<string, string> = {},
  ) {
    this.home = join(dir, '.drover');
    this.workDir = join(dir, 'project');
    const bin = join(dir, 'bin');
    for (const folder of [this.workDir, bin]) mkdirSync(folder, { recursive: true });
    const script = `#!/bin/sh\nexec "${process.execPath}" "${inRepo('e2e/fake-agent/agent.mjs')}" "$@"\n`;
    writeFileSync(join(bin, 'fake-agent'), script, { mode: 0o755 });
    const PATH = [bin, env.PATH ?? process.env.PATH].join(delimiter);
    this.env = { HOME: dir, SHELL: '/bin/bash', ...env, PATH, DROVER_HOME: this.home };
  }

  cli(args: string[], input?: string): Promise<Result> {
    return run(DROVER, args, { env: this.env, cwd: this.workDir, input });
  }

  /** Runs a command with --json, and fails if it does. */
  async json(...args: string[]) {
    return parsed(await this.cli([...args, '--json']));
  }

  /** Asks the daemon directly, which is for polling: a command starts a process each time. */
  async query(path: string, input: object) {
    const socketFile = join(privateSocketDir(this.home), 'daemon.sock');
    const socket = new WebSocket('ws://local', { createConnection: () => connect(socketFile) });
    await once(socket, 'open');
    return callOnce(socket, 'query', path, input);
  }

  async enrol(url: string, token: string): Promise<void> {
    this.id = (await this.json('connect', url, '--token', token, '--name', this.name)).machineId;
  }

  async startDaemon(): Promise<void> {
    this.daemon = new Running(DROVER, ['daemon', 'run'], { env: this.env });
    await this.daemon.printed(/Daemon ready/);
  }

  /** Drops a provider's folder into the user's providers. */
  addProvider(folder: string): void {
    cpSync(folder, join(this.home, 'providers/cli', basename(folder)), { recursive: true });
  }

  async addAcpAgent(): Promise<void> {
    this.addProvider(inRepo('e2e/fake-acp-agent'));
    await this.json('provider', 'enable', 'fake-acp-agent');
  }

  /** Installs and enables an adapter that is one file, from a package that it writes in `parent`. */
  async addAdapter(id: string, source: string, parent = this.dir): Promise<void> {
    const dir = join(parent, id);
    const manifest = {
      name: id,
      version: '1.0.0',
      type: 'module',
      drover: { adapters: { [id]: './index.js' } },
    };
    mkdirSync(dir, { recursive: true });
    writeFileSync(join(dir, 'package.json'), JSON.stringify(manifest));
    writeFileSync(join(dir, 'index.js'), source);
    await this.json('adapter', 'add', dir);
    await this.json('provider', 'enable', id);
  }

  /** Resolves once it is idle. */
  async startSession(type = 'fake-agent', ...flags: string[]) {
    const { id } = await this.json('session', 'start', type, ...flags);
    return this.waitFor(id, 'idle');
  }

  waitFor(sessionId: string, status: string) {
    return this.json('session', 'wait', sessionId, '--status', status, '--timeout', '60');
  }

  async screen(sessionId: string): Promise<string> {
    return (await this.query('sessions.screen', { sessionId })).text;
  }

  /** The screen that the session would be left with if its host died now. */
  savedScreen(sessionId: string): string {
    return JSON.parse(this.read(`../.drover/sessions/${sessionId}/screen.json`) || '{"text":""}').text;
  }

  write(name: string, text = ''): void {
    writeFileSync(join(this.workDir, name), text);
  }

  /** A file in the working folder, which is empty if it is not there. */
  read(name: string): string {
    const file = join(this.workDir, name);
    return existsSync(file) ? readFileSync(file, 'utf8') : '';
  }

  lines(name: string): string[] {
    return this.read(name).split('\n').slice(0, -1);
  }

  /** Every message that the fake agent was given. */
  received(): string[] {
    return this.lines('received.jsonl').map((line) => JSON.parse(line));
  }

  async dispose(): Promise<void> {
    await this.cli(['daemon', 'stop', '--sessions']);
    await this.daemon?.kill();
  }
}

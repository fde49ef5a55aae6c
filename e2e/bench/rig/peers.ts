/** ttyd and wetty on loopback, each with a client that speaks as its own page does. */
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { inRoot, run } from '../../../scripts/commands';
import { installFromConda } from '../../../scripts/test-tools';
import { freePort } from '../../../scripts/testing/servers';
import { Running } from '../../support/programs';
import { type Contender, SIZE } from './shell';

const WETTY_VERSION = '3.2.0';
/** Its page acknowledges this many characters at a time. */
const WETTY_ACK = 2 ** 18;

async function serve(command: string, args: (port: string) => string[], ready: RegExp) {
  const port = await freePort();
  const env = { PATH: process.env.PATH, NODE_ENV: 'production' };
  const server = new Running(command, args(`${port}`), { env });
  process.prependListener('exit', () => server.child.kill());
  await server.printed(ready);
  return {
    url: `http://127.0.0.1:${port}`,
    pids: () => [server.child.pid],
    [Symbol.asyncDispose]: () => server.kill(),
  };
}

export async function startTtyd(): Promise<Contender> {
  const program = join(await installFromConda('ttyd', '1.7.7'), 'ttyd');
  const args = (port: string) => ['--interface', '127.0.0.1', '--port', port, '--writable', '/bin/sh'];
  return {
    name: 'ttyd',
    ...(await serve(program, args, /Listening on port/)),
    async connect(url, show) {
      const socket = new WebSocket(`${url}/ws`, 'tty', { perMessageDeflate: false });
      socket.on('message', (data: Buffer) => data[0] === 0x30 && show(data.subarray(1)));
      await once(socket, 'open');
      socket.send(JSON.stringify({ columns: SIZE.cols, rows: SIZE.rows }));
      return { type: (keys) => socket.send(Buffer.from(`0${keys}`)), close: () => socket.terminate() };
    },
  };
}

async function installWetty(): Promise<string> {
  const cwd = inRoot('.cache', `wetty-${WETTY_VERSION}`);
  if (!existsSync(join(cwd, 'package-lock.json'))) {
    mkdirSync(cwd, { recursive: true });
    // Drover's node-pty, which needs no install script.
    const manifest = { dependencies: { wetty: WETTY_VERSION }, overrides: { 'node-pty': '1.2.0-beta.19' } };
    writeFileSync(join(cwd, 'package.json'), JSON.stringify(manifest));
    await run('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund', '--no-update-notifier'], {
      cwd,
    });
  }
  return join(cwd, 'node_modules/wetty/build/main.js');
}

export async function startWetty(): Promise<Contender> {
  if (process.getuid() !== 0) throw new Error('Run this as root. For anyone else, wetty goes through ssh.');
  const script = await installWetty();
  const args = (port: string) => [script, '--host', '127.0.0.1', '--port', port, '--command', '/bin/sh'];
  return {
    name: 'wetty',
    ...(await serve(process.execPath, args, /Server started/)),
    async connect(url, show) {
      const socket = new WebSocket(`${url}/socket.io/?EIO=4&transport=websocket`, {
        perMessageDeflate: false,
      });
      // Socket.IO: 0 is the greeting, 2 a ping, 40 joins, and 42 carries an event.
      const emit = (...event: unknown[]) => socket.send(`42${JSON.stringify(event)}`);
      let unacknowledged = 0;
      socket.on('message', (message) => {
        const text = message.toString();
        if (text[0] === '0') socket.send('40');
        if (text === '2') socket.send('3');
        const [name, data] = text.startsWith('42') ? JSON.parse(text.slice(2)) : [];
        if (name === 'login') emit('resize', SIZE);
        if (name !== 'data') return;
        show(Buffer.from(data));
        for (unacknowledged += data.length; unacknowledged >= WETTY_ACK; unacknowledged -= WETTY_ACK)
          emit('commit', WETTY_ACK);
      });
      await once(socket, 'open');
      return { type: (keys) => emit('input', keys), close: () => socket.terminate() };
    },
  };
}

import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import type { TestMachine } from './machine';
import { inRepo, parsed, run } from './programs';

export const OLD_BUILD = '00000000';

/** Unpacks the relay's package as an earlier build of it, with stand-ins for the service managers. */
export async function installOldAgent(machine: TestMachine) {
  await run('tar', ['-xzf', inRepo('relay/dist/drover-agent.tgz'), '-C', machine.dir]);
  const root = join(machine.dir, 'package');
  writeFileSync(join(root, 'dist/build-id'), OLD_BUILD);
  appendFileSync(join(root, 'dist/host.js'), '\n// An earlier build.\n');
  for (const name of ['systemctl', 'loginctl', 'launchctl']) {
    const script = `#!/bin/sh\nexec "${process.execPath}" "${inRepo('e2e/support/service-manager.mjs')}" ${name} "$@"\n`;
    writeFileSync(join(machine.dir, 'bin', name), script, { mode: 0o755 });
  }
  const cli = (args: string[], env = {}) =>
    run(join(root, 'bin/drover.js'), args, { env: { ...machine.env, ...env } });
  return {
    root,
    cli,
    json: async (...args: string[]) => parsed(await cli([...args, '--json'])),
    failure: async (...args: string[]) => JSON.parse((await cli([...args, '--json'])).stdout).error,
    manager: () => JSON.parse(readFileSync(join(machine.dir, 'manager.json'), 'utf8')),
  };
}

/** A package whose whole program is `script`. */
export async function packageOf(dir: string, version: string, script: string) {
  mkdirSync(join(dir, 'package/dist'), { recursive: true });
  writeFileSync(join(dir, 'package/dist/drover.js'), script);
  await run('tar', ['-czf', 'agent.tgz', 'package'], { cwd: dir });
  const tarball = readFileSync(join(dir, 'agent.tgz'));
  return { tarball, info: { version, sha256: createHash('sha256').update(tarball).digest('hex') } };
}

/** Stands before a relay, and can offer another package in its name, or fail to pass sockets. */
export async function frontOf(relayUrl: string) {
  const forward = (incoming, response) => {
    const { method, headers, url } = incoming;
    const { info, tarball } = front.offer ?? {};
    if (info && url === '/api/agent-package') return response.end(JSON.stringify(info));
    if (tarball && url.endsWith('.tgz')) return response.end(tarball);
    const outgoing = request(relayUrl + url, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(outgoing.on('error', () => response.destroy()));
  };
  const server = createServer(forward).on('upgrade', ({ url, headers }, socket) => {
    socket.on('error', () => {});
    if (!front.passesSockets) return socket.end('HTTP/1.1 404 Not Found\r\n\r\n');
    const relay = connect(Number(new URL(relayUrl).port), '127.0.0.1').on('error', () => socket.destroy());
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    relay.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    socket.pipe(relay).pipe(socket);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const front = {
    url: `http://127.0.0.1:${server.address().port}`,
    offer: undefined,
    passesSockets: true,
    close: () => server.close().closeAllConnections(),
  };
  return front;
}

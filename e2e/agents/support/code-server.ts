import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { WebSocket } from 'ws';
import { freePort } from '../../../scripts/testing/servers';
import { browserWith } from '../../support/browser';
import type { TestMachine } from '../../support/machine';
import { inRepo, Running } from '../../support/programs';
import { assertOffline } from './offline';

const SETTINGS = {
  'telemetry.telemetryLevel': 'off',
  'extensions.autoCheckUpdates': false,
  'workbench.enableExperiments': false,
  'workbench.startupEditor': 'none',
  // These only spare the processor.
  'workbench.reduceMotion': 'on',
  'editor.cursorBlinking': 'solid',
  'git.enabled': false,
};

/** Its own Node, since its extensions do not start on an older one. */
function codeServerCommand(): string[] {
  const bin = process.env.DROVER_TEST_CODE_SERVER;
  if (!bin)
    throw new Error('DROVER_TEST_CODE_SERVER must name its bin folder, as "npm run test:agents" has it.');
  return [join(bin, 'node'), join(dirname(bin), 'share/code-server/out/node/entry.js')];
}

/** Real VS Code with the example extension, on a free port. */
export async function startCodeServer(dir: string) {
  assertOffline();
  cpSync(inRepo('examples/editor-extensions/parrot'), join(dir, 'extensions/parrot'), {
    recursive: true,
  });
  mkdirSync(join(dir, 'data/User'), { recursive: true });
  writeFileSync(join(dir, 'data/User/settings.json'), JSON.stringify(SETTINGS));
  const [node, entry] = codeServerCommand();
  const flags = [
    '--auth none --bind-addr 127.0.0.1:0 --user-data-dir data --extensions-dir extensions',
    '--disable-telemetry --disable-update-check --disable-workspace-trust',
  ].flatMap((line) => line.split(' '));
  const env = { HOME: dir, PATH: `${dirname(node)}:/usr/bin:/bin`, EXTENSIONS_GALLERY: '{}' };
  const server = new Running(node, [entry, ...flags], { env, cwd: dir, detached: true });
  const [, url] = await server.printed(/HTTP server listening on (\S+)/);
  return { url, stop: () => process.kill(-server.child.pid, 'SIGKILL') };
}

/** Gives a machine both example providers, changed only in their debugging port, and the programs that they run. */
export async function addEditorProviders(machine: TestMachine): Promise<number> {
  const port = await freePort();
  const { executablePath = 'chromium', args } = browserWith('--disable-gpu');
  const sandbox = process.getuid() === 0 ? ['--no-sandbox'] : [];
  const chromium = [executablePath, '--headless', '--window-size=1280,800', ...args, ...sandbox];
  for (const [name, command] of Object.entries({ chromium, 'code-server': codeServerCommand() })) {
    const words = command.map((word) => `'${word}'`).join(' ');
    writeFileSync(join(machine.dir, 'bin', name), `#!/bin/sh\nexec ${words} "$@"\n`, { mode: 0o755 });
  }
  const providers = join(machine.home, 'providers');
  for (const folder of ['ide/code-server', 'extension/parrot'])
    cpSync(inRepo(`examples/providers/${folder}`), join(providers, folder), { recursive: true });
  const manifest = join(providers, 'ide/code-server/provider.v1.json');
  writeFileSync(
    manifest,
    JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), cdpPorts: [port] }),
  );
  return port;
}

/** As a person does with F5. */
export async function reloadWindow(port: number): Promise<void> {
  const targets = await (await fetch(`http://127.0.0.1:${port}/json`)).json();
  const socket = new WebSocket(targets.find(({ type }) => type === 'page').webSocketDebuggerUrl);
  await once(socket, 'open');
  socket.send(JSON.stringify({ id: 1, method: 'Page.reload' }));
  await once(socket, 'message');
  socket.close();
}

import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { parsed, Running, run } from '../support/programs';
import { QUICK_START } from '../support/relay';

/** From scripts/test-install.ts: the folder of each major version of Node, and what npm is to install. */
const { nodes, relayPackage } = JSON.parse(process.env.DROVER_TEST_INSTALL ?? '{"nodes": {}}');
const isFromGit = relayPackage?.startsWith('git+');

/** An install script fails with these on its PATH, if it compiles. */
const COMPILERS = ['cc', 'c++', 'gcc', 'g++', 'clang', 'make', 'python3'];

test.describe.configure({ mode: 'parallel', timeout: isFromGit ? 1_800_000 : 300_000 });

for (const [major, nodeFolder] of Object.entries<string>(nodes)) {
  test(`on Node ${major}, both programs install and run outside the checkout`, async () => {
    const dir = realpathSync(mkdtempSync(join(tmpdir(), 'drover-')));
    const [prefix, tools] = [join(dir, 'a prefix'), join(dir, 'tools')];
    mkdirSync(tools);
    for (const name of ['node', 'npm', 'npx']) symlinkSync(join(nodeFolder, name), join(tools, name));
    for (const name of COMPILERS) writeFileSync(join(tools, name), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
    const PATH = [join(prefix, 'bin'), tools, '/usr/bin', '/bin'].join(delimiter);
    const options = { cwd: dir, env: { PATH, HOME: dir, SHELL: '/bin/sh' } };
    const json = async (program, ...args) => parsed(await run(program, [...args, '--json'], options));

    // npm keeps this user's cache and registry, and nothing of the "npm run" around it.
    const own = Object.entries(process.env).filter(
      ([name]) => !/^npm_(?!config_(registry|cache)$)/.test(name),
    );
    async function install(...args) {
      const flags = ['-g', '--prefix', prefix, '--prefer-offline', '--no-audit', '--no-update-notifier'];
      const env = { ...Object.fromEntries(own), PATH };
      const npm = new Running('npm', ['install', ...flags, ...args], { cwd: dir, env });
      await expect.poll(() => npm.hasExited, { timeout: 0, intervals: [50] }).toBe(true);
      expect(npm.child.exitCode, npm.output).toBe(0);
    }

    let relay: Running | undefined;
    try {
      await install(isFromGit ? '--install-links' : '--ignore-scripts', relayPackage);
      relay = new Running(
        'node',
        [...QUICK_START, join(prefix, 'bin/drover-relay'), 'serve', '--port', '0'],
        options,
      );
      const [, url] = await relay.printed(/listening on (\S+)/);
      const [, script] = /src="\.?(\/[^"]+\.js)"/.exec(await (await fetch(url)).text());
      expect((await fetch(url + script)).headers.get('content-type')).toContain('javascript');

      if (!isFromGit) {
        await install(`${url}/drover-agent.tgz`);
        const agent = join(prefix, 'lib/node_modules/@drover/agent');
        const fields = Object.keys(JSON.parse(readFileSync(join(agent, 'package.json'), 'utf8')));
        expect(fields.filter((field) => /dependencies|scripts|gyp/i.test(field))).toEqual([]);
        expect(readdirSync(agent).sort()).toEqual(['bin', 'dist', 'package.json', 'providers']);
        const bundled = readFileSync(join(agent, 'dist/THIRD-PARTY-LICENSES.txt'), 'utf8');
        expect(bundled).toMatch(/^node-pty \d/m);
        expect(bundled).not.toMatch(/^(next|react\S*|@?prisma\S*|@electric-sql\S*|pg|better-auth) \d/m);
      }

      await json('drover', 'connect', url, '--token', (await json('drover-relay', 'token', 'add')).token);
      await json('drover', 'provider', 'enable', 'shell');
      const { pid } = await json('drover', 'daemon', 'start');
      expect(realpathSync(`/proc/${pid}/exe`)).toBe(realpathSync(join(nodeFolder, 'node')));
      await json('drover', 'session', 'start', 'shell', '--prompt', 'echo $((6 * 7)) > answer');
      await expect(() => expect(readFileSync(join(dir, 'answer'), 'utf8')).toBe('42\n')).toPass({
        timeout: 60_000,
      });

      const { checks } = await json('drover', 'doctor', 'relay', 'version', 'path', 'pty');
      expect(checks).toMatchObject([
        { status: 'ok', message: expect.stringContaining('Connected') },
        { status: 'ok', message: expect.stringMatching(`on Node ${major}\\..*the same as`) },
        { status: 'ok' },
        { status: 'ok' },
      ]);
    } finally {
      await run('drover', ['daemon', 'stop', '--sessions'], options);
      await relay?.kill();
      rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
    }
  });
}

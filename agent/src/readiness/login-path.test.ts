import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { refusal, script, write } from '../providers/testing/machine';
import { askShellForPath, mergePaths } from './login-path';
import { toolMachine } from './testing/tool';

/** As nvm leaves a home: set up only in interactive shells, with tools that need its own `node`. */
function installNvm(dir, version) {
  const bin = join(dir, '.nvm', version, 'bin');
  script(join(bin, 'fake-node'), `echo ${version}`);
  write(script(join(bin, 'tool'), ''), '#!/usr/bin/env fake-node\n');
  write(join(dir, '.bash_profile'), 'echo Welcome back; . ~/.bashrc');
  write(join(dir, '.bashrc'), `case $- in *i*) ;; *) return;; esac\nexport PATH="${bin}:$PATH"`);
  return bin;
}

test("under a service manager's PATH, detection and launch both follow the login shell's", async () => {
  const machine = toolMachine();
  vi.stubEnv('PATH', '/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin');
  vi.stubEnv('SHELL', '/bin/bash');
  const first = installNvm(machine.dir, '20.1.0');
  const { local, launch, info } = await machine.open();
  expect(info('tool').installed).toBe(true);
  expect((await launch()).command).toBe(join(first, 'tool'));

  const second = installNvm(machine.dir, '22.2.0');
  const { version, lookup } = await local.detect_provider({ type: 'tool' });
  const { command, args, env } = await launch();
  expect([command, env.PATH]).toEqual([join(second, 'tool'), lookup.path]);
  expect([version, execFileSync(command, args, { env, encoding: 'utf8' })]).toEqual(['22.2.0', '22.2.0\n']);
});

test('a folder that an installer adds to the profile is found by checking again, and outlasts a broken profile', async () => {
  const machine = toolMachine();
  const { detect, launch } = await machine.open();
  machine.install({}, join(machine.dir, '.tool/bin/tool'));
  expect(await refusal(launch())).toMatch(/^EXECUTABLE_NOT_FOUND/);
  write(join(machine.dir, '.profile'), 'PATH="$HOME/.tool/bin:$PATH"');
  expect((await detect()).version).toBe('1.2.3');

  vi.stubEnv('SHELL', '/usr/sbin/nologin');
  expect((await detect()).version).toBe('1.2.3');
  expect(machine.lines).toContainEqual(expect.stringContaining('so its last answer is used'));
});

test('a profile that hangs in an interactive shell is read without one', async () => {
  const { dir } = toolMachine();
  write(join(dir, '.profile'), 'case $- in *i*) sleep 600;; esac; PATH=/opt/mine:/bin');
  const attempts = [
    { flags: ['-i', '-l', '-c'], timeoutMs: 200 },
    { flags: ['-l', '-c'], timeoutMs: 30_000 },
  ];
  expect(await askShellForPath('/bin/sh', attempts)).toBe('/opt/mine:/bin');
});

test.each([
  ['/usr/bin:/bin', '/nvm:/usr/bin', '/nvm:/usr/bin:/bin'],
  ['/mine:/usr/bin:/late', '/nvm:/usr/bin:/mine', '/mine:/nvm:/usr/bin:/late'],
  ['.:/usr/bin', ':node_modules/.bin:/with space', '/with space:/usr/bin'],
  ['/usr/bin', '', '/usr/bin'],
])("the daemon's %j and the login shell's %j make %j", (own, login, merged) =>
  expect(mergePaths(own, login)).toBe(merged),
);

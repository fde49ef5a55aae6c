import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { homeAt } from '../home';
import { launchdService } from './launchd';
import { systemdService } from './systemd';

const AWKWARD = `/a b/"c" 'd' \\e %h $F <g>&; é😀`;
const launch = {
  argv: ['/usr/bin/env', 'node', AWKWARD, 'daemon', 'run'],
  env: { PATH: AWKWARD, NO_PROXY: 'a\r\nKillMode=mixed\\' },
};
const home = homeAt('/srv/drover');
const analyze = which.sync('systemd-analyze', { nothrow: true });

test.runIf(analyze)('systemd reads the unit as it was meant, and finds no fault in it', () => {
  const dir = mkdtempSync(join(tmpdir(), 'drover-unit-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const { name, render } = systemdService(home);
  writeFileSync(join(dir, name), render(launch));
  const verify = (SYSTEMD_LOG_LEVEL) =>
    spawnSync(analyze, ['--user', 'verify', join(dir, name)], {
      env: { HOME: dir, XDG_RUNTIME_DIR: dir, SYSTEMD_LOG_LEVEL },
      encoding: 'utf8',
    });
  const { status, stderr } = verify('info');
  expect([status, stderr.split('\n').filter((line) => line.includes(name))]).toEqual([0, []]);

  const { stdout: understood } = verify('debug');
  for (const line of ['KillMode: process', 'Restart: on-failure', 'OOMPolicy: continue'])
    expect(understood).toContain(`\t${line}\n`);
  for (const [name, value] of Object.entries(launch.env))
    expect(understood).toContain(`Environment: ${name}=${value}\n`);
  // It is quoted for a shell, and `$$` becomes `$` only as the command starts.
  const [, line] = /Command Line: (.*)/.exec(understood);
  const words = execFileSync('sh', ['-c', `printf '%s\\n' ${line}`], { encoding: 'utf8' });
  expect(words.trimEnd().split('\n')).toEqual(launch.argv.map((word) => word.replace('$', '$$$$')));
});

test('a property list parser reads the launchd agent as it was meant', () => {
  const { name, render } = launchdService(home);
  const read = 'import json, plistlib, sys; print(json.dumps(plistlib.loads(sys.stdin.buffer.read())))';
  expect(JSON.parse(execFileSync('python3', ['-c', read], { input: render(launch) }))).toEqual({
    Label: name,
    ProgramArguments: launch.argv,
    EnvironmentVariables: launch.env,
    RunAtLoad: true,
    KeepAlive: { SuccessfulExit: false },
    AbandonProcessGroup: true,
    ProcessType: 'Interactive',
  });
  expect(() => render({ argv: ['\x1b'], env: {} })).toThrow('control character');
});

test('each home has a service of its own', () => {
  const names = [join(homedir(), '.drover'), '/srv/a', '/srv/b'].map(
    (root) => systemdService(homeAt(root)).name,
  );
  expect([names[0], new Set(names).size]).toEqual(['drover.service', 3]);
});

import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { faultsOf } from '../support/accessibility';
import { expect, test } from '../support/fixtures';
import { frontOf, installOldAgent, OLD_BUILD, packageOf } from '../support/installed-agent';
import { inRepo, isAlive, parentOf } from '../support/programs';
import { sharedToken } from '../support/sockets';

const served = () => JSON.parse(readFileSync(inRepo('relay/dist/drover-agent.json'), 'utf8')).version;
const commandOf = (pid: number) => readFileSync(`/proc/${pid}/cmdline`, 'utf8');

function enable(machine, machineProviders) {
  mkdirSync(machine.home, { recursive: true, mode: 0o700 });
  writeFileSync(join(machine.home, 'config.json'), JSON.stringify({ machineProviders }));
}

test('a session outlasts a service, failed upgrades and a good one, which ends the "outdated" mark', async ({
  addMachine,
  relay,
  page,
  folder,
}) => {
  const machine = await addMachine({ ready: false, name: 'old agent' });
  const agent = await installOldAgent(machine);
  const front = await frontOf(relay.url);
  const builds = () => readdirSync(join(machine.home, 'agent')).sort();
  enable(machine, { shell: { enabled: true } });
  await agent.json('connect', front.url, '--token', await sharedToken(relay), '--name', machine.name);
  const first = await agent.json('daemon', 'start');
  expect(first.version).toContain(`+${OLD_BUILD}`);
  const session = await agent.json('session', 'start', 'shell');

  const service = await agent.json('service', 'install');
  expect(agent.manager()).toEqual({ enabled: true, lingers: true, pid: service.pid });
  expect([isAlive(first.pid), statSync(service.file).mode & 0o777]).toEqual([false, 0o600]);

  await page.goto('/machines?q=outdated+old+agent');
  await page.getByTestId('machine-row').filter({ hasText: 'Outdated' }).click();
  await expect(page.getByTestId('upgrade-command')).toHaveText('drover upgrade');
  expect(await faultsOf(page, 'an outdated machine')).toEqual([]);

  const offer = (version, script) => packageOf(join(folder, 'offer'), version, script);
  const version = '99.0.0+bad0';
  front.offer = { tarball: 'altered on the way' };
  expect(await agent.failure('upgrade')).toMatchObject({ code: 'CHECKSUM_MISMATCH' });
  front.offer = await offer(version, 'console.error("needs a later Node"); process.exit(1);');
  expect((await agent.failure('upgrade')).message).toMatch(/does not work here.*needs a later Node/);
  front.offer = await offer('0.0.1+bad0', '');
  expect((await agent.failure('upgrade')).message).toContain('--downgrade');
  expect([builds(), isAlive(service.pid)]).toEqual([[], true]);
  front.offer = await offer(
    version,
    `console.log("${version}"); process.exit(+process.argv.includes("run"));`,
  );
  expect((await agent.failure('upgrade')).message).toContain(`${first.version} is running again`);

  front.offer = undefined;
  const upgrade = await agent.json('upgrade');
  expect(upgrade).toMatchObject({ from: first.version, version: served(), runningSessions: 1 });
  expect(builds()).toEqual([served(), 'current.json']);
  expect(await agent.json('daemon', 'status')).toMatchObject({
    version: served(),
    connected: true,
    pid: agent.manager().pid,
  });
  await expect(page.getByRole('main')).toContainText(`Agent version${served()}`);
  await expect(page.getByTestId('upgrade-command')).toHaveCount(0);
  expect(await agent.json('upgrade')).toMatchObject({ upgraded: false, restarted: false });

  const next = await agent.json('session', 'start', 'shell');
  expect(commandOf(parentOf(next.pid))).toContain(join(machine.home, 'agent', served()));
  expect(commandOf(parentOf(session.pid))).toContain(agent.root);
  await agent.json('session', 'send', session.id, 'echo $((6 * 7)) > alive; mv alive "$HOME/project"');
  await expect.poll(() => machine.read('alive')).toBe('42\n');

  expect(await agent.json('service', 'uninstall')).toMatchObject({ removed: true, daemonRunning: false });
  expect([existsSync(service.file), agent.manager().enabled]).toEqual([false, false]);
  expect([isAlive(session.pid), isAlive(next.pid)]).toEqual([true, true]);

  // What npm installs later takes over again.
  writeFileSync(join(agent.root, 'dist/build-id'), '11111111');
  expect((await agent.cli(['--version'])).stdout).toContain('+11111111');
  front.close();
});

test('the doctor finds each fault and says how to fix it, and launchd runs the daemon', async ({
  addMachine,
  relay,
}) => {
  const machine = await addMachine({ ready: false });
  const agent = await installOldAgent(machine);
  const front = await frontOf(relay.url);
  const doctor = async (checks = [], env = {}) => {
    const { code, stdout } = await agent.cli(['doctor', ...checks, '--json'], env);
    const troubles = {};
    for (const { check, status, message, fix } of JSON.parse(stdout).checks)
      if (fix) troubles[check] = `${troubles[check] ?? ''}${status}: ${message} → ${fix}\n`;
    return { code, ...troubles };
  };
  const says = (pattern) => expect.stringMatching(pattern);
  await agent.json('connect', front.url, '--token', await sharedToken(relay));

  const prebuilds = join(agent.root, `dist/prebuilds/${process.platform}-${process.arch}`);
  const [pty, helper] = [join(prebuilds, 'pty.node'), join(prebuilds, 'spawn-helper')];
  const native = readFileSync(pty);
  rmSync(pty);
  writeFileSync(helper, '', { mode: 0o644 });
  chmodSync(join(machine.home, 'enrolment.json'), 0o644);
  enable(machine, {
    shell: { enabled: true },
    opencode: { enabled: true, executable: join(machine.dir, 'gone') },
  });
  writeFileSync(join(machine.dir, 'no-bus'), '');
  expect((await agent.failure('service', 'install')).message).toMatch(/is written.*No medium found/);
  front.passesSockets = false;
  expect(await doctor()).toMatchObject({
    code: 1,
    permissions: says(/^fail.*enrolment.json.*→ Run: chmod go-rwx/),
    daemon: says(/^warn: It is not running/),
    service: says(/^fail.*No medium found.*→ Log in/),
    relay: says(/^fail.*no WebSocket.*→.*Upgrade/),
    version: says(/^warn.*outdated.*→ Run: drover upgrade/),
    pty: says(/^fail.*pty\.node[\s\S]*→ Install the agent again/),
    providers: says(/^fail: opencode: Not installed. The PATH used: .*→.*drover config set.*\n$/),
  });
  expect(statSync(helper).mode & 0o111).toBe(0o111);

  const homeless = { HOME: join(machine.dir, 'nonexistent') };
  expect((await doctor(['permissions'], homeless)).permissions).toMatch(/^fail.*nonexistent.*Set HOME/);
  expect((await agent.cli(['upgrade'], homeless)).stderr).toContain('Set HOME');
  const unusable = await agent.cli(['daemon', 'start'], { DROVER_HOME: join(helper, 'home') });
  expect(unusable.stderr).toMatch(/Choose another with DROVER_HOME.*CONFIG_INVALID/);

  // The relay's stand-in is no proxy, and hangs up on a CONNECT.
  expect(await doctor(['proxy', 'relay'], { HTTP_PROXY: front.url.replace('//', '//me:secret@') })).toEqual({
    code: 1,
    proxy: says(/^fail(?!.*secret).*HTTP_PROXY.*NO_PROXY/),
    relay: says(/Fix the proxy first/),
  });

  writeFileSync(pty, native);
  chmodSync(join(machine.home, 'enrolment.json'), 0o600);
  enable(machine, { shell: { enabled: true } });
  front.passesSockets = true;
  await agent.json('service', 'uninstall');
  rmSync(join(machine.dir, 'no-bus'));
  // The manager does not have this shell's variables, so it finds no unit.
  const XDG_CONFIG_HOME = join(machine.dir, 'elsewhere');
  expect((await agent.cli(['service', 'install'], { XDG_CONFIG_HOME })).stderr).toContain('as it was before');
  expect(readdirSync(join(XDG_CONFIG_HOME, 'systemd/user'))).toEqual([]);

  const install = ['service', 'install', '--manager', 'launchd'];
  expect((await agent.json(...install)).pid).toBe(agent.manager().pid);
  const NODE_OPTIONS = `--import=data:text/javascript,if(process.argv.includes('run'))process.exit(1)`;
  const undone = await agent.cli([...install, '--env', 'NODE_OPTIONS'], { NODE_OPTIONS });
  const { pid } = agent.manager();
  expect([undone.stderr, pid && isAlive(pid)]).toEqual([says(/did not start.*as it was before/), true]);
  const restarted = await agent.json('daemon', 'restart');
  expect([restarted.pid === pid, agent.manager().pid]).toEqual([false, restarted.pid]);
  const { path: _dependsOnThisMachine, ...healthy } = await doctor();
  expect(healthy).toEqual({ code: 0, version: says(/^warn/) });

  await agent.json('service', 'uninstall');
  expect(isAlive(restarted.pid)).toBe(false);
  front.close();
});

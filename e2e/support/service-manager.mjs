// Stands in for systemctl, loginctl and launchctl, so that no test can reach the real ones.
// It runs the service's file with only the environment that the file gives, and keeps its state in HOME.
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const { HOME } = process.env;
const [program, ...words] = process.argv.slice(2);
const [verb, ...rest] = words.filter((word) => !word.startsWith('-'));
const stateFile = join(HOME, 'manager.json');
const state = existsSync(stateFile) ? JSON.parse(readFileSync(stateFile, 'utf8')) : {};

function refuse(message) {
  console.error(message);
  process.exit(1);
}

function mainPid() {
  try {
    return readFileSync(`/proc/${state.pid}/cmdline`).length > 0 ? state.pid : 0;
  } catch {
    return 0;
  }
}

async function stop() {
  if (mainPid()) process.kill(state.pid);
  while (mainPid()) await new Promise((resolve) => setTimeout(resolve, 20));
}

async function start([command, ...args], env) {
  await stop();
  const child = spawn(command, args, { env: { HOME, ...env }, detached: true, stdio: 'ignore' });
  child.unref();
  state.pid = child.pid;
}

const unitFile = () => join(HOME, '.config/systemd/user', rest[0]);

function startUnit() {
  const unit = readFileSync(unitFile(), 'utf8');
  const argv = /^ExecStart=(.*)/m.exec(unit)[1].slice(1, -1).split('" "');
  const env = [...unit.matchAll(/^Environment="(\w+)=(.*)"$/gm)].map(([, name, value]) => [name, value]);
  return start(argv, Object.fromEntries(env));
}

const startJob = () => start(state.job.ProgramArguments, state.job.EnvironmentVariables);
const READ_PLIST = 'import json, plistlib, sys; print(json.dumps(plistlib.load(open(sys.argv[1], "rb"))))';

const COMMANDS = {
  'systemctl show': () => console.log(mainPid()),
  'systemctl daemon-reload'() {},
  'systemctl enable': () =>
    existsSync(unitFile()) ? Object.assign(state, { enabled: true }) : refuse('Unit file does not exist'),
  'systemctl restart': startUnit,
  'systemctl disable': () => stop().then(() => Object.assign(state, { enabled: false })),
  'loginctl show-user': () => console.log(state.lingers ? 'yes' : 'no'),
  'loginctl enable-linger': () => Object.assign(state, { lingers: true }),
  'launchctl print-disabled'() {},
  'launchctl print': () =>
    state.job ? console.log(`\tpid = ${mainPid()}`) : refuse('Could not find service'),
  'launchctl enable'() {},
  'launchctl bootstrap'() {
    if (state.job) refuse('Bootstrap failed: 5: Input/output error');
    state.job = JSON.parse(execFileSync('python3', ['-c', READ_PLIST, rest[1]]));
    return startJob();
  },
  'launchctl kickstart': startJob,
  'launchctl bootout': () => stop().then(() => Object.assign(state, { job: undefined })),
};

if (existsSync(join(HOME, 'no-bus'))) refuse('Failed to connect to bus: No medium found');
await COMMANDS[`${program} ${verb}`]();
writeFileSync(stateFile, JSON.stringify(state));

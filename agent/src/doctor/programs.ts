import { realpathSync } from 'node:fs';
import { delimiter } from 'node:path';
import type { ProviderDetection, ProviderInfo, ProviderListing } from '@drover/schemas/provider';
import { otherFault, readinessWord } from '@drover/schemas/readiness-wording';
import { viaDaemonOr } from '../config/via-daemon';
import { repairSpawnHelper } from '../local/spawn-helper';
import { silentLog } from '../log';
import { detect } from '../providers/actions';
import { withoutDaemon } from '../providers/offline';
import { findExecutable } from '../providers/program';
import { describeFaults } from '../providers/wording';
import { learnLoginPath, userPath } from '../readiness/login-path';
import { installation } from '../upgrade/installation';
import { type Finding, fail, failure, ok, warn } from './finding';

const PTY_TIMEOUT_MS = 15_000;
const PROFILE = "your login shell's profile";

export async function checkPath(): Promise<Finding[]> {
  const findings: Finding[] = [];
  const fix = `See that ${PROFILE} finishes within 4 s, and asks nothing. For an account that has no login shell, set SHELL, such as to /bin/sh, and start the daemon again.`;
  await learnLoginPath({ ...silentLog, warn: (message) => findings.push(warn(message, fix)) });
  const searchPath = userPath();
  const find = (command: string) => findExecutable({ command, searchPath });
  const missing = (command: string, need: string) =>
    `${command}, which ${need}, is not on the PATH ${searchPath}`;
  const install = (command: string) => `Install ${command}, or add its folder to PATH in ${PROFILE}.`;
  if (!find('node')) findings.push(fail(missing('node', 'Drover and many agents run on'), install('node')));
  if (!find('git')) findings.push(warn(missing('git', 'sources and worktrees need'), install('git')));
  if (!find('tar')) findings.push(warn(missing('tar', 'an upgrade needs'), install('tar')));

  const { launcher, isCheckout } = installation();
  const drover = find('drover');
  if (!drover && !isCheckout) {
    const advice = `Add the bin folder of "npm prefix -g" to PATH in ${PROFILE}.`;
    findings.push(warn(missing('drover', 'sessions may call'), advice));
  }
  const target = drover && realpathSync(drover);
  // Anything else is a version manager's shim, which may well lead here.
  if (target?.endsWith('/bin/drover.js') && target !== launcher)
    findings.push(warn(`${drover} is another installation of Drover.`, 'Remove one of the two.'));
  const folders = searchPath.split(delimiter).length;
  return findings.length > 0 ? findings : [ok(`node, git and tar are in its ${folders} folders.`)];
}

async function runInPty(): Promise<void> {
  await repairSpawnHelper();
  const { Pty } = await import('../host/process/pty');
  return new Promise((resolve, reject) => {
    let printed = '';
    const pty = new Pty({
      command: '/bin/sh',
      args: ['-c', 'read line && test -t 0 && echo "got $line"'],
      cwd: '/',
      env: {},
      size: { cols: 80, rows: 24 },
      onOutput: (text) => (printed += text),
      onExit() {
        clearTimeout(deadline);
        if (printed.includes('got it')) resolve();
        else reject(new Error(`A shell in a terminal did not answer. ${printed}`.trim()));
      },
    });
    const deadline = setTimeout(() => process.kill(pty.pid, 'SIGKILL'), PTY_TIMEOUT_MS);
    pty.write('it\r');
  });
}

export async function checkPty(): Promise<Finding[]> {
  try {
    await runInPty();
    return [ok('A shell ran in a terminal, and answered.')];
  } catch (error) {
    const fix = /native module/.test((error as Error).message)
      ? 'Install the agent again. It runs on Linux with glibc and on macOS, on x64 and arm64, from a disk that is not mounted noexec.'
      : 'See that /dev/pts is mounted, that this user can open /dev/ptmx, and that the system has terminals to spare.';
    return [failure(error, fix)];
  }
}

function findingOn(provider: ProviderInfo, { readiness, version, lookup }: ProviderDetection): Finding {
  const { type } = provider;
  const orDisable = `If it is not wanted, run: drover provider disable ${type}`;
  const fault = otherFault(provider);
  if (fault) return fail(`${type} cannot be launched.`, `${fault.message} ${orDisable}`, fault.code);
  const message = `${type}${version ? ` ${version}` : ''}: ${readiness ? readinessWord(readiness) : 'Enabled'}.`;
  if (!readiness?.reason_code) return ok(message);
  const { launchable, reason_code: code, message: advice } = readiness;
  if (launchable) return warn(message, `${advice}`);
  const isLookup = lookup && (code === 'EXECUTABLE_NOT_FOUND' || code === 'PREFLIGHT_FAILED');
  return fail(
    isLookup ? `${message} The PATH used: ${lookup.path}` : message,
    `${advice} ${orDisable}`,
    code,
  );
}

/** Probes only what is enabled. */
async function probe(
  list: () => Promise<ProviderListing>,
  detectOne: (type: string) => Promise<ProviderDetection[]>,
) {
  const enabled = (await list()).providers.filter((provider) => provider.enabled);
  const detections = await Promise.all(enabled.map(({ type }) => detectOne(type)));
  const listing = await list();
  const findings = detections.flat().flatMap((detection) => {
    const provider = listing.providers.find(({ type }) => type === detection.type);
    return provider ? findingOn(provider, detection) : [];
  });
  const faults = describeFaults({ ...listing, configProblems: [] }).map((fault) =>
    warn(fault.replace('⚠ ', ''), 'Correct that file. "drover provider validate" checks its folder.'),
  );
  const none = warn('None is enabled.', 'Run: drover provider enable TYPE');
  return [...(enabled.length > 0 ? findings : [none]), ...faults];
}

/** Through the daemon if it runs, since its PATH is the one that counts. */
export function checkProviders(): Promise<Finding[]> {
  return viaDaemonOr(
    {},
    ({ providers }) =>
      probe(
        () => providers.list.query(),
        (type) => providers.detect.mutate({ type }),
      ),
    () =>
      withoutDaemon(async (machine) => {
        await machine.providers.adapters.loaded;
        return probe(
          () => machine.providers.refresh(),
          (type) => detect(machine, type),
        );
      }),
  );
}

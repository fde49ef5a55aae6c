import { compareAgent } from '@drover/schemas/agent-package';
import { DroverError, knownReason } from '@drover/schemas/errors';
import { type ReportOptions, report } from '../cli/output';
import { withLock } from '../config/lock';
import { countSessions, currentStatus, type DaemonStatus } from '../daemon/control';
import { type Home, openHome, requireUserFolder } from '../home';
import { readEnrolment } from '../link/enrolment';
import { AGENT_VERSION } from '../package';
import { addBuild, pruneBuilds, switchTo } from './builds';
import { installation, UPGRADE_A_CHECKOUT } from './installation';
import { replaceDaemon, uninterrupted } from './restart';
import { servedPackage } from './served';

export interface UpgradeOptions extends ReportOptions {
  check?: boolean;
  downgrade?: boolean;
  restart: boolean;
}

async function findServed(home: Home) {
  const enrolment = await readEnrolment(home);
  if (!enrolment)
    throw new DroverError('UPGRADE_FAILED', 'An upgrade comes from the relay. Run "drover connect" first.');
  const served = await servedPackage(enrolment).catch((error) => {
    if (knownReason(error)?.code !== 'NOT_FOUND') throw error;
    throw new DroverError('NOT_SUPPORTED', 'The relay offers no agent to upgrade to. Upgrade the relay.');
  });
  return { enrolment, served, standing: compareAgent(AGENT_VERSION, served.version) };
}

async function check(home: Home, options: UpgradeOptions): Promise<void> {
  const { served, standing } = await findServed(home);
  const words = { current: 'the same as', outdated: 'outdated beside', newer: 'newer than' };
  const result = { version: AGENT_VERSION, served: served.version, outdated: standing === 'outdated' };
  report(options, result, () => `${AGENT_VERSION} is ${words[standing]} the relay's ${served.version}.`);
}

function describeDaemon(daemon: DaemonStatus | undefined, version: string): string {
  if (!daemon) return 'The daemon is not running. "drover daemon start" starts it.';
  if (daemon.version !== version) return `The daemon runs ${daemon.version} until you restart it.`;
  return `The daemon runs it, with ${countSessions(daemon.runningSessions)}.`;
}

async function install(home: Home, options: UpgradeOptions): Promise<void> {
  requireUserFolder();
  const { enrolment, served, standing } = await findServed(home);
  const { version } = served;
  const upgraded = standing !== 'current';
  const installed = installation();
  if (upgraded && installed.isCheckout)
    throw new DroverError('NOT_SUPPORTED', `This agent runs from a checkout. ${UPGRADE_A_CHECKOUT}`);
  if (standing === 'newer' && !options.downgrade) {
    throw new DroverError(
      'UPGRADE_FAILED',
      `${AGENT_VERSION} is newer than the relay's ${version}. Upgrade the relay, or add --downgrade.`,
    );
  }

  if (upgraded) await addBuild(home, enrolment, served);
  const before = await currentStatus();
  await uninterrupted(async () => {
    const undo = upgraded ? await switchTo(home, installed, version) : undefined;
    if (options.restart && before && before.version !== version)
      await replaceDaemon({ launcher: installed.launcher, version, before, undo });
  });
  const daemon = await currentStatus();
  // What cannot be tidied now is at the next upgrade.
  if (upgraded) await pruneBuilds(home, [version, AGENT_VERSION, daemon?.version]).catch(() => {});

  const restarted = daemon?.pid !== before?.pid;
  const runningSessions = daemon?.runningSessions ?? null;
  report(options, { upgraded, from: AGENT_VERSION, version, restarted, runningSessions }, () => {
    const outcome = upgraded ? `Upgraded from ${AGENT_VERSION} to ${version}.` : `${version} is up to date.`;
    return `${outcome}\n${describeDaemon(daemon, version)}`;
  });
}

export function upgrade(options: UpgradeOptions): Promise<void> {
  const home = openHome();
  return options.check ? check(home, options) : withLock(home.agent, () => install(home, options));
}

import { readFile } from 'node:fs/promises';
import { countSessions, currentStatus } from '../daemon/control';
import { openHome } from '../home';
import { AGENT_VERSION } from '../package';
import { installedService } from '../service/services';
import { lingers, NOT_LINGERING } from '../service/systemd';
import { installation } from '../upgrade/installation';
import { type Finding, failure, ok, skipped, warn } from './finding';

const RESTART = 'Run: drover daemon restart';

export async function checkDaemon(): Promise<Finding[]> {
  const status = await currentStatus();
  if (!status) return [warn('It is not running.', 'Run "drover service install", or "drover daemon start".')];
  if (status.version !== AGENT_VERSION)
    return [warn(`It runs ${status.version}, but ${AGENT_VERSION} is installed.`, RESTART)];
  return [ok(`It is running (pid ${status.pid}, ${countSessions(status.runningSessions)}).`)];
}

export async function checkService(): Promise<Finding[]> {
  const service = installedService(openHome());
  if (!service) return [skipped('None is installed. "drover service install" keeps the daemon running.')];
  try {
    await service.reach();
  } catch (error) {
    return [failure(error, `${service.advice} Or run: drover service uninstall`)];
  }
  const findings: Finding[] = [];
  if (!(await readFile(service.file, 'utf8')).includes(service.argument(installation().launcher)))
    findings.push(warn(`${service.name} starts another installation.`, 'Run: drover service install'));
  const [pid, status] = await Promise.all([service.pid(), currentStatus()]);
  if (!pid || pid !== status?.pid) {
    const message = status ? `The daemon runs outside ${service.name}.` : `${service.name} is not running.`;
    findings.push(warn(message, RESTART));
  }
  if (service.manager === 'systemd' && !(await lingers()))
    findings.push(warn(NOT_LINGERING.message, NOT_LINGERING.fix));
  return findings.length > 0 ? findings : [ok(`${service.name} runs the daemon.`)];
}

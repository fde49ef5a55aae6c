import { mkdir, readFile, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import { type ReportOptions, report } from '../cli/output';
import { currentStatus, describeLink, ensureRunning, settledStatus, stopDaemon } from '../daemon/control';
import { openHome, requireUserFolder } from '../home';
import { replaceFile } from '../local/replace-file';
import { launchOf } from './launch';
import { succeeds } from './manager';
import { installedService, SERVICES } from './services';
import { enableLingering, lingers, NOT_LINGERING } from './systemd';

export interface InstallOptions extends ReportOptions {
  manager: keyof typeof SERVICES;
  env?: string[];
  linger: boolean;
  print?: boolean;
}

export async function installService(options: InstallOptions): Promise<void> {
  const home = openHome();
  const service = SERVICES[options.manager](home);
  const { manager, name, file } = service;
  const text = service.render(launchOf(home, options.env ?? []));
  if (options.print) return report(options, { manager, name, file, text }, () => text.trimEnd());

  requireUserFolder();
  const wasRunning = (await currentStatus()) !== undefined;
  const earlier = await readFile(file, 'utf8').catch(() => undefined);
  await mkdir(dirname(file), { recursive: true })
    .then(() => replaceFile(file, text))
    .catch((cause) => {
      const message = `Cannot write ${file} (${cause.code}). Its folders must be this user's.`;
      throw new DroverError('SERVICE_FAILED', message, { cause });
    });
  await service.reach().catch(({ message }) => {
    throw new DroverError(
      'SERVICE_FAILED',
      `${file} is written, but not started. ${message} ${service.advice} Then run this again. "drover daemon start" needs no service.`,
    );
  });
  try {
    await service.enable();
    await stopDaemon({});
    await ensureRunning();
  } catch (error) {
    // A service that cannot run the daemon must not leave the machine without one.
    await succeeds(service.disable());
    if (earlier === undefined) await rm(file);
    else await replaceFile(file, earlier).then(() => succeeds(service.enable()));
    if (wasRunning) await ensureRunning();
    throw new DroverError('SERVICE_FAILED', `${(error as Error).message} The service is as it was before.`);
  }
  const lingering =
    manager === 'systemd' ? (await lingers()) || (options.linger && (await enableLingering())) : null;
  const status = await settledStatus();
  const result = { manager, name, file, lingering, pid: status?.pid, connected: status?.connected };
  report(options, result, () =>
    [
      `The daemon now runs as ${name}, from ${file}.`,
      lingering === true && 'Lingering is on, so it starts at boot and outlasts a logout.',
      lingering === false && `⚠ ${NOT_LINGERING.message} ${NOT_LINGERING.fix}`,
      status && describeLink(status),
    ]
      .filter(Boolean)
      .join('\n'),
  );
}

export async function uninstallService(options: ReportOptions): Promise<void> {
  const service = installedService(openHome());
  if (!service) return report(options, { removed: false }, () => 'No service is installed.');
  const isReachable = await succeeds(service.reach());
  if (isReachable) await service.disable();
  await rm(service.file);
  const isRunning = (await currentStatus()) !== undefined;
  report(options, { removed: true, file: service.file, daemonRunning: isRunning }, () =>
    isRunning
      ? `Removed ${service.file}. The daemon is still running.`
      : `Removed ${service.file}. The daemon is stopped, and any sessions run on. "drover daemon start" starts it.`,
  );
}

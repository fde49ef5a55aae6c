import { reasonOf } from '@drover/schemas/errors';
import type { Command } from 'commander';
import { positiveNumber } from '../cli/arguments';
import { jsonOption, printable, type ReportOptions, report } from '../cli/output';
import { openHome } from '../home';
import { repairSpawnHelper } from '../local/spawn-helper';
import { fileLog } from '../log';
import { keepLogsPruned } from '../logs/files';
import { readLogs } from '../logs/read';
import {
  countSessions,
  currentStatus,
  type DaemonStatus,
  describeLink,
  ensureRunning,
  settledStatus,
  stopDaemon,
} from './control';

function reportStatus(options: ReportOptions, status: DaemonStatus | undefined): void {
  report(options, status ?? { pid: null, connected: false }, () =>
    status
      ? `The daemon is running (pid ${status.pid}, ${countSessions(status.runningSessions)}).\n${describeLink(status)}`
      : 'The daemon is not running. Start it with "drover daemon start".',
  );
  if (!status) process.exitCode = 1;
}

async function run(): Promise<void> {
  const home = openHome();
  const log = fileLog(home.logs, 'daemon', { echo: true });
  const { startDaemon } = await import('./daemon');
  const stop = await startDaemon({ home, log, onStopped: () => process.exit(0) }).catch((error) => {
    if (reasonOf(error).code === 'INTERNAL') log.error('The daemon could not start', error);
    process.send?.({ problem: reasonOf(error) });
    throw error;
  });
  process.on('unhandledRejection', (error) => log.error('Unexpected error', error));
  process.on('uncaughtExceptionMonitor', (error) => log.error('The daemon crashed', error));
  process.once('SIGINT', stop).once('SIGTERM', stop);
  (await import('./trim-memory')).trimMemoryAtRest();
  keepLogsPruned(home.logs);
  await repairSpawnHelper().catch((error) => log.warn(error.message));
  log.info('Daemon ready');
  process.send?.({ ready: true });
}

async function start(options: ReportOptions): Promise<void> {
  await ensureRunning();
  reportStatus(options, await settledStatus());
}

export function addDaemonCommands(program: Command): void {
  const daemon = program.command('daemon').description("run this machine's daemon");
  daemon.command('run').description('run it in the foreground').action(run);
  daemon.command('start').description('start it in the background').addOption(jsonOption()).action(start);

  daemon
    .command('stop')
    .description('stop it; sessions keep running')
    .option('--sessions', 'stop every session first')
    .addOption(jsonOption())
    .action(async (options: ReportOptions & { sessions?: boolean }) => {
      // Only a daemon can reach the sessions.
      if (options.sessions) await ensureRunning();
      const left = await stopDaemon(options);
      report(options, { stopped: left !== undefined, runningSessions: left ?? null }, () => {
        if (left === undefined) return 'The daemon was not running.';
        return left > 0
          ? `The daemon has stopped, with ${countSessions(left)} still running.`
          : 'The daemon has stopped.';
      });
    });

  daemon
    .command('restart')
    .description('stop it and start it again; sessions keep running')
    .addOption(jsonOption())
    .action(async (options: ReportOptions) => {
      await stopDaemon({});
      await start(options);
    });

  daemon
    .command('status')
    .description('show whether it runs and is connected; fails if it does not run')
    .addOption(jsonOption())
    .action(async (options: ReportOptions) => reportStatus(options, await currentStatus()));

  daemon
    .command('logs')
    .description('print the end of its log')
    .option('-n, --lines <count>', 'how many lines', positiveNumber, 100)
    .option('-f, --follow', 'keep printing new lines')
    .action(async (options: { lines: number; follow?: boolean }) => {
      for await (const text of readLogs(openHome().logs, options)) process.stdout.write(printable(text));
    });
}

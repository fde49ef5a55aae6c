import { setTimeout as sleep } from 'node:timers/promises';
import { DroverError, type Reason, reasonOf } from '@drover/schemas/errors';
import { hasEnded } from '@drover/schemas/status';
import type { Command } from 'commander';
import { positiveNumber } from '../cli/arguments';
import { jsonOption, printable, type ReportOptions, report } from '../cli/output';
import { connectLocally, type MachineClient } from '../cli/target';
import { openHome } from '../home';
import { startDetached } from '../local/detach';
import { fileLog } from '../log';
import { CLI_SCRIPT } from '../package';
import { readLogs } from './logs';

const CONNECT_WAIT_MS = 3000;
const STOP_WAIT_MS = 10_000;

type DaemonStatus = Awaited<ReturnType<MachineClient['daemon']['status']['query']>>;

async function currentStatus(): Promise<DaemonStatus | undefined> {
  const target = await connectLocally();
  try {
    return await target?.client.daemon.status.query();
  } finally {
    target?.peer.close();
  }
}

/** Gives the first attempt to reach the relay a moment, so that its result can be shown. */
export async function settledStatus(): Promise<DaemonStatus | undefined> {
  const deadline = performance.now() + CONNECT_WAIT_MS;
  while (true) {
    const status = await currentStatus();
    if (!status?.relayUrl || status.connected || status.problem || performance.now() > deadline)
      return status;
    await sleep(50);
  }
}

const countSessions = (count: number) => (count === 1 ? '1 session' : `${count} sessions`);

export function describeLink({ connected, relayUrl, machineName, problem }: DaemonStatus): string {
  if (connected) return `Connected to ${relayUrl} as "${machineName}".`;
  if (problem) return `Not connected. ${problem.message}`;
  return relayUrl ? `Connecting to ${relayUrl}.` : 'Not enrolled with a relay. "drover connect" enrols it.';
}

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
  log.info('Daemon ready');
  process.send?.({ ready: true });
}

async function ensureRunning(): Promise<void> {
  if (await currentStatus()) return;
  const env = { DROVER_HOME: openHome().root };
  const reply = (await startDetached(CLI_SCRIPT, ['daemon', 'run'], env)) as { problem?: Reason } | undefined;
  if (!reply)
    throw new DroverError('DAEMON_NOT_RUNNING', 'The daemon did not start. "drover daemon run" shows why.');
  if (reply.problem && reply.problem.code !== 'DAEMON_ALREADY_RUNNING') throw DroverError.from(reply.problem);
}

async function start(options: ReportOptions): Promise<void> {
  await ensureRunning();
  reportStatus(options, await settledStatus());
}

/** Resolves to how many sessions are left running, or to nothing if there was no daemon. */
async function stop({ sessions }: { sessions?: boolean }): Promise<number | undefined> {
  const target = await connectLocally();
  if (!target) return undefined;
  const { client, peer } = target;
  try {
    const all = await client.sessions.list.query();
    const running = all.filter(({ status }) => !hasEnded(status));
    // A lost session may have left processes behind.
    if (sessions)
      await Promise.all(
        all
          .filter(({ status }) => status !== 'exited')
          .map(({ id }) => client.sessions.stop.mutate({ sessionId: id })),
      );
    await client.daemon.stop.mutate();
    await sleep(STOP_WAIT_MS, undefined, { signal: peer.closed }).catch(() => {});
    if (!peer.closed.aborted)
      throw new DroverError('TIMEOUT', 'The daemon has not stopped. See "drover daemon logs".');
    return sessions ? 0 : running.length;
  } finally {
    peer.close();
  }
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
      const left = await stop(options);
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
      await stop({});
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

import { setTimeout as sleep } from 'node:timers/promises';
import { DroverError, type Reason } from '@drover/schemas/errors';
import { hasEnded } from '@drover/schemas/status';
import { connectLocally, type MachineClient } from '../cli/target';
import { openHome } from '../home';
import { startDetached } from '../local/detach';
import { CLI_SCRIPT } from '../package';
import { type Service, succeeds } from '../service/manager';
import { installedService } from '../service/services';

const CONNECT_WAIT_MS = 3000;
const STOP_WAIT_MS = 10_000;
const SERVICE_START = { looks: 15, everyMs: 2000 };

export type DaemonStatus = Awaited<ReturnType<MachineClient['daemon']['status']['query']>>;

export async function currentStatus(): Promise<DaemonStatus | undefined> {
  const target = await connectLocally();
  try {
    return await target?.client.daemon.status.query();
  } finally {
    target?.peer.close();
  }
}

/** The status as soon as it is a wanted one, or else as it is after `waitMs`. */
export async function statusOnce(isWanted: (status: DaemonStatus | undefined) => unknown, waitMs: number) {
  const deadline = performance.now() + waitMs;
  while (true) {
    const status = await currentStatus();
    if (isWanted(status) || performance.now() > deadline) return status;
    await sleep(50);
  }
}

/** Gives the first attempt to reach the relay a moment, so that its result can be shown. */
export const settledStatus = () =>
  statusOnce((status) => !status?.relayUrl || status.connected || status.problem, CONNECT_WAIT_MS);

export const countSessions = (count: number) => (count === 1 ? '1 session' : `${count} sessions`);

export function describeLink({ connected, relayUrl, machineName, problem }: DaemonStatus): string {
  if (connected) return `Connected to ${relayUrl} as "${machineName}".`;
  if (problem) return `Not connected. ${problem.message}`;
  return relayUrl ? `Connecting to ${relayUrl}.` : 'Not enrolled with a relay. "drover connect" enrols it.';
}

const didNotStart = (where = '') =>
  new DroverError('DAEMON_NOT_RUNNING', `The daemon did not start${where}. "drover daemon run" shows why.`);

async function startAsService(service: Service): Promise<void> {
  await service.start();
  for (let look = 0; look < SERVICE_START.looks; look++) {
    if (await statusOnce(Boolean, SERVICE_START.everyMs)) return;
    if (!(await service.pid())) break;
  }
  throw didNotStart(` as ${service.name}`);
}

/** Starts the daemon through its service, or by itself where there is none or its manager is out of reach. */
export async function ensureRunning(script = CLI_SCRIPT): Promise<void> {
  if (await currentStatus()) return;
  const home = openHome();
  const service = installedService(home);
  if (service && (await succeeds(service.reach()))) return startAsService(service);
  const env = { DROVER_HOME: home.root };
  const reply = (await startDetached(script, ['daemon', 'run'], env)) as { problem?: Reason } | undefined;
  if (!reply) throw didNotStart();
  if (reply.problem && reply.problem.code !== 'DAEMON_ALREADY_RUNNING') throw DroverError.from(reply.problem);
}

/** Resolves to how many sessions are left running, or to nothing if there was no daemon. */
export async function stopDaemon({ sessions }: { sessions?: boolean }): Promise<number | undefined> {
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

import { setTimeout as sleep } from 'node:timers/promises';
import { backoffMs } from '@drover/schemas/backoff';
import { DroverError, isUnconfirmed, knownReason, type ReasonCode } from '@drover/schemas/errors';
import type { SessionDetail } from '@drover/schemas/session';
import { printable } from '../../cli/output';
import { type MachineClient, type TargetOptions, withTarget } from '../../cli/target';

const RETRY = { firstMs: 200, maxMs: 2000 };
/** On the first attempt these mean a wrong setting. Later they mean a restart. */
const ABSENCES: ReasonCode[] = ['RELAY_UNREACHABLE', 'PROXY_FAILED', 'DAEMON_NOT_RUNNING'];

/** Runs `act` again over a new connection whenever one is lost, until `deadline`. It must be safe to repeat. */
export async function persist<T>(
  options: TargetOptions,
  deadline: AbortSignal,
  act: (client: MachineClient) => Promise<T>,
): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await withTarget(options, act);
    } catch (error) {
      const reason = knownReason(error);
      const passes = reason && (isUnconfirmed(reason) || (attempt > 0 && ABSENCES.includes(reason.code)));
      if (!passes || deadline.aborted) throw error;
      if (attempt === 0) console.error(`${printable(reason.message)} Waiting…`);
      await sleep(backoffMs(attempt, RETRY));
    }
  }
}

/** For a request that was given up unanswered: it may be waiting in a process that is only stuck. */
export function warnIfUnconfirmed(id: string): (error: unknown) => never {
  return (error) => {
    const reason = knownReason(error);
    if (!reason || !isUnconfirmed(reason)) throw error;
    const advice = `It may still take effect. To try again without doubling it, add --id ${id}`;
    throw new DroverError(reason.code, `${reason.message.replace(/ Try again.*/, '')} ${advice}`);
  };
}

/** Resolves to the session's first state that satisfies `holds`, or to its latest state at the deadline. */
export function watchUntil(
  client: MachineClient,
  { sessionId, deadline }: { sessionId: string; deadline: AbortSignal },
  holds: (session: SessionDetail) => boolean,
): Promise<SessionDetail> {
  return new Promise((resolve, reject) => {
    let latest: SessionDetail | undefined;
    const check = () => {
      if (!latest || !(holds(latest) || deadline.aborted)) return;
      deadline.removeEventListener('abort', check);
      watching.unsubscribe();
      resolve(latest);
    };
    const watching = client.sessions.watch.subscribe(
      { sessionId },
      {
        onData: (session) => {
          latest = session;
          check();
        },
        onError: (error) => {
          deadline.removeEventListener('abort', check);
          reject(error);
        },
      },
    );
    deadline.addEventListener('abort', check);
  });
}

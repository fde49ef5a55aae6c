import { DroverError } from '@drover/schemas/errors';
import type { SessionDetail } from '@drover/schemas/session';
import { hasEnded, type Status } from '@drover/schemas/status';
import { type ReportOptions, report } from '../../cli/output';
import type { MachineClient, TargetOptions } from '../../cli/target';
import { describeSession } from './describe';
import { persist, watchUntil } from './persist';

/** A status lags the screen, so a session still shows as idle for a moment after a delivery. */
const TURN_SHOWS_WITHIN_MS = 1500;

interface WaitOptions extends TargetOptions, ReportOptions {
  status: Status[];
  timeout: number;
}

const heldMessage = ({ status, messages }: SessionDetail) =>
  status === 'idle' ? messages.find(({ state }) => state === 'queued') : undefined;

/** How much longer the last message could still turn out to have started a turn. */
function doubtMs({ status, statusSince, messages }: SessionDetail): number {
  const deliveredAt = messages.findLast(({ state }) => state === 'delivered')?.settledAt ?? 0;
  if (status !== 'idle' || deliveredAt < statusSince) return 0;
  // The time is another machine's, whose clock may be ahead.
  return TURN_SHOWS_WITHIN_MS - Math.max(0, Date.now() - deliveredAt);
}

async function reach(client: MachineClient, sessionId: string, statuses: Status[], deadline: AbortSignal) {
  const isThere = (session: SessionDetail) =>
    (statuses.includes(session.status) && !heldMessage(session)) || hasEnded(session.status);
  for (;;) {
    const session = await watchUntil(client, { sessionId, deadline }, isThere);
    const doubt = doubtMs(session);
    if (deadline.aborted || doubt <= 0) return session;
    const watching = { sessionId, deadline: AbortSignal.timeout(Math.ceil(doubt)) };
    const later = await watchUntil(client, watching, (each) => !isThere(each) || each.status !== 'idle');
    if (isThere(later)) return later;
  }
}

/** A session that is about to start on a message is not idle to someone who waits for its reply. */
export async function wait(sessionId: string, options: WaitOptions): Promise<void> {
  const deadline = AbortSignal.timeout(Math.ceil(options.timeout * 1000));
  const session = await persist(options, deadline, (client) =>
    reach(client, sessionId, options.status, deadline),
  );
  const held = heldMessage(session);
  if (options.status.includes(session.status) && !held) return report(options, session, describeSession);
  if (hasEnded(session.status))
    throw new DroverError('SESSION_ENDED', `The session is ${session.status}. ${session.statusNote ?? ''}`);
  const what = held ? 'A message is still queued' : `The session is still ${session.status}`;
  throw new DroverError('TIMEOUT', `${what} after ${options.timeout} s. ${held?.note ?? ''}`.trim());
}

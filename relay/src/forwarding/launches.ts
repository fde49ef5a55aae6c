import { launchRefusal } from '@drover/schemas/capacity';
import { DroverError, isUnconfirmed, reasonOf } from '@drover/schemas/errors';
import { SessionSummary } from '@drover/schemas/session';
import { hasEnded } from '@drover/schemas/status';
import type { Fleet } from '../fleet/fleet';
import type { SessionCall } from './route';

/** How long a launch keeps its place after its call has ended, if the machine does not report the session. */
const UNREPORTED_MS = 30_000;

/** Repeating a start, or resuming what is running, adds nothing. */
function addsSession({ machine, path, sessionId = '' }: SessionCall): boolean {
  const session = machine.sessions.get(sessionId);
  if (path === 'sessions.start') return !session;
  return path === 'sessions.resume' && session !== undefined && hasEnded(session.status);
}

/**
 * Makes a call, unless it would add a session to a machine that is full or draining.
 * A launch holds a place from now until the machine reports its session, which can be after the reply.
 */
export async function withinCapacity(fleet: Fleet, launch: SessionCall, call: () => Promise<unknown>) {
  if (!addsSession(launch)) return call();
  const { machine, sessionId = '' } = launch;
  const launching = [...machine.launching].map((place) => place.sessionId);
  const refusal = launchRefusal(machine.settings, new Set([...machine.runningIds, ...launching]).size);
  if (refusal && !launching.includes(sessionId)) throw DroverError.from(refusal);

  const place = { sessionId };
  const earlierPid = machine.sessions.get(sessionId)?.pid;
  machine.launching.add(place);
  const stopListening = fleet.listen(machine.teamId, (changed, changedId) => {
    if (changed !== machine || changedId !== sessionId) return;
    if (machine.sessions.get(sessionId)?.pid !== earlierPid || !addsSession(launch)) release();
  });
  function release(): void {
    machine.launching.delete(place);
    stopListening();
  }

  let mayBeRunning = false;
  try {
    const result = await call();
    const session = SessionSummary.safeParse(result).data;
    mayBeRunning = session !== undefined && !hasEnded(session.status);
    return result;
  } catch (error) {
    mayBeRunning = isUnconfirmed(reasonOf(error));
    throw error;
  } finally {
    if (mayBeRunning && machine.launching.has(place)) setTimeout(release, UNREPORTED_MS).unref();
    else release();
  }
}

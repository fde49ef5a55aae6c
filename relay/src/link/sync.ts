import { DroverError, knownReason, type ReasonCode } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import { type EventCursor, SyncUpdate } from '@drover/schemas/link';
import { z } from 'zod';
import { Budget } from '../budget';
import type { Machine } from '../fleet/machine';
import type { Services } from '../services';
import { EventIntake } from './events';
import type { MachineLink } from './machine-link';

const SNAPSHOT_TIMEOUT_MS = 30_000;
export const MAX_SESSIONS = 2 * (LIMITS.liveSessions + LIMITS.endedSessions);
/** Enough for every live session to change ten times a second. */
export const UPDATES = { burst: 10_000, perSecond: 10 * LIMITS.liveSessions };

const Batch = z.array(z.unknown());

interface Followed {
  machine: Machine;
  link: MachineLink;
  stored: EventCursor | null;
}

/** Keeps the relay's copy of a machine current for as long as its link lasts. Bad input ends only that link. */
export function followMachine(services: Services, { machine, link, stored }: Followed): void {
  const { fleet, log } = services;
  const { peer } = link;
  const machineId = machine.id;
  const events = new EventIntake(services, machine, link);
  const budget = new Budget(UPDATES);

  function drop(code: ReasonCode, problem: string): void {
    if (peer.closed.aborted) return;
    log.warn({ machineId, code, problem }, "Closed a machine's socket");
    peer.close(code);
  }

  function apply(update: SyncUpdate): void {
    if (update.type === 'snapshot') {
      clearTimeout(deadline);
      if (!machine.online) log.info({ machineId }, 'A machine is online');
      // Each of its sessions may reach every watcher.
      spend(update.sessions.length);
      fleet.reconcile(machine, update);
    } else if (!machine.online) {
      throw new DroverError('FRAME_INVALID', 'An update came before the snapshot.');
    } else if (update.type === 'session') {
      if (machine.sessions.size >= MAX_SESSIONS && !machine.sessions.has(update.session.id)) {
        throw new DroverError('LIMIT_EXCEEDED', `It has more than ${MAX_SESSIONS} sessions.`);
      }
      fleet.putSession(machine, update.session);
    } else if (update.type === 'sessionRemoved') {
      fleet.removeSession(machine, update.sessionId);
    } else {
      events.receive(update);
    }
  }

  function spend(updates: number): void {
    if (!budget.take(updates)) throw new DroverError('LIMIT_EXCEEDED', 'It sends updates too fast.');
  }

  function receive(data: unknown): void {
    try {
      const batch = Batch.parse(data);
      spend(batch.length || 1);
      for (const update of batch) apply(SyncUpdate.parse(update));
    } catch (error) {
      const reason = knownReason(error);
      drop(reason?.code ?? 'FRAME_INVALID', reason?.message ?? 'An update was malformed.');
    }
  }

  const deadline = setTimeout(drop, SNAPSHOT_TIMEOUT_MS, 'TIMEOUT', 'No snapshot came.');
  peer.onClose(() => {
    clearTimeout(deadline);
    log.info({ machineId }, 'A machine disconnected');
  });
  link.client.subscription(
    'sync',
    { stored },
    {
      onData: receive,
      onError: () => drop('STREAM_INTERRUPTED', 'Its updates failed.'),
      onComplete: () => drop('STREAM_INTERRUPTED', 'Its updates stopped.'),
    },
  );
}

import { type Reason, reasonOf } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import { useEffect, useRef, useState } from 'react';
import type { SessionAddress } from '../fleet/fleet';
import { machineClient } from '../relay/clients';
import { untilConfirmed } from '../relay/retry';
import { estimateSize } from '../terminal/geometry';
import type { LaunchRequest } from './plan';

export type Attempt =
  /** `unconfirmed` was given up, and may have started all the same. */
  | { state: 'starting' | 'waiting' | 'unconfirmed' }
  | { state: 'refused'; reason: Reason }
  | { state: 'started'; session: SessionAddress };

export type Attempts = Readonly<Record<string, Attempt>>;

interface Order {
  key: string;
  machineId: string;
  request: LaunchRequest;
}

/** Starts sessions side by side, repeating each request for as long as it goes unconfirmed. */
export function useLaunches() {
  const [attempts, setAttempts] = useState<Attempts>({});
  const [busy, setBusy] = useState(false);
  const trying = useRef<AbortController>(undefined);
  // A launch that was given up may have happened, so the same order again keeps its id.
  const [unconfirmedIds] = useState(() => new Map<string, string>());
  useEffect(() => () => trying.current?.abort(), []);

  async function launch(order: Order, signal: AbortSignal): Promise<SessionAddress | undefined> {
    const { key, machineId, request } = order;
    const note = (attempt: Attempt) => signal.aborted || setAttempts((all) => ({ ...all, [key]: attempt }));
    const name = JSON.stringify(order);
    const sessionId = unconfirmedIds.get(name) ?? newId();
    unconfirmedIds.set(name, sessionId);
    const input = { ...request, sessionId, size: estimateSize({ width: innerWidth, height: innerHeight }) };
    note({ state: 'starting' });
    try {
      const { id } = await untilConfirmed(() => machineClient(machineId).sessions.start.mutate(input), {
        signal,
        onWaiting: () => note({ state: 'waiting' }),
      });
      note({ state: 'started', session: { machineId, id } });
      return { machineId, id };
    } catch (error) {
      note({ state: 'refused', reason: reasonOf(error) });
      return undefined;
    } finally {
      if (!signal.aborted) unconfirmedIds.delete(name);
    }
  }

  /** Resolves to their sessions, or to nothing unless all have started. */
  async function start(orders: Order[]): Promise<SessionAddress[] | undefined> {
    trying.current = new AbortController();
    const { signal } = trying.current;
    setBusy(true);
    const sessions = await Promise.all(orders.map((order) => launch(order, signal)));
    if (signal.aborted) return undefined;
    if (sessions.every((session) => session !== undefined)) return sessions;
    setBusy(false);
    return undefined;
  }

  function giveUp() {
    trying.current?.abort();
    setBusy(false);
    const settle = (attempt: Attempt): Attempt =>
      attempt.state === 'starting' || attempt.state === 'waiting' ? { state: 'unconfirmed' } : attempt;
    setAttempts((all) => Object.fromEntries(Object.entries(all).map(([key, each]) => [key, settle(each)])));
  }

  return { attempts, busy, start, giveUp, forget: () => setAttempts({}) };
}

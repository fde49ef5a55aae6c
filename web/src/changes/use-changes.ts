import type { Changes, Scope } from '@drover/schemas/changes';
import { useCallback } from 'react';
import type { SessionAddress } from '../fleet/fleet';
import { machineClient } from '../relay/clients';
import { type Live, type Subscribe, useLive } from '../relay/live';

export function useChanges({ machineId, id: sessionId }: SessionAddress, scope: Scope): Live<Changes> {
  return useLive(
    useCallback<Subscribe<Changes>>(
      (observer) => machineClient(machineId).changes.watch.subscribe({ sessionId, scope }, observer),
      [machineId, sessionId, scope],
    ),
  );
}

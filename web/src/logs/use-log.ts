import { LOG_LIMITS, type LogEntry } from '@drover/schemas/daemon-log';
import { useCallback } from 'react';
import { machineClient } from '../relay/clients';
import { type Live, type Subscribe, useLive } from '../relay/live';

export type KeyedEntry = LogEntry & { key: number };

/** The newest entries of a daemon's log. */
export function useLog(machineId: string): Live<KeyedEntry[]> {
  const subscribe = useCallback<Subscribe<KeyedEntry[]>>(
    (observer) => {
      let kept: KeyedEntry[] = [];
      let count = 0;
      return machineClient(machineId).logs.watch.subscribe(undefined, {
        ...observer,
        onData({ entries, replaces }) {
          const added = entries.map(({ at, level, text }) => ({
            at,
            level,
            text: String(text),
            key: count++,
          }));
          kept = [...(replaces ? [] : kept), ...added].slice(-LOG_LIMITS.entries);
          observer.onData(kept);
        },
      });
    },
    [machineId],
  );
  return useLive(subscribe);
}

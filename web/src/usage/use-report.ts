import type { UsageQuery, UsageReport } from '@drover/schemas/usage-report';
import { useCallback, useState } from 'react';
import { relayClient } from '../relay/clients';
import { type Subscribe, useLive } from '../relay/live';

/** The live report. While another is on its way, the last one stays, as `outdated`. `query` must be memoised. */
export function useReport(query: UsageQuery) {
  const { data, error } = useLive(
    useCallback<Subscribe<UsageReport>>(
      (observer) => relayClient.usage.watch.subscribe(query, observer),
      [query],
    ),
  );
  const [last, setLast] = useState(data);
  if (data && data !== last) setLast(data);
  const report = error?.code === 'MACHINE_NOT_FOUND' ? undefined : (data ?? (error ? undefined : last));
  return { report, error, outdated: !data };
}

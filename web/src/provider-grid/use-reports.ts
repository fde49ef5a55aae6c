import { unpackGrid } from '@drover/schemas/packed-grid';
import { relayClient } from '../relay/clients';
import { type Live, type Subscribe, useLive } from '../relay/live';
import { applyGridChanges, type Reports } from './grid';

const subscribe: Subscribe<Reports> = (observer) => {
  let reports: Reports = new Map();
  return relayClient.fleet.providers.subscribe(
    { packed: true },
    {
      ...observer,
      onData(batch) {
        const changes = batch.flatMap((change) => (change.type === 'packed' ? unpackGrid(change) : change));
        reports = applyGridChanges(reports, changes);
        // Counts and drift would be wrong for a part of the fleet.
        const last = changes.at(-1);
        if (!(last?.type === 'row' && last.more)) observer.onData(reports);
      },
    },
  );
};

/** What each machine last reported of its providers. */
export function useReports(): Live<Reports> {
  return useLive(subscribe);
}

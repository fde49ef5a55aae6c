import { relayClient } from '../relay/clients';
import { type Live, type Subscribe, useLive } from '../relay/live';
import { applyGridChanges, type Reports } from './grid';

const subscribe: Subscribe<Reports> = (observer) => {
  let reports: Reports = new Map();
  return relayClient.fleet.providers.subscribe(undefined, {
    ...observer,
    onData(changes) {
      reports = applyGridChanges(reports, changes);
      observer.onData(reports);
    },
  });
};

/** What each machine last reported of its providers. */
export function useReports(): Live<Reports> {
  return useLive(subscribe);
}

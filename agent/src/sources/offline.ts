import { fileLog } from '../log';
import { withoutDaemon } from '../providers/offline';
import { approve, choose, remove, review, rollBack } from './actions';
import { interrupted, type SourcesClient } from './client';
import { listSources } from './listing';
import { Sources } from './sources';
import { SourceStore } from './store';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export function sourcesWithoutDaemon<T>(act: (client: SourcesClient) => Promise<T>): Promise<T> {
  return withoutDaemon(async (machine) => {
    const { home, config, providers } = machine;
    const log = fileLog(home.logs, 'daemon');
    const sources = new Sources({ store: new SourceStore(home, log), config, providers, log });
    const actor = { ...machine, sources };
    // Git has a process group of its own, which Ctrl-C does not reach.
    const stop = () => sources.fetcher.close();
    for (const signal of STOP_SIGNALS) process.once(signal, stop);
    try {
      return await act({
        list: async () => listSources(sources),
        review: async (request) => {
          for await (const step of review(actor, request)) if (step.phase === 'ready') return step.review;
          throw interrupted();
        },
        approve: (approval) => approve(actor, approval),
        rollBack: (name) => rollBack(actor, name),
        remove: (name) => remove(actor, name),
        choose: (choice) => choose(actor, choice),
      });
    } finally {
      for (const signal of STOP_SIGNALS) process.off(signal, stop);
    }
  });
}

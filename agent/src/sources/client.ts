import { DroverError } from '@drover/schemas/errors';
import type {
  Approval,
  MachineSource,
  MachineSources,
  ReviewRequest,
  SourceReview,
} from '@drover/schemas/source';
import type { z } from 'zod';
import type { MachineClient, TargetOptions } from '../cli/target';
import { viaDaemonOr } from '../config/via-daemon';

/** A machine's sources, as a command reaches them: through a daemon, or in the files. */
export interface SourcesClient {
  list(): Promise<MachineSources>;
  review(request: z.output<typeof ReviewRequest>): Promise<SourceReview>;
  approve(approval: Approval): Promise<MachineSource>;
  rollBack(name: string): Promise<MachineSource>;
  remove(name: string): Promise<void>;
  choose(choice: { type: string; source: string }): Promise<void>;
}

export const interrupted = () =>
  new DroverError('CONNECTION_LOST', 'The review was interrupted. Nothing was changed.');

function throughDaemon({ sources }: MachineClient): SourcesClient {
  return {
    list: () => sources.list.query(),
    review: (request) =>
      new Promise((resolve, reject) => {
        sources.review.subscribe(request, {
          onData: (step) => step.phase === 'ready' && resolve(step.review),
          onError: reject,
          onComplete: () => reject(interrupted()),
        });
      }),
    approve: (approval) => sources.approve.mutate(approval),
    rollBack: (name) => sources.rollback.mutate({ name }),
    remove: (name) => sources.remove.mutate({ name }),
    choose: (choice) => sources.choose.mutate(choice),
  };
}

/** Each call connects afresh, so a daemon that starts while a person reads a review learns of the approval. */
export function onSources<T>(options: TargetOptions, act: (client: SourcesClient) => Promise<T>): Promise<T> {
  return viaDaemonOr(
    options,
    (client) => act(throughDaemon(client)),
    async () => (await import('./offline')).sourcesWithoutDaemon(act),
  );
}

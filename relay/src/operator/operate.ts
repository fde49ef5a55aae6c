import { createTRPCClient, type TRPCClient, unstable_localLink } from '@trpc/client';
import type { Config } from '../config';
import { createLog } from '../log';
import { claimDataFolder } from './claim';
import type { OperatorRouter } from './router';
import { greetRelay } from './socket';

/** Runs `act` on the relay that is running on the data folder, or else on the folder itself. */
export async function operate<T>(config: Config, act: (client: TRPCClient<OperatorRouter>) => Promise<T>) {
  // Loaded late, since a command that finds a running relay needs none of it.
  const open = async () => (await import('../services')).openServices(config, createLog('error'));
  const claim = await claimDataFolder(config, open);
  if ('runningRelay' in claim) {
    const peer = await greetRelay(claim.runningRelay);
    try {
      return await act(createTRPCClient<OperatorRouter>({ links: [peer.link()] }));
    } finally {
      peer.close();
    }
  }
  try {
    const { operatorRouter } = await import('./router');
    const link = unstable_localLink({
      router: operatorRouter,
      createContext: async () => claim.opened.services,
    });
    return await act(createTRPCClient<OperatorRouter>({ links: [link] }));
  } finally {
    await claim.opened.close();
  }
}

import type { RelayRouter } from '@drover/relay/router';
import { createTRPCClient, wsLink } from '@trpc/client';
import { RelaySocket } from './socket';

const HEAD_START_MS = 500;

/**
 * Resolves to whether a socket that still looks open has died, as in a sleep. It is dead if a new socket opens,
 * or fails, before it answers a call. A deadline alone would also cut off a link that is merely slow.
 */
export async function hasDied(socket: RelaySocket, url: string): Promise<boolean> {
  let rival: RelaySocket | undefined;
  let headStart: ReturnType<typeof setTimeout> | undefined;
  const died = await new Promise<boolean>((resolve) => {
    // A refusal is an answer too, and a socket that closes is redialled anyway.
    const answered = () => resolve(false);
    const overtaken = () => resolve(true);
    const client = createTRPCClient<RelayRouter>({ links: [wsLink({ client: socket.calls })] });
    client.account.get.query().then(answered, answered);
    headStart = setTimeout(() => {
      rival = new RelaySocket({ url, onOpen: overtaken, onClose: overtaken });
    }, HEAD_START_MS);
  });
  clearTimeout(headStart);
  rival?.close();
  return died;
}

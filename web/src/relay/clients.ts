import type { MachineRouter } from '@drover/agent/router';
import type { RelayRouter } from '@drover/relay/router';
import { DroverError, knownReason, reasonOf } from '@drover/schemas/errors';
import { onMachine } from '@drover/schemas/on-machine';
import { MutationCache, QueryClient } from '@tanstack/react-query';
import { createTRPCClient, TRPCClientError, type TRPCLink, wsLink } from '@trpc/client';
import type { AnyTRPCRouter } from '@trpc/server';
import { observable } from '@trpc/server/observable';
import { createTRPCOptionsProxy } from '@trpc/tanstack-react-query';
import { toast } from 'sonner';
import { useConnection } from './connection';
import { onRecovery } from './retry';
import { CONNECTION_LOST } from './socket';

/** Calls fail at once while there is no socket: a "stop" that was queued could land minutes later. */
function currentSocketLink<TRouter extends AnyTRPCRouter>(): TRPCLink<TRouter> {
  return (runtime) => (call) =>
    observable((observer) => {
      const lost = () => observer.error(TRPCClientError.from(DroverError.from(CONNECTION_LOST)));
      const { socket } = useConnection.getState();
      if (!socket?.isOpen) return lost();
      return wsLink<AnyTRPCRouter>({ client: socket.calls })(runtime)(call).subscribe({
        next: (result) => observer.next(result),
        complete: () => observer.complete(),
        error: (error) => (knownReason(error) ? observer.error(error) : lost()),
      });
    });
}

export const queryClient = new QueryClient({
  // The socket decides what is reachable: a relay on this computer works with the network off.
  defaultOptions: {
    queries: { networkMode: 'always', retry: false, refetchOnWindowFocus: false },
    mutations: { networkMode: 'always' },
  },
  mutationCache: new MutationCache({
    onError(error, _input, _result, mutation) {
      if (!mutation.meta?.showsOwnError) toast.error(reasonOf(error).message);
    },
  }),
});

onRecovery(() => queryClient.invalidateQueries({ predicate: (query) => query.state.status === 'error' }));

export const relayClient = createTRPCClient<RelayRouter>({ links: [currentSocketLink()] });

/** Query and mutation options for the relay's procedures. */
export const relayApi = createTRPCOptionsProxy<RelayRouter>({ client: relayClient, queryClient });

export function machineClient(machineId: string) {
  return createTRPCClient<MachineRouter>({ links: [onMachine(machineId), currentSocketLink()] });
}

/** Query and mutation options for one machine's procedures. */
export function machineApi(machineId: string) {
  return createTRPCOptionsProxy<MachineRouter, { keyPrefix: true }>({
    client: machineClient(machineId),
    queryClient,
    keyPrefix: machineId,
  });
}

import type { TRPCLink } from '@trpc/client';
import type { AnyTRPCRouter } from '@trpc/server';
import type { MachineCall } from './link';

/** Put before a link to the relay, it sends each call of a client typed as a daemon to that machine. */
export function onMachine<TRouter extends AnyTRPCRouter>(machineId: string): TRPCLink<TRouter> {
  return () =>
    ({ op, next }) => {
      const input: MachineCall = { machineId, path: op.path, type: op.type, input: op.input };
      return op.type === 'subscription'
        ? next({ ...op, path: 'machine.subscribe', input })
        : next({ ...op, path: 'machine.forward', type: 'mutation', input });
    };
}

import { useConnection } from './connection';

/** Why the relay cannot be asked now, or nothing if it can. */
export function useDisconnected(): string | undefined {
  return useConnection(({ socket }) => (socket ? undefined : 'There is no connection to the relay.'));
}

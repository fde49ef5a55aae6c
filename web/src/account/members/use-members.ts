import type { TeamMember } from '@drover/schemas/team';
import { relayClient } from '../../relay/clients';
import { type Live, type Subscribe, useLive } from '../../relay/live';

const subscribe: Subscribe<TeamMember[]> = (observer) =>
  relayClient.members.watch.subscribe(undefined, observer);

/** The team's people, in the order in which they joined. */
export function useMembers(): Live<TeamMember[]> {
  return useLive(subscribe);
}

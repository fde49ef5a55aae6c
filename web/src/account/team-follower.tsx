import { aRole } from '@drover/schemas/roles';
import type { Membership } from '@drover/schemas/team';
import { useQuery } from '@tanstack/react-query';
import { usePathname, useSearchParams } from 'next/navigation';
import { useEffect, useRef } from 'react';
import { toast } from 'sonner';
import { currentAddress, replacePage } from '../browser/relay-address';
import { routes } from '../browser/routes';
import { useMachine } from '../fleet/store';
import { queryClient, relayApi, relayClient } from '../relay/clients';
import { keepSubscribed } from '../relay/live';
import { UNTIL_DISMISSED } from '../ui/toast-options';
import { useAccount } from './account';
import { useTeams } from './team';

function watchTeams(): () => void {
  return keepSubscribed<Membership[]>(
    (observer) => relayClient.account.watchTeams.subscribe(undefined, observer),
    {
      onData(teams) {
        useTeams.setState({ teams, exclusion: undefined });
        void queryClient.invalidateQueries(relayApi.account.get.queryFilter());
      },
      // The last list stands until the socket is back.
      onError() {},
    },
  );
}

function useRoleNotice(): void {
  const { role, team } = useAccount();
  const known = useRef(role);
  useEffect(() => {
    if (known.current === role) return;
    const viewer = role === 'viewer' ? ' Viewers can only watch.' : '';
    toast(
      `Your role in ${team.name} was changed from ${known.current}: you are now ${aRole(role)}.${viewer}`,
      { ...UNTIL_DISMISSED, id: 'role' },
    );
    known.current = role;
  }, [role, team.name]);
}

/** Loads the page again in the team that its address names, or whose machine it is about. */
function useTeamOfAddress(): void {
  const { team } = useAccount();
  const params = useSearchParams();
  const machineId = params.get(usePathname() === '/machine' ? 'id' : 'machine') ?? '';
  const hasOthers = useTeams(({ teams }) => teams.length > 1);
  const enabled = !useMachine(machineId) && machineId !== '' && hasOthers;
  const located = useQuery(relayApi.account.locateMachine.queryOptions({ id: machineId }, { enabled }));
  const wanted = located.data ?? params.get('team');
  useEffect(() => {
    if (wanted && wanted !== team.id) replacePage(routes.inTeam(wanted, currentAddress()));
  }, [wanted, team.id]);
}

/** Keeps the page in step with the person's teams and role. */
export function TeamFollower() {
  useEffect(watchTeams, []);
  useRoleNotice();
  useTeamOfAddress();
  return null;
}

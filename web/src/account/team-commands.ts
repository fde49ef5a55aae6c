import { ArrowLeftRight, KeyRound, UserRound, UserRoundPlus, UsersRound } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { routes } from '../browser/routes';
import type { PageCommand } from '../shell/commands';
import { useAccount, useDenial } from './account';
import { switchTeam, useTeams } from './team';

/** What the palette offers on every page, for the team and the account. */
export function useTeamCommands(): PageCommand[] {
  const router = useRouter();
  const { team } = useAccount();
  const others = useTeams(({ teams }) => teams).filter(({ id }) => id !== team.id);
  const open = (view: Record<string, string>) => () => router.push(routes.settings(view));
  const denied = useDenial('invitations.create');
  return [
    ...others.map(({ id, name }) => ({
      label: `Switch to ${name}`,
      icon: ArrowLeftRight,
      run: () => switchTeam(id),
    })),
    { label: 'Members', icon: UsersRound, run: open({ tab: 'members' }) },
    { label: 'Invite someone', icon: UserRoundPlus, denied, run: open({ tab: 'members', invite: '1' }) },
    { label: 'API keys', icon: KeyRound, run: open({ tab: 'keys' }) },
    { label: 'New API key', icon: KeyRound, run: open({ tab: 'keys', create: '1' }) },
    { label: 'Account and password', icon: UserRound, run: open({ tab: 'account' }) },
  ].filter((command: PageCommand) => !command.denied);
}

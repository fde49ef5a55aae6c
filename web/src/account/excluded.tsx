import { UserRoundX } from 'lucide-react';
import { SignOutButton } from '../shell/account-menu';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { type Exclusion, switchTeam, useTeams } from './team';

const TITLES: Record<Exclusion['cause'], (name?: string) => string> = {
  removed: (name) => `You were removed from ${name}`,
  left: (name) => `You have left ${name}`,
  outsider: () => 'This link is for a team that you are not in',
  teamless: () => 'You are not in a team',
};

export function Excluded({ exclusion: { cause, name } }: { exclusion: Exclusion }) {
  const teams = useTeams((state) => state.teams);
  const title = TITLES[cause](name);
  return (
    <main className="flex min-h-dvh">
      <title>{`${title} · Drover`}</title>
      <h1 className="sr-only">Drover</h1>
      <EmptyState
        icon={UserRoundX}
        title={title}
        action={
          <div className="flex w-64 flex-col gap-2">
            {teams.map((team, index) => (
              <Button
                key={team.id}
                variant={index ? 'secondary' : 'primary'}
                onClick={() => switchTeam(team.id)}
              >
                <span className="truncate">Open {team.name}</span>
              </Button>
            ))}
            <SignOutButton />
          </div>
        }
      >
        {name && 'Its machines and sessions are closed to you, and your API keys for it have ended. '}
        An admin can send you an invitation.
      </EmptyState>
    </main>
  );
}

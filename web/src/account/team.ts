import type { Account } from '@drover/schemas/machine';
import type { Membership } from '@drover/schemas/team';
import { create } from 'zustand';
import { loadPage } from '../browser/relay-address';
import { routes } from '../browser/routes';
import { Shelf, shelveByTeam } from '../browser/storage';

const perTab = new Shelf<string>('team', () => sessionStorage);
const perBrowser = new Shelf<string>('team');

/** Why this page has no team to act in. `name` is that of the team that it was in. */
export interface Exclusion {
  cause: 'removed' | 'left' | 'outsider' | 'teamless';
  name?: string;
}

export const useTeams = create<{ teams: Membership[]; exclusion?: Exclusion }>(() => ({ teams: [] }));

/** Once entered, the team is fixed until the page loads again, so that nothing in memory is another's. */
let entered: { id: string; name: string } | undefined;
let leaving = false;

const teamInAddress = () => new URLSearchParams(location.search).get('team') || undefined;

/** The team to act in. With none, the relay takes the first that the person joined. */
export function wantedTeam(): string | undefined {
  return entered?.id ?? teamInAddress() ?? perTab.get('last') ?? perBrowser.get('last');
}

function remember(teamId: string | undefined): void {
  for (const shelf of [perTab, perBrowser]) shelf.set('last', teamId);
}

export function enterTeam(account: Account): void {
  if (!entered) remember(account.team.id);
  entered = account.team;
  shelveByTeam(account);
}

export function switchTeam(teamId: string): void {
  loadPage(routes.inTeam(teamId));
}

/** Runs the call by which the person leaves, so that the page does not then say that they were removed. */
export async function whileLeaving(leave: () => Promise<unknown>): Promise<void> {
  leaving = true;
  await leave().catch((error) => {
    leaving = false;
    throw error;
  });
}

/** Takes in the teams that the person is in, after a socket was closed or refused. */
export function reviewTeams(teams: Membership[]): void {
  const wanted = wantedTeam();
  let exclusion: Exclusion | undefined;
  if (!teams.some(({ id }) => id === wanted)) {
    if (entered) exclusion = { cause: leaving ? 'left' : 'removed', name: entered.name };
    else if (teams.length === 0) exclusion = { cause: 'teamless' };
    else if (teamInAddress()) exclusion = { cause: 'outsider' };
    // It was another account's, or they left it elsewhere.
    else remember(undefined);
  }
  useTeams.setState({ teams, exclusion });
}

import { addressWithin } from '@drover/schemas/base-path';
import type { SessionAddress } from '../fleet/fleet';
import { formatAddresses } from '../sessions/addresses';

function withQuery(path: string, params: Record<string, string | undefined>): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) if (value) query.set(name, value);
  return query.size > 0 ? `${path}?${query}` : path;
}

export const routes = {
  sessions: '/',
  /** With `only`, just those sessions, side by side and in that order. */
  wall: (only: SessionAddress[] = []) => withQuery('/', { view: 'wall', only: formatAddresses(only) }),
  session: (session: { machineId: string; id: string }) =>
    withQuery('/session', { machine: session.machineId, id: session.id }),
  changes: (session: { machineId: string; id: string }) =>
    withQuery('/session', { machine: session.machineId, id: session.id, view: 'changes' }),
  worktrees: (id: string) => withQuery('/machine', { id, tab: 'worktrees' }),
  recording: (session: { machineId: string; id: string }, name?: string) =>
    withQuery('/recording', { machine: session.machineId, id: session.id, name }),
  inbox: '/inbox',
  answered: (filter: { by?: string } = {}) => withQuery('/inbox', { show: 'answered', ...filter }),
  newSession: (choice: { machine?: string; provider?: string; folder?: string; preset?: string } = {}) =>
    withQuery('/new', choice),
  machines: '/machines',
  addMachine: '/machines?add=1',
  connect: (code?: string) => withQuery('/connect', { code }),
  machine: (id: string, tab?: 'sessions' | 'providers' | 'sources') => withQuery('/machine', { id, tab }),
  providers: (filter: { q?: string } = {}) => withQuery('/providers', filter),
  sources: '/sources',
  source: (id: string, view: { review?: string; machine?: string } = {}) =>
    withQuery('/source', { id, ...view }),
  usage: (filter: Record<string, string | undefined> = {}) => withQuery('/usage', filter),
  settings: (view: Record<string, string | undefined> = {}) => withQuery('/settings', view),
  configurations: (view: Record<string, string> = {}) =>
    withQuery('/settings', { tab: 'configurations', ...view }),
  /** Any address of the dashboard, in one of the person's teams. */
  inTeam(teamId: string, address = '/') {
    const url = new URL(address, 'http://relay');
    url.searchParams.set('team', teamId);
    return url.pathname + url.search + url.hash;
  },
  signIn: (next?: string) => withQuery('/sign-in', { next: next === '/' ? undefined : next }),
};

/** Where to go after signing in. Anyone can write the link, so it may not lead away from the relay. */
export function returnAddress(next: string | null, relayUrl: string): string {
  return addressWithin(relayUrl, next ?? '') ?? `${relayUrl}/`;
}

import type { InvitationOffer, Membership } from '@drover/schemas/team';
import { currentAddress, fetchFromRelay, loadPage, replacePage } from '../browser/relay-address';
import { routes } from '../browser/routes';
import { reviewTeams } from './team';

const TIMEOUT_MS = 20_000;

/** Throws an error whose message can be shown. */
async function request<T>(path: string, body?: object): Promise<T> {
  const response = await fetchFromRelay(path, {
    signal: AbortSignal.timeout(TIMEOUT_MS),
    cache: 'no-store',
    ...(body && {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    }),
  }).catch((cause) => {
    throw new Error('The relay did not answer. Check your connection and try again.', { cause });
  });
  if (response.ok) return response.json();
  const refusal = await response.json().catch(() => undefined);
  throw new Error(refusal?.message ?? `The relay answered with status ${response.status}. Try again.`);
}

export const signIn = (credentials: object) => request('/api/auth/sign-in/email', credentials);
export const createOwner = (account: object) => request('/api/setup', account);
export const isSetupNeeded = async () => (await request<{ needed: boolean }>('/api/setup')).needed;
export const openInvitation = (token: string) => request<InvitationOffer>('/api/invitations/open', { token });
export const acceptInvitation = (body: object) =>
  request<{ teamId: string }>('/api/invitations/accept', body);
export const describeOidc = () => request<{ name: string } | null>('/api/auth/oidc');

export type OidcPurpose = { next: string } | { invitation: string } | { connect: true };

export async function startOidc(purpose: OidcPurpose): Promise<void> {
  loadPage((await request<{ url: string }>('/api/auth/oidc/start', purpose)).url);
}

let leaving = false;

/** Loads the page anew, so that nothing of this account stays in memory. */
function leave(next?: string): void {
  leaving = true;
  replacePage(routes.signIn(next));
}

export async function signOut(): Promise<void> {
  await request('/api/auth/sign-out', {});
  leave();
}

/** Also learns of a removal from the team. It does nothing when the relay cannot say, as when offline. */
export async function leaveIfSignedOut(): Promise<void> {
  const session = await request<object | null>('/api/auth/get-session').catch(() => undefined);
  if (session === null && !leaving) leave(currentAddress());
  if (session) await request<Membership[]>('/api/teams').then(reviewTeams, () => undefined);
}

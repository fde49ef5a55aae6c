import type { IncomingMessage } from 'node:http';
import { DroverError } from '@drover/schemas/errors';
import type { Account } from '@drover/schemas/machine';
import type { Role } from '@drover/schemas/permissions';
import { cappedRole } from '@drover/schemas/roles';
import { bearerToken } from '../http/upgrade';
import type { Services } from '../services';
import type { Auth } from './auth';
import { presentKey } from './keys/keys';
import { signedInAs } from './sign-in';
import { accountOf } from './teams';

/** The row that a person's socket stands on. When it goes, so does the socket. */
export interface Credential {
  kind: 'signIn' | 'apiKey';
  id: string;
  userId: string;
  // Only a key has these bounds.
  teamId?: string;
  role?: Role | null;
  expiresAt?: Date | null;
}

export interface Identity {
  account: Account;
  credential: Credential;
}

async function fromCookie(auth: Auth, request: IncomingMessage): Promise<Credential> {
  const found = await signedInAs(auth, request);
  if (found) return { kind: 'signIn', id: found.session.id, userId: found.user.id };
  throw new DroverError('SIGN_IN_REQUIRED', 'Sign in, or send an API key as "Authorization: Bearer".');
}

/** Who sent a request, in their key's team, or the one that `?team=` names, or the first that they joined. */
export async function identify({ auth, db }: Services, request: IncomingMessage): Promise<Identity> {
  // Any other scheme, such as Basic, belongs to a proxy in front of the relay.
  const credential = /^Bearer\b/i.test(request.headers.authorization ?? '')
    ? await presentKey(db, bearerToken(request))
    : await fromCookie(auth, request);
  const named = URL.parse(request.url ?? '', 'http://relay')?.searchParams.get('team') || undefined;
  if (named && credential.teamId && named !== credential.teamId) {
    throw new DroverError('FORBIDDEN', 'This API key belongs to another team. Each team needs its own.');
  }
  const account = await accountOf(db, credential.userId, credential.teamId ?? named);
  if (!account) {
    const where = named ? 'not in that team' : 'in no team';
    throw new DroverError('FORBIDDEN', `Your account is ${where}. Ask an admin for an invitation.`);
  }
  return { account: { ...account, role: cappedRole(account.role, credential.role ?? null) }, credential };
}

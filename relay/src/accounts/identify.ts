import type { IncomingMessage } from 'node:http';
import { DroverError } from '@drover/schemas/errors';
import type { Account } from '@drover/schemas/machine';
import { bearerToken } from '../http/upgrade';
import type { Services } from '../services';
import type { Auth } from './auth';
import { authHeaders } from './sign-in';
import { accountOf } from './teams';

/** The row that a person's socket stands on. When it goes, so does the socket. */
export interface Credential {
  kind: 'signIn' | 'apiKey';
  id: string;
  userId: string;
}

export interface Identity {
  account: Account;
  credential: Credential;
}

async function fromApiKey(auth: Auth, token: string | undefined): Promise<Credential> {
  const key = token && (await auth.api.verifyApiKey({ body: { key: token } })).key;
  if (key) return { kind: 'apiKey', id: key.id, userId: key.referenceId };
  throw new DroverError(
    'SIGN_IN_REQUIRED',
    'The API key is not valid. "drover-relay key add EMAIL" makes one.',
  );
}

async function fromCookie(auth: Auth, request: IncomingMessage): Promise<Credential> {
  // An upgrade cannot renew the cookie, so it must not renew the row.
  const found = await auth.api.getSession({ headers: authHeaders(request), query: { disableRefresh: true } });
  if (found) return { kind: 'signIn', id: found.session.id, userId: found.user.id };
  throw new DroverError('SIGN_IN_REQUIRED', 'Sign in, or send an API key as "Authorization: Bearer".');
}

export async function identify({ auth, db }: Services, request: IncomingMessage): Promise<Identity> {
  // Any other scheme, such as Basic, belongs to a proxy in front of the relay.
  const credential = /^Bearer\b/i.test(request.headers.authorization ?? '')
    ? await fromApiKey(auth, bearerToken(request))
    : await fromCookie(auth, request);
  const account = await accountOf(db, credential.userId);
  if (!account) throw new DroverError('FORBIDDEN', 'Your account is in no team. Ask an owner to add you.');
  return { account, credential };
}

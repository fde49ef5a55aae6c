import type { IncomingMessage, ServerResponse } from 'node:http';
import { DroverError } from '@drover/schemas/errors';
import { z } from 'zod';
import { DATABASE_UNAVAILABLE, unavailable } from '../database';
import { addressOf } from '../http/client-address';
import { type Routes, readJson, sendJson } from '../http/json';
import type { Services } from '../services';
import { actorOf, auditAccount } from './account-audit';
import type { Auth } from './auth';
import { teamsOf } from './teams';
import { Email } from './users';

const SignIn = z.object({ email: Email, password: z.string(), rememberMe: z.boolean().optional() });

/** All that better-auth is told of a request. Its origin has been checked already. */
export function authHeaders({ headers }: IncomingMessage): Headers {
  return new Headers({
    cookie: headers.cookie ?? '',
    'user-agent': headers['user-agent']?.slice(0, 256) ?? '',
  });
}

/**
 * The sign-in that a request's cookie stands for. The caller does not renew the cookie, so this leaves the row.
 * It can fail only in the database, though better-auth does not say so.
 */
export function signedInAs(auth: Auth, request: IncomingMessage) {
  return auth.api
    .getSession({ headers: authHeaders(request), query: { disableRefresh: true } })
    .catch((cause) => {
      throw unavailable(cause);
    });
}

export async function signIn(services: Services, request: IncomingMessage, body: z.infer<typeof SignIn>) {
  const reply = await services.auth.api.signInEmail({
    body,
    headers: authHeaders(request),
    asResponse: true,
  });
  const user = await services.db.user.findUnique({ where: { email: body.email } });
  if (user) {
    await auditAccount(services, user.id, {
      actor: actorOf(user),
      action: 'account.signIn',
      detail: { method: 'password', address: addressOf(request) },
      outcome: reply.ok ? 'ok' : 'PASSWORD_WRONG',
    });
  }
  return reply;
}

export async function sendAuthReply(response: ServerResponse, reply: Response): Promise<void> {
  if (reply.status === 500) throw DroverError.from(DATABASE_UNAVAILABLE);
  response.setHeader('set-cookie', reply.headers.getSetCookie());
  sendJson(response, await reply.json(), reply.status);
}

/** better-auth's other endpoints stay unrouted: they would change accounts past the permission table. */
export function signInRoutes(services: Services): Routes {
  const { auth, db, people, signInLimits } = services;
  return {
    'POST /api/auth/sign-in/email': async (request, response) => {
      const body = await readJson(request, SignIn);
      const who = { address: addressOf(request), email: body.email };
      await sendAuthReply(response, await signInLimits.attempt(who, () => signIn(services, request, body)));
    },
    'POST /api/auth/sign-out': async (request, response) => {
      const { user } = (await signedInAs(auth, request)) ?? {};
      const reply = await auth.api.signOut({ headers: authHeaders(request), asResponse: true });
      if (user) {
        await people.recheck();
        await auditAccount(services, user.id, { actor: actorOf(user), action: 'account.signOut' });
      }
      await sendAuthReply(response, reply);
    },
    'GET /api/auth/get-session': async (request, response) => {
      await sendAuthReply(
        response,
        await auth.api.getSession({ headers: authHeaders(request), asResponse: true }),
      );
    },
    // A browser is not told why its socket was refused, and someone in no team can open none.
    'GET /api/teams': async (request, response) => {
      const { user } = (await signedInAs(auth, request)) ?? {};
      if (!user) throw new DroverError('SIGN_IN_REQUIRED', 'Sign in to see your teams.');
      sendJson(response, await teamsOf(db, user.id));
    },
  };
}

import type { IncomingMessage, ServerResponse } from 'node:http';
import { z } from 'zod';
import { type Routes, readJson, sendJson } from '../http/json';
import type { Services } from '../services';
import { SignInLimits } from './sign-in-limits';
import { accountOf } from './teams';
import { Email } from './users';

const SignIn = z.object({ email: Email, password: z.string(), rememberMe: z.boolean().optional() });

/** All that better-auth is told of a request. Its origin has been checked already. */
export function authHeaders({ headers }: IncomingMessage): Headers {
  return new Headers({
    cookie: headers.cookie ?? '',
    'user-agent': headers['user-agent']?.slice(0, 256) ?? '',
  });
}

export async function signIn(services: Services, request: IncomingMessage, body: z.infer<typeof SignIn>) {
  const { auth, audit, db } = services;
  const reply = await auth.api.signInEmail({ body, headers: authHeaders(request), asResponse: true });
  const user = reply.ok ? await db.user.findUnique({ where: { email: body.email } }) : null;
  const account = user && (await accountOf(db, user.id));
  if (account) {
    const actor = { kind: 'user', id: user.id, name: user.name } as const;
    audit.record({ teamId: account.team.id, actor, action: 'account.signIn' });
  }
  return reply;
}

export async function sendAuthReply(response: ServerResponse, reply: Response): Promise<void> {
  response.setHeader('set-cookie', reply.headers.getSetCookie());
  sendJson(response, await reply.json(), reply.status);
}

/** better-auth's other endpoints stay unrouted: they would change teams and keys past the permission table. */
export function signInRoutes(services: Services): Routes {
  const { auth, people } = services;
  const limits = new SignInLimits();
  return {
    'POST /api/auth/sign-in/email': async (request, response) => {
      const body = await readJson(request, SignIn);
      const who = { address: request.socket.remoteAddress ?? '', email: body.email };
      await sendAuthReply(response, await limits.attempt(who, () => signIn(services, request, body)));
    },
    'POST /api/auth/sign-out': async (request, response) => {
      const reply = await auth.api.signOut({ headers: authHeaders(request), asResponse: true });
      await people.recheck();
      await sendAuthReply(response, reply);
    },
    'GET /api/auth/get-session': async (request, response) => {
      await sendAuthReply(
        response,
        await auth.api.getSession({ headers: authHeaders(request), asResponse: true }),
      );
    },
  };
}

import type { IncomingMessage } from 'node:http';
import { addressWithin } from '@drover/schemas/base-path';
import { DroverError, knownReason } from '@drover/schemas/errors';
import type { OidcProblem } from '@drover/schemas/sign-in';
import { AuthorizationResponseError } from 'openid-client';
import { z } from 'zod';
import { basePathOf } from '../../http/base-path';
import { addressOf } from '../../http/client-address';
import { type Routes, readJson, sendJson } from '../../http/json';
import { relayUrlFor } from '../../http/origin';
import type { Services } from '../../services';
import { actorOf, auditAccount } from '../account-audit';
import { InvitationToken, openInvitation } from '../invitations/invitations';
import { authHeaders, signedInAs } from '../sign-in';
import { admit, connect, OidcRefusal } from './admit';
import { type Flow, forgetFlow, keepFlow, OIDC_PATH, readFlow } from './flow';
import { OidcProvider } from './provider';

const CALLBACK_PATH = `${OIDC_PATH}/callback`;
const ACCOUNT_PAGE = '/settings?tab=account';
/** A longer address would not fit in the cookie. */
const MAX_NEXT_LENGTH = 1000;

const Start = z.object({
  next: z.string().optional(),
  invitation: InvitationToken.optional(),
  connect: z.boolean().optional(),
});

/** Anyone can write the link that gives `next`, so it may not lead to another site. */
function ownAddress(next: string | undefined, relayUrl: string): string | undefined {
  const href = next && addressWithin(relayUrl, next);
  return href && href.length <= MAX_NEXT_LENGTH ? href : undefined;
}

/** The page on which the sign-in began. */
function pageFor(flow: Flow | undefined, problem: OidcProblem): string {
  if (flow?.connectTo) return `${ACCOUNT_PAGE}&problem=${problem}`;
  if (flow?.invitation) return `/invite?problem=${problem}#${flow.invitation}`;
  return `/sign-in?${new URLSearchParams({ problem, ...(flow?.next && { next: flow.next }) })}`;
}

export function oidcRoutes(services: Services): Routes {
  const { auth, config, db, log, signInLimits } = services;
  const { oidc } = config;
  const described: Routes = {
    [`GET ${OIDC_PATH}`]: (_request, response) => sendJson(response, oidc ? { name: oidc.name } : null),
  };
  if (!oidc) return described;
  const provider = new OidcProvider(oidc);

  /** A library's error may hold the provider's whole answer, so only its words are logged. */
  function logFailure(error: unknown): void {
    const { message, cause, error: answer } = error as Error & { error?: string };
    log.warn({ problem: message, answer, cause: (cause as Error)?.message }, 'Single sign-on failed');
  }

  function auditSignIn(request: IncomingMessage, user: { id: string; name: string }, problem?: OidcProblem) {
    return auditAccount(services, user.id, {
      actor: actorOf(user),
      action: 'account.signIn',
      detail: { method: 'oidc', address: addressOf(request), ...(problem && { problem }) },
      outcome: problem ? 'OIDC_FAILED' : 'ok',
    });
  }

  async function start(request: IncomingMessage, { next, invitation, connect }: z.infer<typeof Start>) {
    if (invitation !== undefined) await openInvitation(db, invitation);
    const connectTo = connect ? (await signedInAs(auth, request))?.user.id : undefined;
    if (connect && !connectTo) throw new DroverError('SIGN_IN_REQUIRED', 'Sign in first.');
    const relayUrl = relayUrlFor(request, config.publicUrl);
    const { url, checks } = await provider.begin(relayUrl + CALLBACK_PATH).catch((error: Error) => {
      logFailure(error.cause ?? error);
      throw error;
    });
    const flow = { checks, relayUrl, next: ownAddress(next, relayUrl), invitation, connectTo };
    return { url, cookie: await keepFlow(services, flow) };
  }

  async function finish(request: IncomingMessage, flow: Flow | undefined) {
    const url = flow && new URL(flow.relayUrl + request.url);
    if (!url || url.searchParams.get('state') !== flow.checks.state) throw new OidcRefusal('stale');
    const claims = await provider.finish(url, flow.checks);
    if (flow.connectTo) {
      const { user } = (await signedInAs(auth, request)) ?? {};
      if (user?.id !== flow.connectTo) throw new OidcRefusal('stale');
      await connect(services, user, claims.subject);
      return { location: ACCOUNT_PAGE, cookies: [] };
    }
    const { user, teamId } = await admit(services, claims, flow.invitation);
    const { headers } = await auth.api.signInVouched({
      body: { userId: user.id },
      headers: authHeaders(request),
      returnHeaders: true,
    });
    await auditSignIn(request, user);
    return { location: teamId ? `/?team=${teamId}` : (flow.next ?? '/'), cookies: headers.getSetCookie() };
  }

  async function problemOf(request: IncomingMessage, error: unknown): Promise<OidcProblem> {
    if (error instanceof OidcRefusal) {
      if (error.user) await auditSignIn(request, error.user, error.problem);
      return error.problem;
    }
    if (knownReason(error)?.code === 'LIMIT_EXCEEDED') return 'limited';
    logFailure(error);
    return error instanceof AuthorizationResponseError ? 'refused' : 'failed';
  }

  return {
    ...described,
    [`POST ${OIDC_PATH}/start`]: async (request, response) => {
      const body = await readJson(request, Start);
      const { url, cookie } = await signInLimits.attemptFrom(request, () => start(request, body));
      response.setHeader('set-cookie', cookie);
      sendJson(response, { url });
    },
    [`GET ${CALLBACK_PATH}`]: async (request, response) => {
      const flow = await readFlow(services, request);
      const { location, cookies } = await signInLimits
        .attemptFrom(request, () => finish(request, flow))
        .catch(async (error) => ({
          location: pageFor(flow, await problemOf(request, error)),
          cookies: [],
        }));
      response.setHeader('set-cookie', [forgetFlow(services), ...cookies]);
      const base = location.startsWith('/') ? basePathOf(config.publicUrl) : '';
      response.writeHead(303, { location: base + location, 'cache-control': 'no-store' }).end();
    },
  };
}

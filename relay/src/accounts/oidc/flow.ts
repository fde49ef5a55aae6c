import type { IncomingMessage } from 'node:http';
import { parseCookies } from 'better-auth/cookies';
import { symmetricDecrypt, symmetricEncrypt } from 'better-auth/crypto';
import { z } from 'zod';
import { basePathOf } from '../../http/base-path';
import type { Services } from '../../services';
import { Checks } from './provider';

export const OIDC_PATH = '/api/auth/oidc';

const COOKIE = 'drover.oidc';
const FLOW_SECONDS = 10 * 60;

/** A sign-in that is with the provider. The browser carries it sealed, so strangers cost the relay no memory. */
const Flow = z.object({
  checks: Checks,
  relayUrl: z.string(),
  next: z.string().optional(),
  invitation: z.string().optional(),
  /** The signed-in user who is connecting an identity to their account. */
  connectTo: z.string().optional(),
  expiresAt: z.number(),
});
export type Flow = z.infer<typeof Flow>;

function cookie({ config }: Services, value: string, maxAge: number): string {
  const secure = config.publicUrl?.startsWith('https:') ? '; Secure' : '';
  return `${COOKIE}=${value}; Path=${basePathOf(config.publicUrl)}${OIDC_PATH}; Max-Age=${maxAge}; HttpOnly; SameSite=Lax${secure}`;
}

export const forgetFlow = (services: Services) => cookie(services, '', 0);

export async function keepFlow(services: Services, flow: Omit<Flow, 'expiresAt'>): Promise<string> {
  const { secret: key } = await services.auth.$context;
  const data = JSON.stringify({ ...flow, expiresAt: Date.now() + FLOW_SECONDS * 1000 });
  return cookie(services, await symmetricEncrypt({ key, data }), FLOW_SECONDS);
}

/** Nothing if the browser has none, or one that is too old or not this relay's. */
export async function readFlow({ auth }: Services, request: IncomingMessage): Promise<Flow | undefined> {
  const { secret: key } = await auth.$context;
  const data = parseCookies(request.headers.cookie ?? '').get(COOKIE) ?? '';
  const flow = await symmetricDecrypt({ key, data })
    .then((text) => Flow.parse(JSON.parse(text)))
    .catch(() => undefined);
  return flow && flow.expiresAt > Date.now() ? flow : undefined;
}

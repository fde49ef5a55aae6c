import { DroverError } from '@drover/schemas/errors';
import * as client from 'openid-client';
import { z } from 'zod';
import type { Config } from '../../config';
import type { Subject } from '../users';
import { fetchFromProvider } from './fetch';

const TIMEOUT_SECONDS = 10;
const DISCOVERY_KEPT_MS = 60 * 60_000;

type Settings = NonNullable<Config['oidc']>;

/** What ties the provider's answer to the browser that asked. */
export const Checks = z.object({ state: z.string(), nonce: z.string(), verifier: z.string() });
export type Checks = z.infer<typeof Checks>;

export interface Claims {
  subject: Subject;
  /** Only if the provider says that it has verified it. */
  email: string | undefined;
  name: string | undefined;
}

/** A subject means nothing at another issuer, so a change of provider connects nobody by accident. */
export const providerIdOf = ({ issuer }: Settings) => `oidc:${new URL(issuer).href.replace(/\/$/, '')}`;

const text = (claim: unknown) => (typeof claim === 'string' ? claim : undefined);

/** The configured OIDC provider. It is first asked when someone signs in, so the relay starts without it. */
export class OidcProvider {
  #discovered: { at: number; configuration: Promise<client.Configuration> } | undefined;

  constructor(private readonly settings: Settings) {}

  async begin(redirectUri: string): Promise<{ url: string; checks: Checks }> {
    const checks = {
      state: client.randomState(),
      nonce: client.randomNonce(),
      verifier: client.randomPKCECodeVerifier(),
    };
    const url = client.buildAuthorizationUrl(await this.#configuration(), {
      redirect_uri: redirectUri,
      scope: 'openid email profile',
      state: checks.state,
      nonce: checks.nonce,
      code_challenge: await client.calculatePKCECodeChallenge(checks.verifier),
      code_challenge_method: 'S256',
    });
    return { url: url.href, checks };
  }

  async finish(callbackUrl: URL, checks: Checks): Promise<Claims> {
    const configuration = await this.#configuration();
    const tokens = await client.authorizationCodeGrant(configuration, callbackUrl, {
      expectedState: checks.state,
      expectedNonce: checks.nonce,
      pkceCodeVerifier: checks.verifier,
    });
    // A nonce is expected, so there is an ID token.
    const idToken = tokens.claims() as client.IDToken;
    const asksAgain =
      idToken.email_verified === undefined && configuration.serverMetadata().userinfo_endpoint !== undefined;
    const claims = asksAgain
      ? await client.fetchUserInfo(configuration, tokens.access_token, idToken.sub)
      : idToken;
    return {
      subject: { providerId: providerIdOf(this.settings), accountId: idToken.sub },
      // Some providers send the flag as text.
      email: String(claims.email_verified) === 'true' ? text(claims.email) : undefined,
      name: text(claims.name),
    };
  }

  #configuration(): Promise<client.Configuration> {
    if (this.#discovered && Date.now() - this.#discovered.at < DISCOVERY_KEPT_MS) {
      return this.#discovered.configuration;
    }
    const configuration = this.#discover().catch((cause) => {
      this.#discovered = undefined;
      const message =
        'The sign-in provider could not be reached or understood. The relay’s log has the details.';
      throw new DroverError('OIDC_FAILED', message, { cause });
    });
    this.#discovered = { at: Date.now(), configuration };
    return configuration;
  }

  async #discover(): Promise<client.Configuration> {
    const { clientId, clientSecret } = this.settings;
    const issuer = new URL(this.settings.issuer);
    // Basic is the standard's default, and some providers take only the other.
    const authenticate: client.ClientAuth = (server, ...request) => {
      const takesBasic =
        server.token_endpoint_auth_methods_supported?.includes('client_secret_basic') ?? true;
      const method = takesBasic ? client.ClientSecretBasic : client.ClientSecretPost;
      return (clientSecret ? method(clientSecret) : client.None())(server, ...request);
    };
    return client.discovery(issuer, clientId, undefined, authenticate, {
      timeout: TIMEOUT_SECONDS,
      [client.customFetch]: fetchFromProvider,
      // The configuration allows plain HTTP only on loopback.
      execute: issuer.protocol === 'http:' ? [client.allowInsecureRequests] : [],
    });
  }
}

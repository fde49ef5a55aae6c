import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';

const CLIENT = { client_id: 'drover', client_secret: 'a secret: with+odd/characters' };

/** A real OIDC provider on loopback. In place of a login form, it signs in whoever `person` is, or refuses. */
export class IdentityProvider {
  url = '';
  person: { sub: string; email: string; email_verified: boolean; name?: string } | undefined;
  readonly #server = createServer();

  /** The variables with which a relay uses it. */
  get env() {
    return {
      DROVER_OIDC_ISSUER: this.url,
      DROVER_OIDC_CLIENT_ID: CLIENT.client_id,
      DROVER_OIDC_CLIENT_SECRET: CLIENT.client_secret,
      DROVER_OIDC_NAME: 'Example ID',
    };
  }

  async start(relayUrl: string): Promise<void> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.#server.address().port}`;
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const provider = new Provider(this.url, {
      clients: [{ ...CLIENT, redirect_uris: [`${relayUrl}/api/auth/oidc/callback`] }],
      jwks: { keys: [privateKey.export({ format: 'jwk' })] },
      cookies: { keys: ['cookie key'] },
      claims: { email: ['email', 'email_verified'], profile: ['name'] },
      pkce: { required: () => true },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      // Its own forms load a font from another host.
      features: { devInteractions: { enabled: false } },
      findAccount: (_ctx, accountId) => ({ accountId, claims: () => this.person }),
    });
    const serve = provider.callback();
    this.#server.on('request', async (request, response) => {
      if (!request.url.startsWith('/interaction/')) return serve(request, response);
      if (!this.person) return provider.interactionFinished(request, response, { error: 'access_denied' });
      const accountId = this.person.sub;
      const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
      grant.addOIDCScope('openid email profile');
      const consent = { grantId: await grant.save() };
      await provider.interactionFinished(request, response, { login: { accountId }, consent });
    });
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }
}

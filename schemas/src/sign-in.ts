export const PASSWORD_LENGTH = { min: 8, max: 128 };

/** Why single sign-on failed. A page is told only the key, so that no link can put its own words there. */
export const OIDC_PROBLEMS = {
  stale: 'That sign-in took too long, or began in another browser. Try again.',
  refused: 'The provider did not sign you in. Try again, or ask whoever runs it.',
  failed: 'The provider’s answer could not be checked. The relay’s log has the details.',
  limited: 'Too many attempts to sign in. Try again in a minute.',
  unverified: 'The provider did not give a verified email address for you.',
  'no-account': 'There is no account with your email address. Ask an admin of your team for an invitation.',
  unconnected:
    'Your account is not connected to this provider yet. Sign in with your password, and connect it under Settings, Account.',
  taken:
    'That account and that identity at the provider do not belong together: one is connected to another.',
  invitation: 'This invitation is for another email address, or can no longer be used.',
};
export type OidcProblem = keyof typeof OIDC_PROBLEMS;

export interface SignInMethods {
  password: boolean;
  /** Null if the relay has no OIDC provider. */
  oidc: { name: string; connected: boolean } | null;
}

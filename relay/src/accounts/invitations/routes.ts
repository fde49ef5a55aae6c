import type { IncomingMessage } from 'node:http';
import { DroverError } from '@drover/schemas/errors';
import type { InvitationOffer } from '@drover/schemas/team';
import { z } from 'zod';
import { type Routes, readJson, sendJson } from '../../http/json';
import type { Services } from '../../services';
import { joinTeam } from '../members/join';
import { signedInAs, signIn } from '../sign-in';
import { addUser, NewUser } from '../users';
import { byInvitation, InvitationToken, openInvitation } from './invitations';

const Link = z.object({ token: InvitationToken });
const Acceptance = Link.extend({ account: NewUser.optional() });

export function invitationRoutes(services: Services): Routes {
  const { auth, db, signInLimits } = services;

  async function accept(request: IncomingMessage, { token, account }: z.infer<typeof Acceptance>) {
    // Once here, so that a stranger cannot make the relay hash passwords, and again where it counts.
    await openInvitation(db, token);
    if (account) {
      return addUser(services, { ...account, emailVerified: false }, byInvitation(token, account.email));
    }
    const { user } = (await signedInAs(auth, request)) ?? {};
    if (!user) throw new DroverError('SIGN_IN_REQUIRED', 'Sign in or create an account, to join the team.');
    return joinTeam(services, user.id, byInvitation(token, user.email));
  }

  return {
    'POST /api/invitations/open': async (request, response) => {
      const { token } = await readJson(request, Link);
      const { organization, user, role, email } = await signInLimits.attemptFrom(request, () =>
        openInvitation(db, token),
      );
      const visitor = await signedInAs(auth, request);
      sendJson(response, {
        teamName: organization.name,
        invitedBy: user.name,
        role,
        email,
        signedIn: visitor && { email: visitor.user.email },
      } satisfies InvitationOffer);
    },
    'POST /api/invitations/accept': async (request, response) => {
      const body = await readJson(request, Acceptance);
      const { teamId, role } = await signInLimits.attemptFrom(request, () => accept(request, body));
      if (body.account) {
        response.setHeader(
          'set-cookie',
          (await signIn(services, request, body.account)).headers.getSetCookie(),
        );
      }
      sendJson(response, { teamId, role });
    },
  };
}

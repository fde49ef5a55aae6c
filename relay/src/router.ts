import { invitationsRouter } from './accounts/invitations/router';
import { keysRouter } from './accounts/keys/router';
import { membersRouter } from './accounts/members/router';
import { accountRouter, teamRouter } from './accounts/router';
import { auditRouter } from './audit/router';
import { configurationsRouter } from './configurations/router';
import { drivingRouter } from './driving/router';
import { enrolmentRouter } from './enrolment/router';
import { fleetRouter, machinesRouter } from './fleet/router';
import { forwardingRouter } from './forwarding/router';
import { inboxRouter } from './inbox/router';
import { notificationsRouter } from './notifications/router';
import { router } from './people/trpc';
import { presetsRouter } from './presets/router';
import { sourcesRouter } from './sources/router';
import { agentPackageRouter } from './upgrade/router';
import { usageRouter } from './usage/router';

export const relayRouter = router({
  account: accountRouter,
  audit: auditRouter,
  team: teamRouter,
  members: membersRouter,
  invitations: invitationsRouter,
  keys: keysRouter,
  configurations: configurationsRouter,
  usage: usageRouter,
  enrolment: enrolmentRouter,
  agentPackage: agentPackageRouter,
  driving: drivingRouter,
  presets: presetsRouter,
  fleet: fleetRouter,
  inbox: inboxRouter,
  notifications: notificationsRouter,
  machines: machinesRouter,
  machine: forwardingRouter,
  sources: sourcesRouter,
});

export type RelayRouter = typeof relayRouter;

import { z } from 'zod';
import { label } from './fields';
import { LIMITS } from './limits';
import type { Role } from './permissions';

export const TeamName = label(LIMITS.nameLength);

/** A team that someone is in, with their role there. */
export interface Membership {
  id: string;
  name: string;
  role: Role;
}

export interface TeamMember {
  userId: string;
  name: string;
  email: string;
  role: Role;
  joinedAt: number;
}

/** What becomes of the shared machines of someone who goes. */
export const SharedMachines = z.enum(['keep', 'revoke']);
export type SharedMachines = z.infer<typeof SharedMachines>;

/** A link that has been neither used nor revoked. It may have expired. */
export interface Invitation {
  invitationId: string;
  role: Role;
  /** Null if anyone with the link may use it. */
  email: string | null;
  invitedBy: string;
  createdAt: number;
  expiresAt: number;
}

/** What the holder of a link is told before they accept. */
export interface InvitationOffer extends Pick<Invitation, 'role' | 'email' | 'invitedBy'> {
  teamName: string;
  /** Whom this browser is signed in as. */
  signedIn: { email: string } | null;
}

export interface ApiKey {
  keyId: string;
  name: string;
  /** Its first few characters. */
  start: string;
  owner: { userId: string; name: string; email: string };
  /** What it acts as now. */
  role: Role;
  createdAt: number;
  expiresAt: number | null;
  lastUsedAt: number | null;
}

import type { Actor, AuditEntry } from '../audit/audit-log';
import type { Services } from '../services';
import { teamsOf } from './teams';

export const actorOf = ({ id, name }: { id: string; name: string }): Actor => ({ kind: 'user', id, name });

/** An account opens every team that it is in, so each of them hears what happens to it. */
export async function auditAccount(
  { db, audit }: Services,
  userId: string,
  { except, ...entry }: Omit<AuditEntry, 'teamId'> & { except?: string },
): Promise<void> {
  for (const { id } of await teamsOf(db, userId)) if (id !== except) audit.record({ ...entry, teamId: id });
}

import { auditDetail } from '@drover/schemas/audit';
import { DroverError, type ReasonCode } from '@drover/schemas/errors';
import { permits, type Rule, ruleFor } from '@drover/schemas/permissions';
import type { Machine, Member } from '../fleet/machine';
import type { Services } from '../services';
import type { Connection } from './connection';

export interface CallContext extends Services {
  connection: Connection;
}

export interface Attempt {
  path: string;
  machine?: Machine;
  input?: unknown;
}

/** The rule under which the person may go ahead. Throws if it forbids them, or if there is none. */
export function authorise(rules: Record<string, Rule>, member: Member, { path, machine }: Attempt): Rule {
  const rule = ruleFor(rules, path);
  if (!rule) throw new DroverError('FORBIDDEN', 'That call cannot be made through this relay.');
  if (permits(rule, member, machine)) return rule;
  const orOwner = rule.onOwnMachine ? `, or ${rule.onOwnMachine} on a machine that you own` : '';
  throw new DroverError(
    'FORBIDDEN',
    `Your role is ${member.role}. This needs at least ${rule.role}${orOwner}. Ask an owner of your team.`,
  );
}

export function recordAttempt(
  context: CallContext,
  attempt: Attempt,
  outcome: 'ok' | ReasonCode = 'ok',
): void {
  const { member, caller } = context.connection;
  context.audit.record({
    teamId: member.teamId,
    actor: caller,
    action: attempt.path,
    machineId: attempt.machine?.id,
    detail: auditDetail(attempt.input, attempt.path),
    outcome,
  });
}

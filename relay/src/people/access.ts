import { DroverError, type ReasonCode } from '@drover/schemas/errors';
import { permits, type Rule, ruleFor } from '@drover/schemas/permissions';
import { clip } from '@drover/schemas/text';
import { merged, type Subject, subjectOf } from '../audit/subject';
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
  /** What it acts on, as that was before the call. */
  before?: Subject;
}

export function recordAttempt(ctx: CallContext, attempt: Attempt, outcome: 'ok' | ReasonCode = 'ok'): void {
  const { member, caller } = ctx.connection;
  const now = subjectOf(ctx, attempt);
  // The path of a refused call is whatever the caller sent.
  const action = clip(attempt.path, 128);
  ctx.audit.record({
    teamId: member.teamId,
    actor: caller,
    action,
    outcome,
    ...merged(attempt.before ?? now, now),
  });
}

/** The machine that a call names. Asking for a hidden one is recorded without saying which. */
export function findMachine(ctx: CallContext, machineId: string, path: string): Machine {
  try {
    return ctx.fleet.find(ctx.connection.member, machineId);
  } catch (error) {
    recordAttempt(ctx, { path }, 'MACHINE_NOT_FOUND');
    throw error;
  }
}

function refusal({ role }: Member, rule: Rule | undefined): string {
  if (!rule) return 'That call cannot be made through this relay.';
  const orOwner = rule.onOwnMachine ? `, or ${rule.onOwnMachine} on a machine that you own` : '';
  return `Your role is ${role}. This needs at least ${rule.role}${orOwner}. Ask an owner of your team.`;
}

/**
 * The rule under which the person may go ahead. Throws, and records that, if it forbids them or there is none.
 * It notes the subject of an audited call on the attempt, since the call may rename or remove it.
 */
export function authorise(ctx: CallContext, rules: Record<string, Rule>, attempt: Attempt): Rule {
  const { member } = ctx.connection;
  const rule = ruleFor(rules, attempt.path);
  if (!rule || !permits(rule, member, attempt.machine)) {
    recordAttempt(ctx, attempt, 'FORBIDDEN');
    throw new DroverError('FORBIDDEN', refusal(member, rule));
  }
  if (rule.audited) attempt.before = subjectOf(ctx, attempt);
  return rule;
}

import { type AuditDetail, auditDetail } from '@drover/schemas/audit';
import { RELAY_RULES, ruleFor } from '@drover/schemas/permissions';
import { sourceRef } from '@drover/schemas/source';
import type { Attempt, CallContext } from '../people/access';
import { isVisible } from '../sources/views';
import { type Place, placeOn } from './place';

/** What a call acts on, with the names that a reader will know it by. */
export interface Subject extends Partial<Place> {
  detail: AuditDetail;
}

/** Of the relay's own procedures, only these act on nothing but the machine that they name. */
const ON_A_MACHINE = /^(?:driving|machines|sessions|sources)\./;

export function subjectOf(ctx: CallContext, { path, input, machine: named }: Attempt): Subject {
  const detail = auditDetail(input, path);
  let machine = named;

  // Otherwise, adding a private machine's id to any input would hide a change to the team.
  if (machine?.visibility === 'private' && ruleFor(RELAY_RULES, path) && !ON_A_MACHINE.test(path)) {
    const { machineId: _machine, sessionId: _session, ...rest } = detail;
    return { detail: rest };
  }

  const source = ctx.sources.registry.get(ctx.connection.member.teamId, String(detail.sourceId));
  if (source && path.startsWith('sources.') && isVisible(ctx, source)) {
    detail.source = source.name;
    // An admin need not name the machine of a source that is for one alone, and it may be private.
    machine ??= ctx.fleet.get(sourceRef(source).machineId ?? '');
  }

  const sessionId = String(detail.sessionId);
  const owner = machine?.decided.get(sessionId)?.owner;
  if (owner && owner.id === detail.userId) detail.person = owner.name;

  const dialog = machine?.sessions.get(sessionId)?.dialog;
  const option = dialog?.id === detail.dialogId && dialog?.options.find(({ id }) => id === detail.optionId);
  if (option) detail.answer = option.label;

  return { ...(machine && placeOn(machine, detail)), detail };
}

/** A call may remove its subject, or make it. Sharing a machine, or ceasing to, is for the whole team to see. */
export function merged(before: Subject, after: Subject): Subject {
  const wasShared = before.privateTo === null || after.privateTo === null;
  return {
    ...before,
    detail: { ...after.detail, ...before.detail },
    sessionTitle: before.sessionTitle ?? after.sessionTitle,
    ...(wasShared && { privateTo: null }),
  };
}

import type { Caller } from './fields';
import type { DialogRecord } from './inbox';
import type { FleetSession } from './machine';
import type { ClosedDialog, Dialog, SessionSummary } from './session';

/** Who answers when no person does. */
export const AUTO_APPROVER: Caller = { kind: 'local', id: 'auto-approve', name: 'Auto-approve' };

export const isAutoApprover = (caller: Caller | undefined) =>
  caller?.kind === AUTO_APPROVER.kind && caller.id === AUTO_APPROVER.id;

export function chosenOption({ options, answered }: Dialog): DialogRecord['option'] {
  if (!answered) return undefined;
  const id = answered.optionId;
  return { id, label: options.find((option) => option.id === id)?.label ?? '' };
}

export function recordOf({ id, title, provider, cwd }: SessionSummary, closed: ClosedDialog): DialogRecord {
  const { options: _, answered, typedBy, ...dialog } = closed;
  return {
    ...dialog,
    session: { id, title, providerName: provider.name, cwd },
    by: answered?.by ?? typedBy,
    option: chosenOption(closed),
  };
}

/** How a dialog ended, as a sentence without its full stop. */
export function describeOutcome(record: Pick<DialogRecord, 'outcome' | 'by' | 'option'>): string {
  const { outcome, by, option } = record;
  const name =
    by?.kind === 'local' && !isAutoApprover(by) ? 'Someone on the machine' : (by?.name ?? 'Someone');
  if (outcome === 'answered') return option?.label ? `${name} chose “${option.label}”` : `${name} answered`;
  if (outcome === 'terminal') return `${name} answered in the terminal`;
  return outcome === 'withdrawn' ? 'Withdrawn without an answer' : 'The session ended without an answer';
}

export type WaitingSession = FleetSession & { dialog: Dialog };

export const isWaiting = (session: FleetSession): session is WaitingSession =>
  session.dialog !== undefined && !session.dialog.answered;

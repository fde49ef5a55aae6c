import { chosenOption, describeOutcome } from '@drover/schemas/dialogs';
import { DroverError } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import type { ClosedDialog, Dialog } from '@drover/schemas/session';

/** A session's latest dialogs and how each ended. They are saved with its record, so the daemon can catch up. */
export class ClosedDialogs {
  constructor(private closed: ClosedDialog[] = []) {}

  get all(): ClosedDialog[] {
    return this.closed;
  }

  /** A dialog closes once, so a second outcome is ignored. */
  add(
    dialog: Dialog,
    outcome: ClosedDialog['outcome'],
    more: Partial<Pick<ClosedDialog, 'typedBy' | 'offeredAgain' | 'closedAt'>> = {},
  ): void {
    if (this.find(dialog.id)) return;
    const closed = { ...dialog, outcome, closedAt: Date.now(), ...more };
    this.closed = [...this.closed, closed].slice(-LIMITS.closedDialogs);
  }

  find(dialogId: string): ClosedDialog | undefined {
    return this.closed.find(({ id }) => id === dialogId);
  }

  /** The refusal of an answer that comes too late, which says who was first. `open` is the current dialog. */
  tooLate(dialogId: string, open?: Dialog): DroverError {
    const known =
      open?.id === dialogId ? ({ ...open, outcome: 'answered' } as ClosedDialog) : this.find(dialogId);
    return new DroverError('DIALOG_STALE', known ? whyClosed(known) : 'That dialog is no longer open.');
  }
}

function whyClosed(dialog: ClosedDialog): string {
  const { outcome, answered, typedBy } = dialog;
  if (outcome === 'withdrawn') return 'That dialog was withdrawn.';
  if (outcome === 'ended') return 'That dialog ended with its session.';
  return `${describeOutcome({ outcome, by: answered?.by ?? typedBy, option: chosenOption(dialog) })} first.`;
}

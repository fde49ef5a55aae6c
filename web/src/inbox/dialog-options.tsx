import { chosenOption, describeOutcome } from '@drover/schemas/dialogs';
import type { Dialog } from '@drover/schemas/session';
import clsx from 'clsx';
import { Check, LoaderCircle } from 'lucide-react';
import { useRef } from 'react';
import { toast } from 'sonner';
import type { SessionAddress } from '../fleet/fleet';
import { Kbd } from '../ui/badge';
import { Button } from '../ui/button';
import { InstructionForm, useInstruction } from './instruction-form';
import { dialogKey } from './pending-answers';
import { useAnswer, useAnswers } from './use-answers';
import { useSteady } from './use-steady';

/** Labels that are longer than this together would wrap into ragged rows, so they are stacked. */
const ROW_CHARACTERS = 60;

export interface DialogOptionsProps {
  session: SessionAddress & { title: string };
  dialog: Dialog;
  /** Why this person may not answer. */
  denied?: string;
  noTerminal?: boolean;
  /** In a list, whose cards can move under a finger and whose options have number keys. */
  listed?: boolean;
  /** It is no longer open, and is shown a moment longer. */
  closed?: boolean;
}

/** A dialog's buttons and what became of the answer. Give it a new `key` for each dialog, inside a `@container`. */
export function DialogOptions({ session, dialog, denied, noTerminal, listed, closed }: DialogOptionsProps) {
  const address = { machineId: session.machineId, sessionId: session.id, dialogId: dialog.id };
  const key = dialogKey(address);
  const answers = useAnswers();
  const mine = useAnswer(key);
  const group = useRef<HTMLDivElement>(null);
  const steady = useSteady(group, Boolean(listed));
  const instruction = useInstruction(session, dialog);

  const { answered } = dialog;
  const chosenId = (answered ?? mine)?.optionId;
  const confirmed = Boolean(answered ?? mine?.confirmed);
  const settled = chosenId !== undefined || Boolean(closed);
  const fitsRow = dialog.options.map(({ label }) => label).join('').length <= ROW_CHARACTERS;

  function choose(clicks: number, optionId: string) {
    // The second click of a double click could land on the next dialog.
    if (settled || clicks > 1) return;
    // A key acts on the button that has the focus, wherever that has moved. A pointer does not.
    if (clicks === 1 && !steady)
      toast('That dialog had only just moved there. Check it, and choose again.', { id: 'moved' });
    else
      answers.give({
        ...address,
        optionId,
        sessionTitle: session.title,
        instruction: instruction.takeFor(optionId),
      });
  }

  function status() {
    if (answered)
      return `${describeOutcome({ outcome: 'answered', by: answered.by, option: chosenOption(dialog) })}.`;
    if (mine?.confirmed) return 'The machine confirmed your answer.';
    if (closed) return 'No longer open.';
    if (!mine?.waitingFor) return denied;
    return (
      <>
        Not confirmed yet. Your answer applies once the session can be reached, if this dialog is still open.
        <Button
          size="small"
          onClick={() => {
            if (mine.instruction) instruction.setText(mine.instruction);
            answers.cancel(key);
          }}
        >
          Cancel
        </Button>
      </>
    );
  }

  return (
    <>
      {dialog.options.length === 0 && !noTerminal && !settled && (
        <p className="text-soft">This one has no buttons. Answer in the terminal.</p>
      )}
      <div
        ref={group}
        className={clsx('flex flex-col gap-1.5 empty:hidden', fitsRow && '@xl:flex-row @xl:flex-wrap')}
      >
        {dialog.options.map(({ id, label }, index) => (
          <button
            key={id}
            type="button"
            data-option
            disabled={Boolean(denied)}
            aria-disabled={settled || !steady}
            onClick={(event) => choose(event.detail, id)}
            onKeyDown={(event) => event.repeat && event.key !== 'Tab' && event.preventDefault()}
            className={clsx(
              'flex min-h-8 items-center gap-2 rounded-md border border-line-strong bg-raised px-3 py-1.5 text-left font-medium shadow-control transition wrap-anywhere pointer-coarse:min-h-11',
              denied || settled
                ? chosenId !== id && 'opacity-50'
                : 'cursor-pointer hover:border-attention-solid',
            )}
          >
            <span className="mr-auto">{label}</span>
            <span className="grid min-w-4 shrink-0 place-items-center empty:hidden">
              {chosenId === id ? (
                confirmed ? (
                  <Check className="text-good" />
                ) : (
                  <LoaderCircle className="animate-spin text-faint" />
                )
              ) : (
                listed && index < 9 && <Kbd>{index + 1}</Kbd>
              )}
            </span>
          </button>
        ))}
      </div>
      {!denied && !settled && <InstructionForm instruction={instruction} listed={listed} onChoose={choose} />}
      <div
        role="status"
        className="flex items-center justify-between gap-2 text-xs text-soft wrap-anywhere empty:hidden"
      >
        {status()}
      </div>
    </>
  );
}

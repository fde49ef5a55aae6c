import { LIMITS } from '@drover/schemas/limits';
import type { Dialog } from '@drover/schemas/session';
import clsx from 'clsx';
import { MessageSquareReply } from 'lucide-react';
import { useState } from 'react';
import { isEnter, isEscape } from '../browser/shortcuts';
import { type SessionAddress, sessionKey } from '../fleet/fleet';
import { useDraft } from '../messages/draft';
import { Kbd } from '../ui/badge';
import { Button } from '../ui/button';
import { CONTROL } from '../ui/field';
import { optionsForInstruction } from './denials';

/** The text is kept as a draft, since the dialog can close while it is being written. */
export function useInstruction(session: SessionAddress, dialog: Dialog) {
  const [text, setText] = useDraft(`instruction/${sessionKey(session)}`);
  const [isOpen, setOpen] = useState(false);
  const { options, denies } = optionsForInstruction(dialog);
  /** Hands the text over if it goes with that option. */
  function takeFor(optionId: string): string | undefined {
    if (!isOpen || !text.trim() || !options.some(({ id }) => id === optionId)) return undefined;
    setText('');
    return text.trim();
  }
  return { text, setText, isOpen, setOpen, options, denies, takeFor };
}

interface InstructionFormProps {
  instruction: ReturnType<typeof useInstruction>;
  listed?: boolean;
  onChoose(clicks: number, optionId: string): void;
}

export function InstructionForm({ instruction, listed, onChoose }: InstructionFormProps) {
  const { text, setText, isOpen, setOpen, options, denies } = instruction;
  const [first, second] = options;
  const isEmpty = !text.trim();
  if (!first) return null;
  if (!isOpen) {
    return (
      <Button
        data-instruct
        variant="ghost"
        size="small"
        icon={MessageSquareReply}
        className="-my-1 -ml-2 self-start"
        onClick={() => setOpen(true)}
      >
        {denies ? 'Deny' : 'Answer'} with an instruction
        {listed && <Kbd>D</Kbd>}
      </Button>
    );
  }
  return (
    <div className="flex flex-col gap-2">
      <textarea
        // biome-ignore lint/a11y/noAutofocus: it appears because the person asked to write in it.
        autoFocus
        aria-label="Instruction"
        placeholder="Tell the agent what to do instead"
        rows={2}
        maxLength={LIMITS.instructionLength}
        className={clsx(CONTROL, 'px-2.5 py-1.5')}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => {
          // With several options, only a button says which is meant.
          if (isEnter(event.nativeEvent) && !event.shiftKey && denies && !second) {
            event.preventDefault();
            if (!isEmpty) onChoose(0, first.id);
          } else if (isEscape(event.nativeEvent)) {
            event.currentTarget.closest<HTMLElement>('[data-row]')?.focus();
            setOpen(false);
          }
        }}
      />
      <div className="flex flex-wrap gap-1.5">
        {options.map(({ id, label }) => (
          <Button
            key={id}
            variant={second ? 'secondary' : 'primary'}
            className="max-w-full"
            disabled={isEmpty}
            onClick={(event) => onChoose(event.detail, id)}
          >
            <span className="truncate">{denies && !second ? 'Deny and send' : `Send with “${label}”`}</span>
          </Button>
        ))}
        <Button variant="ghost" onClick={() => setOpen(false)}>
          Cancel
        </Button>
      </div>
    </div>
  );
}

import type { Reason } from '@drover/schemas/errors';
import { createContext, type ReactNode, use, useEffect, useMemo } from 'react';
import { toast } from 'sonner';
import { useStore } from 'zustand';
import { Shelf } from '../browser/storage';
import { machineClient } from '../relay/clients';
import { copyText } from '../ui/copy';
import { UNTIL_DISMISSED } from '../ui/toast-options';
import { type AnswerState, type GivenAnswer, PendingAnswers } from './pending-answers';

const AnswersContext = createContext<PendingAnswers | undefined>(undefined);

function send({ machineId, sessionId, dialogId, optionId, answerId, instruction }: GivenAnswer) {
  return machineClient(machineId).sessions.answer.mutate({
    sessionId,
    dialogId,
    optionId,
    answerId,
    instruction,
  });
}

function onRefused({ answerId, sessionTitle, instruction }: GivenAnswer, reason: Reason): void {
  const subject =
    reason.code === 'MESSAGE_NOT_DELIVERED'
      ? `“${sessionTitle}”:`
      : `Your answer was not applied to “${sessionTitle}”.`;
  toast.error(`${subject} ${reason.message}`, {
    ...UNTIL_DISMISSED,
    id: answerId,
    action: instruction && {
      label: 'Copy text',
      onClick: () => copyText(instruction, 'Your instruction is on the clipboard.'),
    },
  });
}

/** Delivers answers on whichever page is open. Each account has its own, so nobody sends another's. */
export function AnswersProvider({ userId, children }: { userId: string; children: ReactNode }) {
  const shelf = useMemo(() => new Shelf<GivenAnswer>(`answers.${userId}`), [userId]);
  const answers = useMemo(() => new PendingAnswers({ shelf, send, onRefused }), [shelf]);
  useEffect(() => {
    answers.resume();
    return shelf.watch((key) => answers.shelfChanged(key));
  }, [shelf, answers]);
  return <AnswersContext value={answers}>{children}</AnswersContext>;
}

export function useAnswers(): PendingAnswers {
  const answers = use(AnswersContext);
  if (!answers) throw new Error('useAnswers needs the signed-in shell.');
  return answers;
}

export function useAnswer(key: string): AnswerState | undefined {
  return useStore(useAnswers().store, (answers) => answers[key]);
}

import type { Reason } from '@drover/schemas/errors';
import { createContext, type ReactNode, use, useEffect, useMemo } from 'react';
import { toast } from 'sonner';
import { useStore } from 'zustand';
import { Shelf } from '../browser/storage';
import { machineClient } from '../relay/clients';
import { type AnswerState, type GivenAnswer, PendingAnswers } from './pending-answers';

const AnswersContext = createContext<PendingAnswers | undefined>(undefined);

function send({ machineId, sessionId, dialogId, optionId, answerId }: GivenAnswer) {
  return machineClient(machineId).sessions.answer.mutate({ sessionId, dialogId, optionId, answerId });
}

/** It stays until it is dismissed: an answer that waited may be refused while nobody is looking. */
function onRefused({ answerId, sessionTitle }: GivenAnswer, reason: Reason): void {
  toast.error(`Your answer was not applied to “${sessionTitle}”. ${reason.message}`, {
    id: answerId,
    duration: Number.POSITIVE_INFINITY,
    cancel: { label: 'Dismiss', onClick() {} },
    classNames: { cancelButton: 'ml-auto shrink-0 cursor-pointer rounded-md p-1 font-medium text-accent' },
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

import { hasEnded } from '@drover/schemas/status';
import { ClosedDialogs } from '../host/closed-dialogs';
import type { Answer } from '../host/driver';
import type { Sessions } from '../sessions/sessions';

/** A retry must learn what became of an answer even if the session, and its host's memory, ended meanwhile. */
export async function answerDialog(
  sessions: Pick<Sessions, 'get' | 'hostOf'>,
  answer: Answer & { sessionId: string },
): Promise<void> {
  const { sessionId, dialogId, optionId, by } = answer;
  const { status, closedDialogs } = sessions.get(sessionId);
  const closed = new ClosedDialogs(closedDialogs);
  const first = hasEnded(status) ? closed.find(dialogId) : undefined;
  if (!first) return sessions.hostOf(sessionId).answer.mutate(answer);
  if (first.answered?.optionId !== optionId || first.answered.by.id !== by.id) throw closed.tooLate(dialogId);
}

import { createHash } from 'node:crypto';
import { DroverError, knownReason } from '@drover/schemas/errors';
import type { Message } from '@drover/schemas/session';
import type { Answer } from '../host/driver';
import type { Sessions } from '../sessions/sessions';

/** Well past the 3 s after which a host offers an unchanged dialog again. */
const CLOSING_MS = 10_000;

const notSent = (why: string) =>
  new DroverError('MESSAGE_NOT_DELIVERED', `The answer was given, but its instruction was not sent. ${why}`);

/** Call once the answer is accepted. The message's id follows from the answer's, so a retry adds no second one. */
export async function sendInstruction(
  sessions: Pick<Sessions, 'get' | 'watch' | 'send'>,
  { sessionId, answerId, dialogId, by }: Answer & { sessionId: string },
  text: string,
): Promise<Message> {
  for await (const { dialog } of sessions.watch(sessionId, AbortSignal.timeout(CLOSING_MS)))
    if (dialog?.id !== dialogId) break;
  // Someone may yet allow it, and the instruction would then follow the wrong answer.
  if (sessions.get(sessionId).closedDialogs?.find(({ id }) => id === dialogId)?.offeredAgain)
    throw notSent('The agent still shows the same dialog.');

  const messageId = `instruction-${createHash('sha256').update(answerId).digest('hex').slice(0, 16)}`;
  return sessions.send({ sessionId, messageId, text, from: by }).catch((error) => {
    const reason = knownReason(error);
    throw reason?.code === 'SESSION_ENDED' || reason?.code === 'LIMIT_EXCEEDED'
      ? notSent(reason.message)
      : error;
  });
}

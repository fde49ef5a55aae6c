import { expect, test } from 'vitest';
import { answerDialog } from './answer';

const MEMBER = { kind: 'user', id: 'u1', name: 'Member' };
const closed = {
  id: 'd1',
  options: [{ id: '2', label: 'No, exit' }],
  outcome: 'answered',
  answered: { optionId: '2', by: MEMBER },
};
const sessions = { get: () => ({ status: 'exited', closedDialogs: [closed] }) };
const answer = (changes) =>
  answerDialog(sessions, { sessionId: 's1', dialogId: 'd1', optionId: '2', by: MEMBER, ...changes });

test('after an answer has ended its session, a retry succeeds and any other answer is told who was first', async () => {
  await expect(answer()).resolves.toBeUndefined();
  for (const other of [{ optionId: '1' }, { by: { ...MEMBER, id: 'u2' } }]) {
    await expect(answer(other)).rejects.toMatchObject({
      code: 'DIALOG_STALE',
      message: 'Member chose “No, exit” first.',
    });
  }
});

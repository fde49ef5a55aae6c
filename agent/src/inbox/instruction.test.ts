import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test, vi } from 'vitest';
import { diaristMachine } from '../chat/testing/daemon';
import { sendInstruction } from './instruction';

const AGENT = fileURLToPath(new URL('../../../e2e/fake-acp-agent', import.meta.url));

test('an instruction follows an accepted answer once, and a refused answer never', async () => {
  const machine = await diaristMachine();
  const { providers, sessions } = machine.client;
  cpSync(AGENT, join(machine.home.root, 'providers/acp/fake-acp-agent'), { recursive: true });
  await providers.reload.mutate();
  await providers.setEnabled.mutate({ type: 'fake-acp-agent', enabled: true });
  const sessionId = 's1';
  await sessions.start.mutate({
    sessionId,
    provider: 'fake-acp-agent',
    cwd: machine.dir,
    prompt: 'ask make',
  });
  await expect.poll(async () => (await machine.get(sessionId)).status).toBe('approval');
  const { id: dialogId, options } = (await machine.get(sessionId)).dialog;
  expect(options.map(({ denies }) => denies)).toEqual([false, false, true]);
  const answer = (answerId, optionId, instruction) =>
    sessions.answer.mutate({ sessionId, dialogId, answerId, optionId, instruction });

  await expect(answer('a0', 'no', ' ')).rejects.toMatchObject({ cause: { code: 'INVALID_INPUT' } });
  await expect(answer('a1', 'maybe', 'wrong')).rejects.toMatchObject({ cause: { code: 'OPTION_NOT_FOUND' } });
  const { id } = await answer('a2', 'no', 'use ninja');
  expect(await answer('a2', 'no', 'use ninja')).toMatchObject({ id });
  await expect(answer('a3', 'no', 'late')).rejects.toMatchObject({ cause: { code: 'DIALOG_STALE' } });
  await machine.idle(sessionId);
  expect(readFileSync(join(machine.dir, 'received.jsonl'), 'utf8')).toBe('"ask make"\n"use ninja"\n');
  expect((await machine.get(sessionId)).turnEndedAt).toBeDefined();
});

test('it is not sent if the agent did not take the answer', async () => {
  const sessions = {
    watch: () => [{ dialog: { id: 'd1' } }, { dialog: { id: 'd2' } }],
    get: () => ({ closedDialogs: [{ id: 'd1', offeredAgain: true }] }),
    send: vi.fn(),
  };
  const sending = sendInstruction(sessions, { sessionId: 's1', answerId: 'a1', dialogId: 'd1' }, 'no');
  await expect(sending).rejects.toMatchObject({ code: 'MESSAGE_NOT_DELIVERED' });
  expect(sessions.send).not.toHaveBeenCalled();
});

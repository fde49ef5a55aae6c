import { expect, onTestFinished, test } from 'vitest';
import { diaristMachine } from '../chat/testing/daemon';

/** The diarist records no usage, so each answer is taken to cost the same. */
const usage = { at: '$.at', records: [{ where: "$.role == 'assistant'", output_tokens: '10' }] };

test('a terminal session is counted unasked, through a restart, a resume and its removal', async () => {
  const machine = await diaristMachine({ takesId: true, source: { usage } });
  const session = await machine.start();
  const ref = { sessionId: session.id };
  const seen = [];
  const watching = machine.client.usage.watch.subscribe(ref, { onData: (report) => seen.push(report) });
  onTestFinished(() => watching.unsubscribe());
  await expect.poll(() => seen[0]?.note).toBe('Diarist has reported no usage yet.');
  await machine.say(session, 'hello');
  await expect.poll(() => seen.at(-1).totals).toEqual({ outputTokens: 10 });
  expect(seen.at(-1).revision).toBeGreaterThan(seen[0].revision);
  watching.unsubscribe();

  await machine.halt();
  await machine.boot();
  expect(await machine.client.usage.get.query(ref)).toEqual(seen.at(-1));
  await machine.stop(session);
  await machine.resume(session);
  await machine.say(session, 'again');
  await machine.stop(session);
  await machine.client.sessions.remove.mutate(ref);
  expect(await machine.client.usage.get.query(ref)).toMatchObject({
    totals: { outputTokens: 20 },
    endedAt: expect.any(Number),
  });
  await expect(machine.client.usage.get.query({ sessionId: 'other' })).rejects.toMatchObject({
    cause: { code: 'SESSION_NOT_FOUND' },
  });
});

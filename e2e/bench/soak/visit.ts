import { setTimeout as sleep } from 'node:timers/promises';
import { newId } from '../../../schemas/src/ids';
import type { Drover } from '../rig/drover';

const WAIT_MS = 120_000;

type Person = Awaited<ReturnType<Drover['dial']>>;

/** Asks until there is an answer. */
export async function until<T>(what: string, ask: () => T | Promise<T>): Promise<T> {
  for (const end = performance.now() + WAIT_MS; performance.now() < end; await sleep(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Waited in vain for ${what}.`);
}

/**
 * One session from start to removal, with a viewer who stays connected and one who comes and goes.
 * Both also look in on the `lasting` session. Every tenth is an agent that asks for permission.
 */
export async function visit(drover: Drover, { resident, lasting, number }: Visit): Promise<void> {
  using visitor = await drover.dial();
  const asks = number % 10 === 0;
  const sessionId = await visitor.start(asks ? 'fake-agent' : 'shell');
  const { sessions } = visitor;
  let session: Awaited<ReturnType<typeof sessions.get.query>> | undefined;
  let seen = '';
  const ignore = { onData() {}, onError() {} };
  visitor.client.relay.fleet.watch.subscribe(undefined, ignore);
  sessions.watch.subscribe({ sessionId }, ignore);
  const watching = resident.sessions.watch.subscribe(
    { sessionId },
    {
      onData(latest) {
        session = latest;
      },
    },
  );
  const [terminal, ...others] = await Promise.all([
    visitor.view(sessionId, (data) => {
      seen = seen.slice(-20) + data;
    }),
    resident.view(sessionId),
    resident.view(lasting),
  ]);
  (await visitor.view(lasting)).type('seq 200\r');
  terminal.resize({ cols: 80 + (number % 40), rows: 30 });

  const text = asks ? 'ask make' : 'seq 3000; echo fini""shed';
  await sessions.send.mutate({ sessionId, messageId: newId(), text });
  if (asks) {
    const { id: dialogId, options } = await until('a dialog', () => session?.dialog);
    await sessions.answer.mutate({ sessionId, answerId: newId(), dialogId, optionId: options[0].id });
  }
  await until('the output', () => /finished|Ran make/.test(seen));

  if (number % 2 === 0) await sessions.stop.mutate({ sessionId });
  else terminal.type('exit\r');
  await until('the exit', () => session?.status === 'exited');
  watching.unsubscribe();
  for (const other of others) other.close();
  await sessions.remove.mutate({ sessionId });
}

interface Visit {
  resident: Person;
  lasting: string;
  number: number;
}

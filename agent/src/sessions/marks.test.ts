import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '@drover/schemas/limits';
import { expect, test } from 'vitest';
import { diaristMachine } from '../chat/testing/daemon';
import { tempDir } from '../chat/testing/files';
import { silentLog } from '../log';
import { Registry } from './registry';

test('unread and archived outlast the daemon, and lapse with the next turn and a resume', async () => {
  const machine = await diaristMachine({ takesId: true });
  const session = await machine.start();
  const ref = { sessionId: session.id };
  const get = () => machine.get(session.id);
  const sessions = () => machine.client.sessions;
  const restart = () => machine.halt().then(machine.boot);
  const saved = () => JSON.parse(readFileSync(join(machine.home.sessions, session.id, 'session.json')));
  expect((await get()).turnEndedAt).toBeUndefined();

  await machine.say(session, 'first');
  const first = (await get()).turnEndedAt;
  await sessions().markRead.mutate({ ...ref, turnEndedAt: first });
  await restart();
  expect(await get()).toMatchObject({ turnEndedAt: first, seenBy: ['local'] });

  // This turn finishes with no daemon, and a late mark for the first does not clear it.
  const endTurn = await machine.beginTurn(session, 'second');
  await machine.halt();
  endTurn();
  await expect.poll(() => saved().session.turnEndedAt).toBeGreaterThan(first);
  await machine.boot();
  await sessions().markRead.mutate({ ...ref, turnEndedAt: first });
  const { turnEndedAt: second, seenBy } = await get();
  expect(second).toBeGreaterThan(first);
  expect(seenBy).toBeUndefined();

  await expect(sessions().archive.mutate(ref)).rejects.toMatchObject({ cause: { code: 'SESSION_RUNNING' } });
  await machine.stop(session);
  const { archivedAt } = await sessions().archive.mutate(ref);
  await restart();
  expect(await sessions().archive.mutate(ref)).toMatchObject({ archivedAt });
  expect(await machine.texts(session)).toContain('second');

  // The agent's own transcript is searched, also in the archive.
  const updates = [];
  sessions().search.subscribe({ query: 'SECOND' }, { onData: (update) => updates.push(update) });
  await expect
    .poll(() => updates)
    .toEqual([
      { type: 'hit', ...ref, snippet: { from: 'user', pieces: [{ text: 'second', match: true }] } },
      { type: 'end', unreadable: 0 },
    ]);

  await machine.resume(session);
  await machine.stop(session);
  const resumed = await get();
  expect([resumed.archivedAt, resumed.seenBy, resumed.turnEndedAt]).toEqual([undefined, undefined, second]);
});

test('a full archive refuses more, and pruning spares what is in it or has just left it', async () => {
  const dir = tempDir();
  const registry = new Registry(dir, silentLog);
  const ended = (prefix, count, since) =>
    Array.from({ length: count }, (_, n) => {
      mkdirSync(join(dir, `${prefix}${n}`));
      return { id: `${prefix}${n}`, status: 'exited', statusSince: since + n };
    });
  const old = ended('old', LIMITS.archivedSessions + 1, 0);
  registry.onChanged('host', [...old, ...ended('new', LIMITS.endedSessions, 1000)]);

  const outcomes = await Promise.allSettled(old.map(({ id }) => registry.setArchived(id, true)));
  expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(['LIMIT_EXCEEDED']);
  await registry.setArchived('old1', true);
  await registry.setArchived('old0', false);
  const before = registry.all.map(({ detail }) => detail.id);
  await registry.prune();
  expect(before.filter((id) => !registry.find(id))).toEqual([old.at(-1).id, 'new0']);
});

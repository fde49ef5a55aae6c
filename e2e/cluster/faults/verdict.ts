import { expect } from '@playwright/test';
import { homeAt } from '../../../agent/src/home';
import { daemonSocket, dialLocally } from '../../../agent/src/local/sockets';
import { emulatedDisplay, write } from '../../../agent/src/screen/testing/screens';
import { TerminalViewer } from '../../../schemas/src/terminal/viewer';
import { psql } from '../../../scripts/testing/servers';
import { isAlive } from '../../support/programs';
import type { Person } from './person';
import type { Site } from './site';
import type { Conversation } from './traffic';

export const soon = (read: () => unknown, message: string) =>
  expect.poll(read, { message, timeout: 120_000, intervals: [50, 100, 250] });

/** The scrollback and the screen. */
async function rowsOf({ terminal }): Promise<string[]> {
  await write(terminal, '');
  const { active } = terminal.buffer;
  return Array.from({ length: active.length }, (_, y) => active.getLine(y).translateToString(true));
}

/** As the host paints it, through no relay. */
async function hostRows({ machine, sessionId }: Conversation): Promise<string[]> {
  const peer = await dialLocally(daemonSocket(homeAt(machine.home)));
  const display = emulatedDisplay();
  const viewer = new TerminalViewer({
    target: { sessionId, readOnly: true },
    channels: () => peer.channels,
    display,
  });
  await soon(() => display.screens, 'the first screen').toBe(1);
  viewer.requestHistory();
  await soon(() => display.screens, 'the history').toBe(2);
  viewer.dispose();
  peer.close();
  return rowsOf(display);
}

/** Everything acknowledged reached its agent once and in order, and nothing else did. */
export async function expectAgentsTold(conversations: Conversation[]): Promise<void> {
  for (const each of conversations) {
    const { name, sent, questions, answered } = each;
    await soon(() => each.received.length, `messages to ${name}`).toBeGreaterThanOrEqual(sent.length);
    await soon(() => answered.size, `dialogs of ${name}`).toBe(questions.length);
    await soon(() => each.answersReceived.length, `answers to ${name}`).toBeGreaterThanOrEqual(
      questions.length,
    );
    expect(each.received, name).toEqual(sent);
    expect(each.answersReceived, name).toEqual(questions.map((question) => answered.get(question).choice));
    expect(isAlive(each.pid), `${name} is alive`).toBe(true);
  }
}

/** A viewer holds the host's screen and, back to its last repaint, the host's scrollback. Returns the rows compared. */
export async function expectSameScreens(conversations: Conversation[], people: Person[]): Promise<number> {
  let compared = 0;
  for (const conversation of conversations.filter(({ hasTerminal }) => hasTerminal)) {
    const host = await hostRows(conversation);
    expect(host.join('\n')).toContain(conversation.sent.at(-1));
    for (const { name, terminals } of people) {
      const { display } = terminals.find(({ machineId }) => machineId === conversation.machine.id);
      const message = `what ${name} sees of ${conversation.name}`;
      const visible = (rows: string[]) => rows.slice(-display.terminal.rows);
      await soon(async () => visible(await rowsOf(display)), message).toEqual(visible(host));
      const rows = await rowsOf(display);
      expect(rows, message).toEqual(host.slice(-rows.length));
      compared += rows.length;
    }
  }
  return compared;
}

async function dialogHistory(person: Person, machineId: string) {
  const dialogs = [];
  for (let cursor, isFirst = true; isFirst || cursor; isFirst = false) {
    const page = await person.query('inbox.history', { machineId, cursor, limit: 200 });
    dialogs.push(...page.entries);
    cursor = page.next ?? undefined;
  }
  return dialogs;
}

/** What one replica tells a person who dials it directly. */
export async function expectReplicaKnows(person: Person, conversations: Conversation[], presets: string[]) {
  for (const { name, machine, sessionId, pid, spent, answered, hasTerminal } of conversations) {
    const message = `${name}, on ${person.name}`;
    const machineId = machine.id;
    const session = async () =>
      (await person.onMachine(machineId, 'query', 'sessions.get', { sessionId })).value;
    await soon(session, message).toMatchObject({ status: 'idle', pid });
    const undelivered = async () =>
      (await session()).messages.filter(({ state }) => ['queued', 'failed'].includes(state));
    await soon(undelivered, message).toEqual([]);
    const history = async () =>
      (await dialogHistory(person, machineId))
        .filter(({ session, outcome }) => session.id === sessionId && outcome === 'answered')
        .map(({ id }) => id)
        .sort();
    await soon(history, message).toEqual([...answered.values()].map(({ dialogId }) => dialogId).sort());
    if (hasTerminal) continue;
    const usage = async () => (await person.query('usage.report', { machineId, days: 2 })).totals;
    const { inputTokens, outputTokens } = spent;
    await soon(usage, message).toMatchObject({
      inputTokens: { value: inputTokens },
      outputTokens: { value: outputTokens },
    });
  }
  await soon(() => person.query('inbox.list'), `the inbox on ${person.name}`).toEqual([]);
  const amiss = async () =>
    (await person.query('machines.list')).filter(({ online, duplicateSeenAt }) => !online || duplicateSeenAt);
  await soon(amiss, `machines offline or doubled on ${person.name}`).toEqual([]);
  expect((await person.query('presets.list')).map(({ name }) => name).sort()).toEqual(presets.toSorted());
}

/** The copy that a relay would start from. */
export async function expectStoredSessions(
  { databaseUrl }: Site,
  conversations: Conversation[],
): Promise<void> {
  const stored = () => psql(databaseUrl, `SELECT summary->>'pid', summary->>'status' FROM session_summary`);
  await soon(async () => (await stored()).split('\n').sort(), "the database's sessions").toEqual(
    conversations.map(({ pid }) => `${pid}|idle`).sort(),
  );
}

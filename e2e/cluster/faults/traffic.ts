import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chance, pick } from '../../support/chance';
import type { TestMachine } from '../../support/machine';
import type { Person } from './person';

/** How many messages may wait at an agent, so that faults find some queued. */
const AHEAD = 3;
const PAUSE_MS = 150;
const MAX_PRESETS = 90;

/** One session and all that it is told. Its agent's own files say what really reached it. */
export class Conversation {
  pid = 0;
  /** The messages that were acknowledged, in order. */
  readonly sent: string[] = [];
  /** By question, the answer that was acknowledged. */
  readonly answered = new Map<string, { dialogId: string; choice: string }>();
  readonly spent = { inputTokens: 0, outputTokens: 0 };
  /** Messages that the machine turned out to have already when they were sent again. */
  acknowledgementsLost = 0;
  readonly name: string;

  /** The session's id and its folder are both its provider's type. */
  constructor(
    readonly machine: TestMachine,
    readonly sessionId: 'fake-agent' | 'fake-acp-agent',
  ) {
    this.name = `${machine.name} ${sessionId}`;
  }

  get hasTerminal(): boolean {
    return this.sessionId === 'fake-agent';
  }

  get received(): string[] {
    return this.machine.lines(`${this.sessionId}/received.jsonl`).map((line) => JSON.parse(line));
  }

  get answersReceived(): string[] {
    return this.machine.lines(`${this.sessionId}/answers.txt`);
  }

  get questions(): string[] {
    return this.sent.filter((text) => text.startsWith('ask ')).map((text) => text.slice(4));
  }

  async start(person: Person): Promise<void> {
    const { machine, sessionId } = this;
    const input = { sessionId, provider: sessionId, cwd: join(machine.workDir, sessionId) };
    this.pid = (await person.onMachine(machine.id, 'mutation', 'sessions.start', input)).value.pid;
  }

  async keepSending(people: Person[], stop: AbortSignal): Promise<void> {
    const { machine, sessionId, sent } = this;
    for (; !stop.aborted; await sleep(PAUSE_MS)) {
      if (sent.length - this.received.length >= AHEAD) continue;
      const number = sent.length + 1;
      const input = { sessionId, messageId: `m${number}`, text: this.#textOf(number) };
      const sender = pickConnected(`${this.name} sender ${number}`, people);
      const { value, askedAt } = await sender.onMachine(machine.id, 'mutation', 'sessions.send', input);
      if (value.sentAt < askedAt) this.acknowledgementsLost++;
      sent.push(input.text);
    }
  }

  /** Answers what a replica's inbox lists, which may be out of date. */
  async answer(person: Person, { id: dialogId, title, excerpt, options }): Promise<void> {
    const [question] = /step-\d+/.exec(`${title} ${excerpt}`) ?? [];
    if (!question || options.length < 2 || this.answered.has(question)) return;
    const choice = pick(`${this.name} ${question}`, ['yes', 'no']);
    const optionId = options.at(choice === 'yes' ? -2 : -1).id;
    const input = { sessionId: this.sessionId, dialogId, optionId, answerId: `${dialogId}-${Date.now()}` };
    try {
      await person.onMachine(this.machine.id, 'mutation', 'sessions.answer', input);
      this.answered.set(question, { dialogId, choice });
    } catch (error) {
      // It was seen half drawn. If the agent took this answer all the same, its file will show one too many.
      if (error.code !== 'DIALOG_STALE') throw error;
    }
  }

  #textOf(number: number): string {
    if (number % 4 === 2) return `ask step-${number}`;
    if (this.hasTerminal)
      return number % 4 === 0
        ? `count ${Math.ceil(chance(`${this.name} ${number}`) * 20)} 0 ${number}`
        : `note ${number} é😀`;
    this.spent.inputTokens += 1000 + number;
    this.spent.outputTokens += number;
    return `usage input=${1000 + number} output=${number}`;
  }
}

function pickConnected(name: string, people: Person[]): Person {
  const connected = people.filter(({ isConnected }) => isConnected);
  return pick(name, connected.length > 0 ? connected : people);
}

/** Each machine's dialogs are answered apart, so that one which is away holds up no other. */
export async function keepAnswering(conversations: Conversation[], people: Person[], stop: AbortSignal) {
  const machineId = conversations[0].machine.id;
  for (let look = 0; !stop.aborted; await sleep(PAUSE_MS)) {
    const person = pickConnected(`${conversations[0].name} answerer ${look++}`, people);
    for (const dialog of await person.query('inbox.list', { machineId })) {
      await conversations.find(({ sessionId }) => sessionId === dialog.session.id).answer(person, dialog);
    }
  }
}

/** Something that the relay itself acknowledges and stores. `saved` gets each name. */
export async function keepSavingPresets(saved: string[], people: Person[], stop: AbortSignal) {
  for (; !stop.aborted && saved.length < MAX_PRESETS; await sleep(6 * PAUSE_MS)) {
    const name = `preset-${saved.length + 1}`;
    const input = { presetId: name, name, launch: { targets: [] } };
    await pickConnected(name, people).call('mutation', 'presets.save', input);
    saved.push(name);
  }
}

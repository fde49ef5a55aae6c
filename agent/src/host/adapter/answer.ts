import type { TurnEvent, TurnResult } from '../../adapters/protocol';
import type { Redactor } from '../../adapters/redactor';
import type { Chat } from '../chat/chat';

const UPDATES = { say: 'agent_message_chunk', think: 'agent_thought_chunk' } as const;
const STATUSES = { pending: 'pending', running: 'in_progress', done: 'completed', failed: 'failed' } as const;

/** Writes what an adapter says in one turn to the chat, without its secrets. */
export class Answer {
  readonly #text: ReturnType<Redactor['stream']>;
  #kind: keyof typeof UPDATES = 'say';

  constructor(
    private readonly chat: Chat,
    private readonly redactor: Redactor,
  ) {
    this.#text = redactor.stream();
  }

  write(kind: keyof typeof UPDATES, text: string): void {
    if (kind !== this.#kind) this.flush();
    this.#kind = kind;
    this.#add(this.#text.write(text));
  }

  noteCall({ id, title, status, input, output }: Extract<TurnEvent, { type: 'tool' }>['call']): void {
    const masked = (text: string | undefined) => text && this.redactor.masked(text);
    this.flush();
    this.chat.noteCall({
      toolCallId: id,
      title: masked(title),
      status: status && STATUSES[status],
      rawInput: masked(input),
      rawOutput: masked(output),
    });
  }

  flush(): void {
    this.#add(this.#text.end());
  }

  end({ outcome, text = '', message = 'The adapter gave no reason.' }: TurnResult): void {
    this.write('say', text);
    this.flush();
    this.chat.endTurn({ isCutShort: outcome !== 'completed' });
    if (outcome === 'cancelled') this.chat.remark('Interrupted.');
    if (outcome === 'failed') this.chat.remark(`The turn failed. ${this.redactor.message(message)}`);
  }

  #add(text: string): void {
    if (text) this.chat.take({ sessionUpdate: UPDATES[this.#kind], content: { type: 'text', text } });
  }
}

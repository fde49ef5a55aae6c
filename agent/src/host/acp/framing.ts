import { setImmediate as nextTurn } from 'node:timers/promises';
import type { AnyMessage } from '@agentclientprotocol/sdk';
import { DroverError } from '@drover/schemas/errors';

const MAX_LINE_LENGTH = 32 * 1024 * 1024;
/** An unfinished line this short may be a prompt to a person, which no newline will follow. */
const MAX_PROMPT_LENGTH = 4096;
/** A flood of short lines must leave time for the host's other sessions. */
const LINES_PER_TURN = 50;

function messageIn(text: string): AnyMessage | undefined {
  try {
    const json = JSON.parse(text);
    return json.jsonrpc === '2.0' ? json : undefined;
  } catch {
    return undefined;
  }
}

const looksLikeJson = (line: string) => /^\s*\{/.test(line);

/**
 * Parts an agent's standard output into protocol messages and stray text. The SDK's own reader
 * discards stray text, answers each line of it with an error, and reads ahead without a bound.
 */
export class Framing {
  #line = '';

  constructor(
    /** Called with no text when only `unfinished` has changed. */
    private readonly onStray: (text: string) => void,
    private readonly maxLineLength = MAX_LINE_LENGTH,
  ) {}

  /** Stray text that no newline has ended yet. */
  get unfinished(): string {
    return this.#line.length > MAX_PROMPT_LENGTH || looksLikeJson(this.#line) ? '' : this.#line;
  }

  /** Throws at a message that is too long: without it, the agent or the session might wait for ever. */
  async *messages(output: AsyncIterable<string>): AsyncGenerator<AnyMessage> {
    let lines = 0;
    for await (const chunk of output) {
      for (const [index, piece] of chunk.split('\n').entries()) {
        if (++lines % LINES_PER_TURN === 0) await nextTurn();
        if (index > 0) yield* this.#endLine();
        this.#line += piece;
        if (this.#line.length <= this.maxLineLength) continue;
        const line = this.#takeLine();
        if (looksLikeJson(line)) {
          throw new DroverError(
            'LIMIT_EXCEEDED',
            `The agent sent a message of more than ${this.maxLineLength} characters.`,
          );
        }
        this.onStray(line);
      }
      if (this.unfinished) this.onStray('');
    }
    yield* this.#endLine();
  }

  #takeLine(): string {
    const line = this.#line;
    this.#line = '';
    return line;
  }

  *#endLine(): Generator<AnyMessage> {
    const line = this.#takeLine();
    // Stray text without a newline of its own ends up in front of the next message.
    for (const start of new Set([line.indexOf('{'), line.indexOf('{"jsonrpc"')])) {
      const message = start >= 0 && messageIn(line.slice(start));
      if (!message) continue;
      if (line.slice(0, start).trim()) this.onStray(`${line.slice(0, start)}\n`);
      yield message;
      return;
    }
    if (line.trim()) this.onStray(`${line}\n`);
  }
}

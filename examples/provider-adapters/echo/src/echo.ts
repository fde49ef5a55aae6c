import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  AdapterError,
  type AdapterRuntime,
  type Health,
  type ResumedTurn,
  type Turn,
  type TurnResult,
} from '@drover/agent/sdk';
import type { Settings } from './settings.js';

const CASES = {
  unchanged: (text: string) => text,
  upper: (text: string) => text.toUpperCase(),
  lower: (text: string) => text.toLowerCase(),
};

/** Repeats each message with its number. The messages "wait", "fail" and "ask" show the other ways a turn can go. */
export class Echo implements AdapterRuntime {
  #isWorking = false;

  constructor(private readonly settings: Settings) {}

  startTurn(turn: Turn): Promise<TurnResult> {
    return this.#run(turn, 1);
  }

  /** The count of answers so far is the whole conversation, so it serves as its id. */
  resumeTurn(turn: ResumedTurn): Promise<TurnResult> {
    return this.#run(turn, Number(turn.conversationId ?? 0) + 1);
  }

  state() {
    return this.#isWorking ? 'working' : 'idle';
  }

  health(): Health {
    return { healthy: true };
  }

  async #run({ text, signal, say, ask }: Turn, number: number): Promise<TurnResult> {
    const { prefix, letter_case, delay_ms } = this.settings;
    this.#isWorking = true;
    try {
      if (text === 'fail') throw new AdapterError('Echo was asked to fail.');
      if (text === 'wait') await once(signal, 'abort');
      // An interrupt makes this throw an AbortError, which ends the turn as cancelled.
      await sleep(delay_ms, undefined, { signal });
      const options = [
        { id: 'yes', label: 'Allow' },
        { id: 'no', label: 'Deny' },
      ];
      if (text === 'ask' && (await ask({ title: 'Repeat this?', excerpt: text, options })) !== 'yes')
        return { outcome: 'cancelled' };
      say(`${prefix} ${number}: ${CASES[letter_case](text)}`);
      return { outcome: 'completed', conversationId: String(number) };
    } finally {
      this.#isWorking = false;
    }
  }
}

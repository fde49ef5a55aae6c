import type { Caller } from '@drover/schemas/fields';
import type { Program } from '../program';
import { Draft } from './draft';

const MAX_HELD_BYTES = 1024 * 1024;
const CTRL_C = 0x03;

/** People's keys on their way to the program. They wait while a message is typed, so the two never mix. */
export class Keyboard {
  readonly draft: Draft;
  lastKeyAt = Number.NEGATIVE_INFINITY;
  lastTypist: Caller | undefined;
  #held: { keys: Uint8Array[]; bytes: number; interrupt: AbortController } | undefined;

  constructor(private readonly program: Program) {
    this.draft = new Draft(program);
  }

  receive(data: Uint8Array, typed: boolean): void {
    const held = this.#held;
    if (!typed) {
      if (!held) this.program.pty.write(data);
    } else if (held) {
      held.keys.push(Uint8Array.from(data));
      held.bytes += data.length;
      if (data[0] === CTRL_C || held.bytes > MAX_HELD_BYTES) this.interrupt();
    } else {
      this.program.pty.write(data);
      this.lastKeyAt = performance.now();
      const keys = Buffer.from(data).toString();
      if (this.program.tracker.reading.status === 'approval') this.draft.noteAnswer(keys);
      else this.draft.noteKeys(keys);
    }
  }

  get isHeld(): boolean {
    return this.#held !== undefined;
  }

  /** The signal aborts if someone interrupts before `release`. */
  hold(): AbortSignal {
    this.#held = { keys: [], bytes: 0, interrupt: new AbortController() };
    return this.#held.interrupt.signal;
  }

  interrupt(): void {
    this.draft.noteInterrupt();
    this.#held?.interrupt.abort();
    this.release();
  }

  release(): void {
    const keys = this.#held?.keys ?? [];
    this.#held = undefined;
    for (const data of keys) this.receive(data, true);
  }
}

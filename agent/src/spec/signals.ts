import type { Explanation } from '@drover/schemas/inspector';
import type { IDisposable, Terminal } from '@xterm/headless';
import { onUnhandledOsc } from '../screen/unhandled-osc';
import type { Clock } from './clock';
import type { Signals } from './conditions';
import type { Graph } from './graph';
import type { Spec } from './types';

const MAX_SIGNAL_LENGTH = 4096;
/** A program that prints its input back would otherwise be answered for ever. */
const MAX_REPLIES = 20;
const REPLY_WINDOW_MS = 10_000;
const MAX_UNUSED_CODES = 16;
/** These carry the clipboard and files, not state. */
const PRIVATE_CODES = [52, 1337];

interface Options {
  terminal: Terminal;
  clock: Clock;
  write(data: string): void;
  hasForegroundJob?(): boolean;
}

/** Collects the title and the OSC sequences that a spec asks about, and answers the queries it lists. */
export class SignalWatcher {
  #title = '';
  #replies: NonNullable<Spec['osc_replies']> = [];
  #repliedAt: number[] = [];
  #watchesJobs = false;
  readonly #osc = new Map<number, { payload: string; at: number }>();
  /** Those that the spec does not ask about, which its author may want to know of. */
  readonly #unused = new Map<number, { payload: string; at: number }>();
  readonly #handlers = new Map<number | 'title', IDisposable>();

  constructor(private readonly options: Options) {
    const onTitle = options.terminal.onTitleChange((title) => {
      this.#title = title.slice(0, MAX_SIGNAL_LENGTH);
    });
    this.#handlers.set('title', onTitle);
    onUnhandledOsc(options.terminal, MAX_SIGNAL_LENGTH, (code, payload) => {
      const hasRoom = this.#unused.has(code) || this.#unused.size < MAX_UNUSED_CODES;
      if (hasRoom && payload !== '?' && !PRIVATE_CODES.includes(code))
        this.#unused.set(code, { payload, at: options.clock.now() });
    });
  }

  get watchesJobs(): boolean {
    return this.#watchesJobs;
  }

  follow({ spec, leaves }: Graph): void {
    this.#replies = spec.osc_replies ?? [];
    this.#watchesJobs = leaves.some((leaf) => leaf.foreground_job !== undefined);
    for (const { osc } of [...leaves, ...this.#replies]) {
      if (osc === undefined || this.#handlers.has(osc)) continue;
      const handler = this.options.terminal.parser.registerOscHandler(osc, (payload) => {
        this.#receive(osc, payload);
        // Leaves the sequence to the terminal's other handlers too.
        return false;
      });
      this.#handlers.set(osc, handler);
    }
  }

  read(): Signals {
    return {
      title: this.#title,
      osc: new Map(this.#osc),
      foregroundJob: this.#watchesJobs && (this.options.hasForegroundJob?.() ?? false),
      bracketedPaste: this.options.terminal.modes.bracketedPasteMode,
    };
  }

  /** Also what the spec does not ask about. */
  describe(): Explanation['signals'] {
    const { title, foregroundJob, bracketedPaste } = this.read();
    const osc = [...new Map([...this.#unused, ...this.#osc])]
      .map(([code, latest]) => ({ code, ...latest, used: this.#handlers.has(code) }))
      .sort((a, b) => a.at - b.at);
    return { title, osc, bracketedPaste, foregroundJob: this.#watchesJobs ? foregroundJob : undefined };
  }

  dispose(): void {
    for (const handler of this.#handlers.values()) handler.dispose();
    this.#handlers.clear();
  }

  #receive(code: number, payload: string): void {
    const now = this.options.clock.now();
    const rule = this.#replies.find(({ osc, query }) => osc === code && query === payload);
    if (!rule) {
      // A question says nothing about the program's state.
      if (payload !== '?') this.#osc.set(code, { payload: payload.slice(0, MAX_SIGNAL_LENGTH), at: now });
      return;
    }
    this.#repliedAt = this.#repliedAt.filter((at) => now - at < REPLY_WINDOW_MS);
    if (this.#repliedAt.length >= MAX_REPLIES) return;
    this.#repliedAt.push(now);
    // At once: programs follow a query with one that every terminal answers, and stop waiting at that answer.
    this.options.write(rule.reply);
  }
}

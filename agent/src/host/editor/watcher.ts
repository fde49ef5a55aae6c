import { EventEmitter, once } from 'node:events';
import { DroverError, knownReason, type Reason, reasonOf } from '@drover/schemas/errors';
import pLimit from 'p-limit';
import { type Attachment, type EditorLink, NotRunning, panelClosed } from '../../editors/link';
import { ChatReading, checked } from '../../editors/results';
import type { EditorLauncher } from './launcher';

const READ_EVERY_MS = { working: 400, otherwise: 1000, atLeast: 5000 };
/** The editor is left alone for this many times as long as a reading took. */
const REST_FACTOR = 2;
const REOPEN_MS = { first: 3000, most: 30_000 };

interface WatcherOptions {
  link: EditorLink;
  launcher: EditorLauncher;
  /** Runs before anything else can, so it may use the link. */
  onReading(reading: ChatReading, attachment: Attachment): Promise<void>;
  onTrouble(reason: Reason): void;
  onFault(error: unknown): void;
}

/** Keeps reading an editor's chat, finds it again when it has gone, and gives all else its turn between readings. */
export class Watcher {
  /** Absent while there is `trouble`, so that nothing acts on what may no longer be so. */
  reading: ChatReading | undefined;
  trouble: Reason | undefined;
  readonly #turns = pLimit(1);
  readonly #events = new EventEmitter();
  readonly #stopping = new AbortController();
  #readAt = 0;
  #hasFoundEditor = false;
  #isQueued = false;
  #reopen = { at: 0, waitMs: REOPEN_MS.first };
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly options: WatcherOptions) {}

  get ageMs(): number {
    return performance.now() - this.#readAt;
  }

  inTurn<T>(work: () => Promise<T>): Promise<T> {
    return this.#turns(work);
  }

  readSoon(): void {
    if (this.#isQueued || this.#stopping.signal.aborted) return;
    this.#isQueued = true;
    this.inTurn(async () => {
      await this.read();
      this.#isQueued = false;
    }).catch(this.options.onFault);
  }

  /** Resolves to whether a reading passed the test in time. */
  async until(passes: (reading: ChatReading) => boolean, patienceMs: number): Promise<boolean> {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), patienceMs);
    const signal = AbortSignal.any([giveUp.signal, this.#stopping.signal]);
    const hasPassed = () => this.reading !== undefined && passes(this.reading);
    while (!hasPassed() && !signal.aborted) await once(this.#events, 'read', { signal }).catch(() => {});
    clearTimeout(timer);
    return hasPassed();
  }

  /** Call only in a turn. */
  async read(): Promise<void> {
    clearTimeout(this.#timer);
    if (this.#stopping.signal.aborted) return;
    const began = performance.now();
    try {
      await this.#read();
    } catch (error) {
      if (!knownReason(error)) this.options.onFault(error);
      this.reading = undefined;
      this.trouble = await this.#explain(error);
      this.options.onTrouble(this.trouble);
      if (this.trouble.code === 'EDITOR_PANEL_CLOSED') await this.#openPanel();
    }
    this.#events.emit('read');
    const isWorking =
      (this.reading && this.reading.status !== 'idle') || this.#events.listenerCount('read') > 0;
    const rest = Math.min(REST_FACTOR * (performance.now() - began), READ_EVERY_MS.atLeast);
    const waitMs = Math.max(READ_EVERY_MS[isWorking ? 'working' : 'otherwise'], rest);
    if (!this.#stopping.signal.aborted) this.#timer = setTimeout(() => this.readSoon(), waitMs);
  }

  stop(): void {
    this.#stopping.abort();
    clearTimeout(this.#timer);
  }

  async #read(): Promise<void> {
    const { link, launcher, onReading } = this.options;
    // A window can be given another folder between two readings.
    const attachment = await link.attach({ lookAgain: !this.reading || link.access.ownWindowOnly });
    this.#hasFoundEditor = true;
    launcher.use(attachment.window.port);
    const reading = checked('readChat', ChatReading, await link.run({ name: 'readChat' }));
    if (reading.status === 'panel_hidden') throw panelClosed();
    if (reading.status === 'error')
      throw new DroverError(
        'SCRIPT_FAILED',
        `The provider reports an error in the chat. ${reading.error ?? ''}`.trim(),
      );
    link.pin(attachment);
    this.#reopen = { at: 0, waitMs: REOPEN_MS.first };
    this.#readAt = performance.now();
    [this.reading, this.trouble] = [reading, undefined];
    await onReading(reading, attachment);
  }

  /** An editor that was there and has gone was closed by someone, and is not started again. */
  async #explain(error: unknown): Promise<Reason> {
    const { link, launcher } = this.options;
    if (!(error instanceof NotRunning) || this.#hasFoundEditor) return reasonOf(error);
    return reasonOf((await launcher.open(link.access.editors, error.freePorts)) ?? error);
  }

  /** Ever less often, since a script that toggles the panel would close one that is still opening. */
  async #openPanel(): Promise<void> {
    const { link } = this.options;
    const { at, waitMs } = this.#reopen;
    if (performance.now() < at || !link.has('openPanel')) return;
    // If it fails, the session goes on saying that the panel is closed, and its output has the cause.
    await link.run({ name: 'openPanel' }).catch(() => {});
    this.#reopen = { at: performance.now() + waitMs, waitMs: Math.min(waitMs * 1.5, REOPEN_MS.most) };
  }
}

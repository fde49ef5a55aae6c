import { DroverError, isDiskFull, knownReason } from '@drover/schemas/errors';
import type { Caller } from '@drover/schemas/fields';
import type { Message } from '@drover/schemas/session';
import { ROOM_RECHECK_MS } from '../../local/retry-for-room';
import type { Reading } from '../../spec/tracker';
import type { Program } from '../program';
import type { Keyboard } from './keyboard';
import { eraseInput } from './keys';
import { type MessageLog, NOT_SENT_NOTE, WAITING_FOR_ROOM } from './message-log';
import { TitleTrail } from './title-trail';
import { asTypedText, type Outcome, refuseToType, typeMessage, withClosedEnd } from './typing';

const RECHECK_MS = 250;
const JOB_RECHECK_MS = 1000;
/** A status lags the screen, so the next message waits for a sign of the turn or for the output to rest. */
const SETTLE_QUIET_MS = 400;
const SETTLE_TIMEOUT_MS = 3000;
/** An agent can empty its input and draw nothing for a while, as it sets up a conversation. */
const TURN_DUE_MS = 10_000;
/** An agent's own commands may start no turn. */
const COMMAND = /^\s*[/!]/;

const WAITING_FOR: Record<Exclude<Reading['status'], 'idle'>, string> = {
  starting: 'Waiting for the program to start.',
  generating: 'Waiting for the current turn to finish.',
  approval: 'Waiting for the dialog to be answered.',
  unknown: 'Waiting, because the status is unknown. You can type in the terminal.',
};
const WAITING_FOR_DRAFT =
  'Waiting, because a line is half typed in the terminal. Submit it, or clear it with Ctrl-U.';
const WAITING_FOR_TURN = 'Waiting for the agent to start on the message before it.';
const WAITING_FOR_PICKER = 'Waiting for a choice to be made in the open menu.';

interface CourierOptions {
  program: Program;
  keyboard: Keyboard;
  log: MessageLog;
  sendDelayMs: number;
  /** Whether a control is typing, or has a picker open. */
  isControlInUse(): boolean;
  /** Puts the session's record on disk. */
  save(): Promise<void>;
  onChange(): void;
  onFault(error: unknown): void;
}

/** Delivers queued messages in order, each once, and only when the program is ready for one. */
export class Courier {
  #running: Promise<void> | undefined;
  #poked = false;
  #recheck: NodeJS.Timeout | undefined;
  /** The last message that the input was erased for. What survives that is left to a person. */
  #erasedFor: Message | undefined;
  #noRoomUntil = 0;
  /** The turn that the last message must start, and how long it is waited for. */
  #dueTurn: { hasShown(): boolean; until: number } | undefined;
  readonly #titles: TitleTrail;

  constructor(private readonly options: CourierOptions) {
    this.#titles = new TitleTrail(options.program.screen.terminal);
  }

  get journal(): Message[] {
    return this.options.log.journal;
  }

  async send(id: string, text: string, from: Caller): Promise<Message> {
    const { program, log, save, onChange } = this.options;
    if (program.hasExited && !log.find(id)) throw new DroverError('SESSION_ENDED', 'The session has ended.');
    const message = await log.add(id, text, from, { saveRecord: save }).finally(onChange);
    this.poke();
    return { ...message };
  }

  async edit(id: string, text: string): Promise<Message> {
    const message = await this.options.log.edit(id, text);
    this.options.onChange();
    return message;
  }

  async withdraw(id: string): Promise<Message> {
    const message = await this.options.log.withdraw(id);
    this.options.onChange();
    this.poke();
    return message;
  }

  /** Call when the program may have become ready. */
  poke(): void {
    this.#poked = true;
    this.#running ??= this.#run();
  }

  /** Call once the program has exited. */
  async finish(): Promise<void> {
    this.poke();
    await this.#running;
  }

  async #run(): Promise<void> {
    try {
      while (this.#poked) {
        this.#poked = false;
        await this.#deliverNext();
      }
    } catch (error) {
      this.options.onFault(error);
    }
    this.#running = undefined;
  }

  async #deliverNext(): Promise<void> {
    const { program, log } = this.options;
    clearTimeout(this.#recheck);
    const [message] = log.queued;
    if (!message) return;
    if (program.hasExited || program.isStopping)
      return this.#settle(message, { state: 'failed', note: NOT_SENT_NOTE });
    const { reading } = program.tracker;
    const mayTypeWhileBusy =
      reading.status === 'generating' && program.spec.send_message.mid_generation_queue;
    if (mayTypeWhileBusy && (await program.hasDeafJob())) {
      this.#recheck = setTimeout(() => this.poke(), JOB_RECHECK_MS);
      return this.#explain(message, WAITING_FOR.generating);
    }
    await this.#eraseLeftOver(message);
    if (message.state !== 'queued' || this.#mustWait(message, program.tracker.reading)) return;

    const changesBefore = program.statusChanges;
    this.#dueTurn = undefined;
    this.#titles.startHere();
    const outcome = await this.#deliver(message);
    if (!outcome) return;
    await this.#settle(message, outcome);
    const hasShown = () => program.statusChanges !== changesBefore || this.#titles.hasComeBack;
    if (this.#startsTurn(message)) this.#dueTurn = { hasShown, until: performance.now() + TURN_DUE_MS };
    await program.until(() => hasShown() || program.isQuietFor(SETTLE_QUIET_MS), SETTLE_TIMEOUT_MS);
  }

  /** Only a spec that sees the input is known to be an agent's. A REPL may answer with no change of status. */
  #startsTurn({ state, preview }: Message): boolean {
    const { draft_when, mid_generation_queue } = this.options.program.spec.send_message;
    return state === 'delivered' && !!draft_when && !mid_generation_queue && !COMMAND.test(preview);
  }

  get #isTurnDue(): boolean {
    const due = this.#dueTurn;
    return due !== undefined && !due.hasShown() && performance.now() < due.until;
  }

  async #eraseLeftOver(message: Message): Promise<void> {
    const { program, keyboard, isControlInUse } = this.options;
    if (program.tracker.reading.status !== 'idle' || this.#erasedFor === message || isControlInUse()) return;
    if (keyboard.draft.mayBePutBack || !keyboard.draft.isLeftOver) return;
    this.#erasedFor = message;
    await eraseInput(program, keyboard.hold()).finally(() => keyboard.release());
  }

  /** Resolves to nothing if the program turned out not to be ready. */
  async #deliver(message: Message): Promise<Outcome | undefined> {
    const { program, keyboard, log, sendDelayMs } = this.options;
    let hasTyped = false;
    log.sending = message;
    try {
      const text = withClosedEnd(asTypedText(await log.textOf(message)), program.spec.send_message);
      const refusal = await refuseToType(program, text);
      if (refusal) return refusal;
      await this.options.save();
      if (this.#mustWait(message, await program.read())) return undefined;
      hasTyped = true;
      keyboard.draft.noteMessage(text);
      const signal = keyboard.hold();
      const onSubmitted = () => {
        if (!signal.aborted) keyboard.draft.clear();
        keyboard.release();
      };
      return await typeMessage(program, text, { sendDelayMs, signal, onSubmitted });
    } catch (error) {
      if (!hasTyped && isDiskFull(error)) return this.#waitForRoom(message);
      const note = knownReason(error)?.message ?? 'The machine could not record it.';
      return { state: hasTyped ? 'uncertain' : 'failed', note };
    } finally {
      log.sending = undefined;
      keyboard.release();
    }
  }

  #waitForRoom(message: Message): undefined {
    this.#noRoomUntil = performance.now() + ROOM_RECHECK_MS;
    this.#mustWait(message, this.options.program.tracker.reading);
  }

  #mustWait(message: Message, { status }: Reading): boolean {
    const { program, keyboard } = this.options;
    const takesInputWhileBusy = status === 'generating' && program.spec.send_message.mid_generation_queue;
    let note = status === 'idle' || takesInputWhileBusy ? undefined : WAITING_FOR[status];
    if (!note) {
      if (performance.now() < this.#noRoomUntil) note = WAITING_FOR_ROOM;
      else if (this.options.isControlInUse()) note = WAITING_FOR_PICKER;
      else if (keyboard.draft.mayBePutBack) note = WAITING_FOR.generating;
      else if (keyboard.draft.isShowing) note = WAITING_FOR_DRAFT;
      else if (this.#isTurnDue) note = WAITING_FOR_TURN;
      if (note) this.#recheck = setTimeout(() => this.poke(), RECHECK_MS);
    }
    this.#explain(message, note);
    return note !== undefined;
  }

  #explain(message: Message, note: string | undefined): void {
    if (message.state !== 'queued' || message.note === note) return;
    message.note = note;
    this.options.onChange();
  }

  async #settle(message: Message, outcome: Outcome): Promise<void> {
    await this.options.log.settle(message, outcome);
    this.options.onChange();
    this.poke();
  }
}

import { constants } from 'node:os';
import { DroverError } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import { LIMITS } from '@drover/schemas/limits';
import type { Message, SessionDetail, SessionSummary } from '@drover/schemas/session';
import { clip } from '@drover/schemas/text';
import { Trail } from '../inspector/trail';
import type { CliLaunchable } from '../providers/launch';
import { SessionRecording } from '../recordings/session-recording';
import { lastLine, screenText } from '../screen/text';
import { sizeText } from '../spec/asciicast';
import type { Reading } from '../spec/tracker';
import { AutoApprover } from './auto-approve';
import { Checkpoints } from './checkpoints';
import { ClosedDialogs } from './closed-dialogs';
import { Controls, noticeOf } from './controls';
import { Dialogs } from './dialogs';
import type { Answer, Driver, DriverOptions, Outgoing } from './driver';
import { Courier } from './messages/courier';
import { Keyboard } from './messages/keyboard';
import { MessageLog } from './messages/message-log';
import { Program } from './program';
import type { ProviderUpdate } from './protocol';
import { stopProgram } from './stopping';
import { TurnEnds } from './turn-ends';
import { Viewers } from './viewers/viewers';

type State = Pick<SessionSummary, 'status' | 'statusSince' | 'statusNote' | 'exitCode'>;

/** A session in a PTY: ties its program to its viewers, messages and dialogs, and keeps its record on disk. */
export class Session implements Driver {
  readonly program: Program;
  readonly viewers: Viewers;
  readonly courier: Courier;
  readonly dialogs: Dialogs;
  readonly controls: Controls;
  readonly trail: Trail;
  readonly recording: SessionRecording;
  readonly ended: Promise<void>;
  readonly #keyboard: Keyboard;
  readonly #messages: MessageLog;
  readonly #closedDialogs: ClosedDialogs;
  readonly #autoApprover: AutoApprover;
  readonly #checkpoints: Checkpoints;
  readonly #turnEnds = new TurnEnds();
  readonly #treeMark = newId();
  readonly #createdAt: number;
  #title: string;
  #state: State = { status: 'starting', statusSince: Date.now() };
  #finalState: State | undefined;
  #lastLine = '';
  #interrupted: true | undefined;
  #stopping: { note: string; done: Promise<void> } | undefined;

  constructor(private readonly options: DriverOptions<CliLaunchable>) {
    const { plan, folder } = options;
    const onChange = () => this.#changed();
    const onFault = (error: unknown) => this.#fault(error);
    let markEnded = (_: Promise<void>) => {};
    this.ended = new Promise((resolve) => {
      markEnded = resolve;
    });
    this.#title = plan.title;
    this.#createdAt = plan.earlier?.createdAt ?? Date.now();

    const program = new Program(plan, this.#treeMark, {
      onFault,
      onReading: (reading) => this.#read(reading),
      onExit: (exit) => markEnded(this.#finish(exit)),
      onOutput: () => {
        this.viewers.noteOutput();
        this.#checkpoints.screenChanged();
      },
    });
    const keyboard = new Keyboard(program);
    this.program = program;
    this.#keyboard = keyboard;
    this.trail = new Trail(program.tape, program.screen.output);
    this.recording = new SessionRecording({ ...options, program, title: () => this.#title, onChange });
    this.#checkpoints = new Checkpoints({
      screen: program.screen,
      folder,
      beforeSave: () => this.#refreshLastLine(),
      saveRecord: () => this.save(),
      onError: (error) => options.log.error(`Could not save session ${plan.sessionId}`, error),
    });
    this.#messages = new MessageLog(folder, plan.earlier?.messages);
    this.controls = new Controls({ program, keyboard, folder });
    this.#closedDialogs = new ClosedDialogs(plan.earlier?.closedDialogs);
    this.dialogs = new Dialogs({ program, keyboard, closed: this.#closedDialogs, onChange });
    this.#autoApprover = new AutoApprover({
      mode: plan.provider.autoApprove,
      dialogs: this.dialogs,
      log: options.log,
      sessionId: plan.sessionId,
      onChange,
    });
    this.courier = new Courier({
      program,
      keyboard,
      log: this.#messages,
      isControlInUse: () => this.controls.isInUse,
      sendDelayMs: plan.provider.sendDelayMs ?? 0,
      save: () => this.save(),
      onChange,
      onFault,
    });
    this.viewers = new Viewers({
      screen: program.screen,
      onInput: (data, typed, from) => {
        if (typed) keyboard.lastTypist = from;
        if (typed) program.tape.note('i', Buffer.from(data).toString());
        keyboard.receive(data, typed);
      },
      onResize: (size) => {
        program.tape.note('r', sizeText(size));
        program.pty.resize(size);
      },
      onChange,
      onFault,
    });
    this.#read(program.tracker.reading);
  }

  get detail(): SessionDetail {
    const { plan } = this.options;
    return {
      id: plan.sessionId,
      title: this.#title,
      provider: { type: plan.provider.type, name: plan.provider.name },
      cwd: plan.cwd,
      owner: plan.owner,
      ...this.#state,
      turnEndedAt: this.#turnEnds.latest,
      interrupted: this.#interrupted,
      dialog: this.dialogs.open,
      lastLine: this.#lastLine,
      pid: this.program.pty.pid,
      createdAt: this.#createdAt,
      size: this.program.screen.size,
      messages: this.#messages.shown,
      viewers: this.viewers.people,
      canCancel: !this.program.hasExited && this.controls.interruptKeys.length > 0,
      controls: this.controls.visible,
      notice: noticeOf(this.program),
      autoApproval: this.#autoApprover.state,
      autoApproves: this.#autoApprover.state && true,
      closedDialogs: this.#closedDialogs.all,
      model: plan.launch.model,
      ...this.recording.state,
    };
  }

  async save(): Promise<void> {
    const { hostId, plan, folder } = this.options;
    const session = { ...this.detail, ...this.#finalState, messages: this.courier.journal, viewers: [] };
    const launch = { ...plan.launch, record: this.recording.choice };
    await folder.writeRecord({ hostId, treeMark: this.#treeMark, launch, session });
  }

  send({ messageId, text, images, from }: Outgoing): Promise<Message> {
    if (images?.length) {
      throw new DroverError('NOT_SUPPORTED', "A terminal takes images through its provider's control bar.");
    }
    return this.courier.send(messageId, text, from);
  }

  edit(messageId: string, text: string): Promise<Message> {
    return this.courier.edit(messageId, text);
  }

  withdraw(messageId: string): Promise<Message> {
    return this.courier.withdraw(messageId);
  }

  answer(answer: Answer): Promise<void> {
    return this.dialogs.answer(answer);
  }

  async setOption(): Promise<void> {
    throw new DroverError('NOT_SUPPORTED', "A terminal's options are in its provider's control bar.");
  }

  async screenText(): Promise<string> {
    await this.program.screen.parsed();
    return screenText(this.program.screen.terminal);
  }

  async rename(title: string): Promise<void> {
    this.#title = title;
    this.#changed();
    await this.save();
  }

  updateProvider({ spec = this.program.spec, autoApproveMode }: ProviderUpdate): void {
    this.#autoApprover.keepOnlyIf(autoApproveMode);
    this.program.spec = spec;
    this.program.tracker.replaceSpec(spec);
    this.#read(this.program.tracker.reading);
  }

  async cancel(): Promise<void> {
    const keys = this.controls.interruptKeys;
    if (keys.length === 0) {
      throw new DroverError(
        'NOT_SUPPORTED',
        `This provider's spec has no interrupt_keys, and no "stop" control while the session is ${this.#state.status}. Use the terminal.`,
      );
    }
    if (this.#state.status !== 'idle') this.#interrupted = true;
    this.dialogs.noteInterrupt();
    this.#keyboard.interrupt();
    await this.program.press(keys);
    if (keys.includes('\x03')) this.#keyboard.draft.clear();
  }

  async stop(note: string): Promise<void> {
    this.#stopping ??= {
      note,
      done: stopProgram(this.program, this.#keyboard, this.options.plan.provider.stop),
    };
    await this.#stopping.done;
    if (!(await this.program.until(() => this.program.hasExited, 5000))) {
      this.#stopping = undefined;
      throw new DroverError('TIMEOUT', `Process ${this.program.pty.pid} has not ended, even after SIGKILL.`);
    }
    await this.ended;
  }

  #read({ status, note, dialog }: Reading): void {
    if (this.program.hasExited) return;
    this.dialogs.update(dialog);
    this.#autoApprover.consider();
    if (status !== 'idle' && this.#state.status === 'idle') this.#interrupted = undefined;
    if (status !== this.#state.status) this.#keyboard.draft.noteStatusChange();
    const statusSince = status === this.#state.status ? this.#state.statusSince : Date.now();
    this.#state = { status, statusSince, statusNote: note && clip(note, LIMITS.reasonLength) };
    if (!this.program.isStopping) this.#turnEnds.note(status);
    this.#refreshLastLine();
    this.#changed();
    this.courier.poke();
  }

  #changed(): void {
    this.options.onChange();
    this.#checkpoints.recordChanged();
  }

  #refreshLastLine(): void {
    const line = lastLine(this.program.screen.terminal);
    if (line === this.#lastLine) return;
    this.#lastLine = line;
    this.#changed();
  }

  async #finish({ exitCode, signal }: { exitCode: number; signal?: number }): Promise<void> {
    await this.program.screen.parsed();
    await this.courier.finish();
    // The host may exit after its last session, so the rest of the tree must go first.
    await this.#stopping?.done.catch(() => {});
    this.dialogs.update(undefined);
    const signalName = Object.entries(constants.signals).find(([, number]) => number === signal)?.[0];
    const cause = signal ? `Ended by ${signalName}.` : `Exited with code ${exitCode}.`;
    this.#finalState = {
      status: 'exited',
      statusSince: Date.now(),
      statusNote: this.#stopping?.note ?? cause,
      exitCode: signal ? undefined : exitCode,
    };
    await this.recording.finish();
    await this.#checkpoints.finish();
    // The daemon takes over the files when it hears of the exit, so it hears only now.
    this.#state = this.#finalState;
    this.options.onChange();
    this.viewers.closeAll();
  }

  #fault(error: unknown): void {
    const { log, plan } = this.options;
    log.error(`Session ${plan.sessionId} failed`, error);
    this.stop("Stopped after an internal error. The machine's host log has the details.").catch((cause) =>
      log.error(`Could not stop session ${plan.sessionId}`, cause),
    );
  }
}

import { basename } from 'node:path';
import { DroverError, type Reason, type ReasonCode, reasonOf } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import { withoutPaths } from '../../adapters/redactor';
import { chatLog } from '../../chat/chat-log';
import { showsFolder, type Window } from '../../editors/cdp/windows';
import { type Attachment, EditorLink } from '../../editors/link';
import type { ChatReading } from '../../editors/results';
import type { EditorLaunchable } from '../../providers/launch';
import { CHAT_LOG } from '../../sessions/store';
import { Printed } from '../chat/printed';
import { ChatSession, type Ending, type Reading } from '../chat/session';
import { oneLine } from '../chat/tool-calls';
import type { Answer, DriverOptions } from '../driver';
import type { ProviderUpdate } from '../protocol';
import { CONVERSATION, EditorControls, NEW_SESSION } from './controls';
import { EditorDialogs } from './dialogs';
import { EditorLauncher } from './launcher';
import { Mirror } from './mirror';
import { Pictures } from './pictures';
import { EditorTurns } from './turns';
import { Watcher } from './watcher';

/** A message is typed only on a reading as fresh as this, since a person may be using the editor too. */
const FRESH_MS = 200;
/** For so long, an editor or a panel that is not there yet counts as starting. */
const STARTING_MS = 120_000;
const NOT_THERE_YET: ReasonCode[] = ['EDITOR_UNREACHABLE', 'EDITOR_PANEL_CLOSED', 'TIMEOUT'];

/** This host's sessions. Two on one chat would each report its dialogs. */
const links = new Map<EditorLink, string>();

/** A session of an agent that lives in an editor, which is driven over the Chrome DevTools Protocol. */
export class EditorSession extends ChatSession<EditorLaunchable> {
  readonly pictures = new Pictures();
  protected readonly turns: EditorTurns;
  readonly #link: EditorLink;
  readonly #launcher: EditorLauncher;
  readonly #watcher: Watcher;
  readonly #mirror: Mirror;
  readonly #dialogs: EditorDialogs;
  readonly #controls: EditorControls;
  readonly #printed: Printed;
  readonly #beganAt = performance.now();
  #isReady = false;
  #ending: Promise<Ending> | undefined;
  /** What the controls were last listed for, and what was last published and printed. */
  #last = { listing: '', state: '', output: '' };

  constructor(options: DriverOptions<EditorLaunchable>) {
    super(options);
    const { cwd, provider } = options.plan;
    const { type, access, env } = provider;
    const queue = this.queueOptions(() => this.#obstacle());
    this.#printed = new Printed(env);
    const isTaken = ({ id }: Window) =>
      [...links].some(([other, of]) => other !== link && of === type && other.attachment?.window.id === id);
    const link: EditorLink = new EditorLink({
      access,
      cwd,
      env,
      isTaken,
      onPrinted: (text) => this.#print(text),
    });
    links.set(link, type);
    this.#link = link;
    this.#launcher = new EditorLauncher(cwd);
    const watcher = new Watcher({
      link,
      launcher: this.#launcher,
      onReading: (reading, attachment) => this.#take(reading, attachment),
      onTrouble: (reason) => this.#takeTrouble(reason),
      onFault: queue.onFault,
    });
    this.#watcher = watcher;
    this.#mirror = new Mirror({
      write: (part, whole) => this.chat.copy(part, whole),
      onSwitch: (title, wasSeen) => {
        const name = title
          ? `the conversation “${oneLine(title, LIMITS.titleLength)}”`
          : 'another conversation';
        this.chat.remark(`The editor shows ${name}.${wasSeen ? ' Its earlier messages are above.' : ''}`);
      },
    });
    this.#dialogs = new EditorDialogs({ link, watcher, questions: this.questions });
    this.#controls = new EditorControls(link, (error) => this.#print(`${reasonOf(error).message}\n`));
    const explain = (error: unknown) => this.#safe(reasonOf(error).message);
    this.turns = new EditorTurns({ ...queue, link, watcher, mirror: this.#mirror, explain });
    watcher.inTurn(() => this.#restore()).catch(queue.onFault);
    watcher.readSoon();
  }

  protected get particulars() {
    const isUsable = this.#isReady && !this.isEnding;
    const { options, actions } = this.#controls;
    return {
      pid: this.#link.pid,
      canCancel: false,
      takesImages: false,
      model: options.find(({ category }) => category === 'model')?.value || undefined,
      options: isUsable ? options : [],
      controls: isUsable ? actions : [],
    };
  }

  protected get launch() {
    return this.options.plan.launch;
  }

  protected get printed(): string {
    return withoutPaths(this.#printed.text(), this.#privatePaths);
  }

  override answer(answer: Answer): Promise<void> {
    return this.#safely(this.#dialogs.answer(answer));
  }

  async cancel(): Promise<void> {
    throw new DroverError('NOT_SUPPORTED', "An editor's turn can only be interrupted in the editor.");
  }

  setOption(optionId: string, value: string): Promise<void> {
    return this.#act(async () => {
      const { id, label, choice } = await this.#controls.set(optionId, value);
      if (id !== CONVERSATION) this.chat.remark(`${label} set to ${choice}.`);
    });
  }

  useControl(controlId: string): Promise<void> {
    return this.#act(async () => {
      if ((await this.#controls.use(controlId)) !== NEW_SESSION) return;
      this.#mirror.expectNew();
      this.#last.listing = '';
      this.chat.remark('Started a new conversation.');
    });
  }

  updateProvider({ editorAccess }: ProviderUpdate): void {
    if (!editorAccess) return;
    this.#link.update(editorAccess);
    this.#watcher.readSoon();
  }

  protected readStatus(current: Reading['status']): Reading {
    const { reading, trouble } = this.#watcher;
    if (trouble) {
      const statusNote = this.#safe(trouble.message);
      const isStarting = !this.#isReady && performance.now() - this.#beganAt < STARTING_MS;
      if (isStarting && NOT_THERE_YET.includes(trouble.code)) return { status: 'starting', statusNote };
      return { status: 'unknown', statusNote, reasonCode: trouble.code };
    }
    if (!reading || !this.#isReady) return { status: 'starting' };
    if (!isIdle(reading) || this.turns.isAboutToWork) return { status: 'generating' };
    // A message on its way prolongs a start or a turn. It begins none, or its failure would look like a finished one.
    if (!this.turns.isBusy || current === 'idle' || current === 'unknown') return { status: 'idle' };
    return { status: current === 'starting' ? current : 'generating' };
  }

  protected endAgent(): Promise<Ending> {
    this.#watcher.stop();
    this.pictures.follow(undefined);
    this.#link.close();
    links.delete(this.#link);
    this.#ending ??= this.#launcher.leave().then(() => ({ note: 'Drover has let go of the editor.' }));
    return this.#ending;
  }

  get #privatePaths(): string[] {
    return [this.options.plan.cwd, ...this.#link.access.editors.map(({ scripts }) => scripts.dir)];
  }

  #obstacle(): string | undefined {
    const { reading, ageMs } = this.#watcher;
    if (this.#ending) return 'The session is ending.';
    if (this.questions.open) return 'Waiting for the dialog to be answered.';
    if (!reading || !this.#isReady) return "Waiting for the editor's chat.";
    if (!isIdle(reading) || this.turns.isInTurn) return 'Waiting for the current turn to finish.';
    if (ageMs < FRESH_MS) return undefined;
    this.#watcher.readSoon();
    return 'Checking that the editor is ready.';
  }

  async #restore(): Promise<void> {
    const { plan, folder } = this.options;
    if (plan.earlier) this.#mirror.restore((await chatLog(folder.pathOf(CHAT_LOG)).page(undefined)).parts);
  }

  async #take(reading: ChatReading, { editor, window }: Attachment): Promise<void> {
    if (this.#ending) return;
    const { cwd, launch } = this.options.plan;
    if (!this.#isReady && !showsFolder(window, basename(cwd)))
      this.chat.remark(
        `No window's title names this session's folder, so it drives “${oneLine(window.title, LIMITS.titleLength)}”.`,
      );
    this.#mirror.take(reading);
    this.#controls.take(reading);
    const listing = JSON.stringify([window.id, editor.scripts.digest, reading.id]);
    if (listing !== this.#last.listing && (isIdle(reading) || !this.#isReady)) {
      this.#last.listing = listing;
      await this.#controls.list();
    }
    try {
      if (!this.#isReady && launch.model && !launch.resumed) await this.#controls.set('model', launch.model);
    } catch (error) {
      // A window that has only just opened may still reload, and the next reading tries again.
      if (NOT_THERE_YET.includes(reasonOf(error).code)) throw error;
      return this.#giveUp(reasonOf(error));
    }
    this.#isReady = true;
    this.#show(reading);
  }

  #takeTrouble(reason: Reason): void {
    if (reason.code === 'EDITOR_IN_USE') this.#giveUp(reason);
    this.#last.listing = '';
    if (!this.#ending) this.#show(undefined);
  }

  /** Most readings change nothing, and are neither published nor saved. */
  #show(reading: ChatReading | undefined): void {
    this.#dialogs.take(reading);
    this.pictures.follow(this.#link.attachment?.connection);
    const state = JSON.stringify([this.readStatus(this.detail.status), this.particulars, this.chat.lastLine]);
    if (state !== this.#last.state || this.messages.queued.length > 0) this.changed();
    this.#last.state = state;
  }

  #act(work: () => Promise<void>): Promise<void> {
    const watcher = this.#watcher;
    return this.#safely(
      watcher.inTurn(async () => {
        if (watcher.trouble) throw DroverError.from(watcher.trouble);
        await work();
        await watcher.read();
      }),
    );
  }

  #giveUp({ code, message }: Reason): void {
    this.stopFor(this.#safe(message), code);
  }

  /** A script that fails at every reading says so once. */
  #print(text: string): void {
    if (text === this.#last.output) return;
    this.#last.output = text;
    this.#printed.add(text);
    this.scheduleCheckpoint();
  }

  /** A script's own words can hold a path or a secret. */
  #safe(text: string): string {
    return oneLine(withoutPaths(this.#printed.safe(text), this.#privatePaths), LIMITS.reasonLength);
  }

  #safely(work: Promise<void>): Promise<void> {
    return work.catch((error) => {
      throw error instanceof DroverError ? new DroverError(error.code, this.#safe(error.message)) : error;
    });
  }
}

const isIdle = ({ status, activeModal }: ChatReading) => status === 'idle' && !activeModal?.buttons.length;

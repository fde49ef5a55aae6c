import { basename } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import type { Editor, EditorAccess } from './access';
import { Connection, Refusal, unreachable } from './cdp/connection';
import { Frames, PageException, type Place, THE_WINDOW } from './cdp/frames';
import { Input } from './cdp/input';
import { chooseWindow, filterWindows, type Pin, showsFolder, type Window, windowsOn } from './cdp/windows';
import { unwrapped } from './results';
import { ScriptProcess, type ScriptProcessOptions, scriptFailed } from './scripts/process';
import type { ScriptCall, ScriptSet } from './scripts/protocol';

/** How often a process that keeps failing is started. */
const RESTART_MS = 3000;
/** A closed panel has no webview in which these could run. */
const FOR_THE_WINDOW = ['openPanel', 'focusEditor'];
const ANY_WEBVIEW = { source: '', flags: '' };

export const panelClosed = () =>
  new DroverError('EDITOR_PANEL_CLOSED', "The agent's panel is not showing. Open it in the editor.");

/** None of the editors answers. `freePorts` are those on which nothing at all listens. */
export class NotRunning extends DroverError {
  constructor(
    editors: Editor[],
    readonly freePorts: number[],
  ) {
    const ways = editors.map(({ name, ports }) => `${name} with --remote-debugging-port=${ports[0]}`);
    super('EDITOR_UNREACHABLE', `No editor answers on its debugging port. Start ${ways.join(', or ')}.`);
  }
}

export interface Attachment {
  editor: Editor;
  window: Window;
  connection: Connection;
  frames: Frames;
  input: Input;
}

/** A script that is ready to run. Until it does, nothing has happened in the editor. */
export interface Prepared {
  place: Place;
  input: Input;
  run(): Promise<unknown>;
}

interface LinkOptions extends ScriptProcessOptions {
  access: EditorAccess;
  cwd: string;
  /** Whether another session drives this window's chat. */
  isTaken?(window: Window): boolean;
}

/** A provider's scripts, and the window that they run in. It does one thing at a time. */
export class EditorLink {
  access: EditorAccess;
  attachment: Attachment | undefined;
  #pin: Pin | undefined;
  #scripts: { process: ScriptProcess; startedAt: number } | undefined;
  #names: string[] = [];
  #isClosed = false;

  constructor(private readonly options: LinkOptions) {
    this.access = options.access;
    const [first] = options.access.editors;
    if (first) this.#processFor(first.scripts);
  }

  get pid(): number {
    return this.#scripts?.process.pid ?? 0;
  }

  /** Known once it has attached. */
  get names(): string[] {
    return this.#names;
  }

  has(name: string): boolean {
    return this.#names.includes(this.#actual(name));
  }

  update(access: EditorAccess): void {
    this.access = access;
    const port = this.attachment?.window.port;
    const editor = access.editors.find(({ ports }) => ports.some((each) => each === port));
    if (this.attachment && editor) this.attachment.editor = editor;
    else this.#detach();
    if (access.editors.length === 0) this.#scripts?.process.end();
  }

  /** Finds the window, unless it has one and is not told to `lookAgain`, and loads the scripts for its editor. */
  async attach({ lookAgain = false } = {}): Promise<Attachment> {
    const known = this.attachment;
    const attachment = known?.connection.isOpen && !lookAgain ? known : await this.#find();
    this.#names = await this.#processFor(attachment.editor.scripts).names;
    return attachment;
  }

  /** Call once the window has proved to be the right one. */
  pin({ window }: Attachment): void {
    const showedFolder = this.#pin?.showedFolder || showsFolder(window, basename(this.options.cwd));
    this.#pin = { id: window.id, showedFolder };
  }

  async prepare({ name: wanted, params }: ScriptCall): Promise<Prepared> {
    const { editor, frames, input } = await this.attach();
    const { timeoutMs } = this.access;
    const name = this.#actual(wanted);
    if (!this.has(name)) throw new DroverError('SCRIPT_FAILED', `The provider has no ${name} script.`);
    const place = await this.placeOf(name);
    const source = await this.#processFor(editor.scripts).sourceOf({ name, params }, timeoutMs);
    const run = () =>
      frames.evaluate(place, source, timeoutMs).then(unwrapped, (error) => this.#fail(name, error));
    return { place, input, run };
  }

  async run(call: ScriptCall): Promise<unknown> {
    return (await this.prepare(call)).run();
  }

  async placeOf(name: string): Promise<Place> {
    const { webviewPattern, webviewText: text } = this.access;
    const isInWebview = /^webview[A-Z]/.test(this.#actual(name));
    if (!isInWebview && (!webviewPattern || FOR_THE_WINDOW.includes(name))) return THE_WINDOW;
    const wanted = { pattern: webviewPattern ?? ANY_WEBVIEW, text, isTextOptional: Boolean(webviewPattern) };
    const place = await (await this.attach()).frames.findWebview(wanted);
    if (!place) throw panelClosed();
    return place;
  }

  close(): void {
    this.#isClosed = true;
    this.#detach();
    this.#scripts?.process.end();
  }

  /** An editor that keeps its chat in a webview has `webviewReadChat` for `readChat`, and so on. */
  #actual(name: string): string {
    if (FOR_THE_WINDOW.includes(name) && this.#names.includes(name)) return name;
    const inWebview = `webview${name.charAt(0).toUpperCase()}${name.slice(1)}`;
    return this.#names.includes(inWebview) ? inWebview : name;
  }

  #fail(name: string, error: unknown): never {
    const isLate =
      error instanceof Refusal ? /terminated/i.test(error.reason) : Object(error).code === 'TIMEOUT';
    if (isLate) throw scriptFailed(name, `It took more than ${this.access.timeoutMs / 1000} s.`);
    if (error instanceof Refusal && /returned by value|reference chain/.test(error.reason))
      throw scriptFailed(name, 'Its result cannot be written as JSON.');
    if (!(error instanceof PageException)) throw error;
    this.options.onPrinted(`${name}: ${error.message}\n`);
    throw scriptFailed(name, error.message.split('\n', 1).join());
  }

  #requireAllowed(isAllowed: boolean): void {
    if (this.#isClosed) throw new DroverError('SESSION_ENDED', 'The session has ended.');
    if (isAllowed) return;
    const message =
      "Its provider, or its editor's, is disabled or cannot be loaded. See that machine's providers.";
    throw new DroverError('PROVIDER_DISABLED', message);
  }

  #processFor(set: ScriptSet): ScriptProcess {
    this.#requireAllowed(this.access.editors.length > 0);
    const last = this.#scripts;
    const isDue = last?.process.isBroken && performance.now() - last.startedAt > RESTART_MS;
    if (last?.process.set.digest === set.digest && !isDue) return last.process;
    last?.process.end();
    this.#scripts = { process: new ScriptProcess(set, this.options), startedAt: performance.now() };
    return this.#scripts.process;
  }

  async #find(): Promise<Attachment> {
    const { window, editor } = await this.#choose().catch((error) => {
      if (!this.attachment?.connection.isOpen || this.access.ownWindowOnly) this.#detach();
      throw error;
    });
    if (this.attachment?.connection.isOpen && this.attachment.window.id === window.id)
      return Object.assign(this.attachment, { window });
    this.#detach();
    const connection = await Connection.open(window.port, window.id);
    const frames = new Frames(connection);
    const attachment = { editor, window, connection, frames, input: new Input(connection, frames) };
    // Each of these may have changed while it was connecting.
    const isFree = !this.options.isTaken?.(window);
    if (isFree && !this.#isClosed) this.attachment = attachment;
    this.update(this.access);
    if (this.attachment) return attachment;
    connection.close();
    throw unreachable('Looking for the editor again.');
  }

  async #choose(): Promise<{ window: Window; editor: Editor }> {
    const { cwd, isTaken } = this.options;
    const { editors, ownWindowOnly } = this.access;
    this.#requireAllowed(editors.length > 0);
    const ports = [...new Set(editors.flatMap((editor) => editor.ports))];
    const answers = await Promise.all(ports.map(windowsOn));
    const freePorts = ports.filter((_, index) => answers[index] === 'free');
    if (!answers.some(Array.isArray)) throw new NotRunning(editors, freePorts);
    const all = answers.flatMap((answer) => (Array.isArray(answer) ? answer : []));
    const windowsOf = ({ ports, filter }: Editor) =>
      filterWindows(
        all.filter(({ port }) => ports.includes(port)),
        filter,
      );
    const folder = basename(cwd);
    const windows = editors
      .flatMap(windowsOf)
      .filter((window) => !ownWindowOnly || showsFolder(window, folder));
    // A session whose own folder's window is taken must not fall back on another project's.
    const isOpen = !this.#pin && windows.some((window) => showsFolder(window, folder));
    const free = windows.filter((window) => !isTaken?.(window) && (!isOpen || showsFolder(window, folder)));
    const window = chooseWindow(free, folder, this.#pin);
    const editor = window && editors.find(({ ports }) => ports.includes(window.port));
    if (window && editor) return { window, editor };
    if (windows.length > 0 && free.length === 0 && !this.#pin)
      throw new DroverError(
        'EDITOR_IN_USE',
        "Another session drives this window's chat. Use that one, or open another window.",
      );
    const rule = ownWindowOnly ? " Under this machine's policy, the window's title must name it." : '';
    throw unreachable(`The editor has no window for this session. Open ${folder} in it.${rule}`);
  }

  #detach(): void {
    this.attachment?.connection.close();
    this.attachment = undefined;
  }
}

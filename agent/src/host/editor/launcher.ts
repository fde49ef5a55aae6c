import { DroverError } from '@drover/schemas/errors';
import type { Editor } from '../../editors/access';
import { unreachable } from '../../editors/cdp/connection';
import { isOpenAlready, StartedEditor } from './started-editor';

const OPENING_MS = 120_000;

interface Shared {
  editor: StartedEditor;
  hasAnswered: boolean;
  /** The sessions that use it. The last to leave closes it. */
  users: Set<EditorLauncher>;
}

/** The editors that this host has started, by debugging port. */
const started = new Map<number, Shared>();

const mayYetOpen = ({ editor }: Shared) =>
  !editor.failure && performance.now() - editor.startedAt < OPENING_MS;

/** Starts a session's editor if none is running, and closes it when no session needs it. */
export class EditorLauncher {
  /** More than one if its editor was quit, and another session started it again. */
  readonly #joined = new Set<Shared>();
  #hasLeft = false;

  constructor(private readonly cwd: string) {}

  /** Resolves to why the session is still waiting, or to nothing if no editor can be started. */
  async open(editors: Editor[], freePorts: number[]): Promise<DroverError | undefined> {
    const { name, ports = [], program } = editors.find((editor) => editor.program) ?? {};
    if (!program) return undefined;
    const failed = (why: string) => new DroverError('LAUNCH_FAILED', `${name} ${why}`);
    const port = ports.find((each) => freePorts.includes(each));
    const isBlocked = this.#joined.size === 0 && (await isOpenAlready(program));
    if (this.#hasLeft) return undefined;
    const opening = ports
      .map((each) => started.get(each))
      .find((each) => each && !each.hasAnswered && mayYetOpen(each));
    let shared = [...this.#joined].at(-1) ?? opening;
    if (!shared) {
      // An editor that is too busy to answer looks the same as another program.
      if (port === undefined)
        return unreachable(`Something listens on the ports of ${name}, and does not answer as an editor.`);
      if (isBlocked)
        return failed(
          'is running without a debugging port, and Drover does not restart it. Quit it, and Drover starts it.',
        );
      shared = { editor: new StartedEditor(program, port, this.cwd), hasAnswered: false, users: new Set() };
      started.set(port, shared);
    }
    this.#join(shared);
    const { failure, printed } = shared.editor;
    if (failure) return failed(printed.quoting(`could not be started (${failure}).`));
    if (mayYetOpen(shared)) return unreachable(`Starting ${name}.`);
    const advice = `If it was running already, quit it and start it with --remote-debugging-port=${ports[0]}.`;
    return failed(printed.quoting(`did not open its debugging port. ${advice}`));
  }

  /** Call for the port that the session has attached to. */
  use(port: number): void {
    const shared = started.get(port);
    if (!shared || this.#hasLeft) return;
    shared.hasAnswered = true;
    this.#join(shared);
  }

  async leave(): Promise<void> {
    this.#hasLeft = true;
    for (const shared of this.#joined) {
      shared.users.delete(this);
      if (shared.users.size > 0) continue;
      for (const [port, each] of started) if (each === shared) started.delete(port);
      await shared.editor.close();
    }
  }

  #join(shared: Shared): void {
    this.#joined.add(shared);
    shared.users.add(this);
  }
}

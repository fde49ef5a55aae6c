import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { ReadableStream } from 'node:stream/web';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type AnyMessage,
  type ClientApp,
  type ClientConnection,
  type ClientContext,
  RequestError,
  type Stream,
} from '@agentclientprotocol/sdk';
import { DroverError, knownReason } from '@drover/schemas/errors';
import { clip } from '@drover/schemas/text';
import { withoutPaths } from '../../adapters/redactor';
import type { AcpLaunchable } from '../../providers/launch';
import { Printed, QUOTED_LENGTH } from '../chat/printed';
import { ProcessTree, TREE_VARIABLE } from '../process/process-tree';
import type { LaunchPlan } from '../protocol';
import { Framing } from './framing';

const MAX_UNREAD_BYTES = 16 * 1024 * 1024;
/** How long an exit and the end of the output wait for each other. A child can hold the pipes open. */
const CLOSE_WAIT_MS = 1000;

export interface Exit {
  note: string;
  exitCode?: number;
}

interface ProcessOptions {
  plan: LaunchPlan<AcpLaunchable>;
  treeMark: string;
  client: ClientApp;
  onPrinted(): void;
}

/** An agent's process, and the protocol connection over its standard input and output. */
export class AgentProcess {
  readonly pid: number;
  /** Resolves once it can no longer be spoken to, and its whole tree has been ended. */
  readonly gone: Promise<Exit>;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #connection: ClientConnection;
  readonly #tree: ProcessTree;
  readonly #printed: Printed;
  readonly #framing: Framing;
  readonly #exited: Promise<Exit>;
  #onPromptWritten: (() => void) | undefined;
  #ending: Promise<void> | undefined;

  constructor({ plan, treeMark, client, onPrinted }: ProcessOptions) {
    const { command, args, env } = plan.provider;
    const child = spawn(command, args, {
      cwd: plan.cwd,
      env: { ...env, PWD: plan.cwd, DROVER_SESSION_ID: plan.sessionId, [TREE_VARIABLE]: treeMark },
      // As the leader of a session, so that what it starts can be traced to it.
      detached: true,
    });
    // A failed start shows as no pid, and a broken pipe as a failed write.
    child.on('error', () => {});
    if (child.pid === undefined) {
      throw new DroverError(
        'LAUNCH_FAILED',
        `${plan.provider.name} could not be started. Check its program, and the interpreter that a script's first line names.`,
      );
    }
    child.stdin.on('error', () => {});
    this.#child = child;
    this.pid = child.pid;
    this.#tree = new ProcessTree(treeMark, child.pid);
    this.#printed = new Printed(env);
    const print = (text: string) => {
      this.#printed.add(text);
      onPrinted();
    };
    child.stderr.setEncoding('utf8').on('data', print);
    this.#framing = new Framing(print);
    this.#connection = client.connect({
      readable: ReadableStream.from(this.#framing.messages(child.stdout.setEncoding('utf8'))),
      writable: new WritableStream({ write: (message) => this.#write(message) }),
    } as Stream);
    this.#exited = new Promise((resolve) => {
      child.once('exit', (exitCode, signal) =>
        resolve(
          exitCode === null
            ? { note: `Ended by ${signal}.` }
            : { note: `Exited with code ${exitCode}.`, exitCode },
        ),
      );
    });
    this.gone = this.#watch();
  }

  get agent(): ClientContext {
    return this.#connection.agent;
  }

  /** False from the moment that it is lost or is being ended. */
  get isConnected(): boolean {
    return !this.#connection.signal.aborted && !this.#ending;
  }

  get printed(): string {
    return this.#printed.text(this.#framing.unfinished);
  }

  quoting(note: string): string {
    return this.#printed.quoting(note, this.#framing.unfinished);
  }

  /** Why a request failed, in the agent's words. */
  explain(error: unknown): string {
    if (!(error instanceof RequestError)) {
      const fallback = this.isConnected
        ? "The agent's answer could not be understood."
        : 'The agent has ended.';
      return knownReason(error)?.message ?? fallback;
    }
    // Agents put the real cause of an "Internal error" in one of these.
    const { details, message } = Object(error.data);
    const cause = [error.data, details, message].find((each) => typeof each === 'string') ?? '';
    const text = error.message.includes(cause) ? error.message : `${error.message}: ${cause}`;
    return clip(withoutPaths(this.#printed.safe(text)), QUOTED_LENGTH);
  }

  /** Resolves once the pipe has taken the whole of the next prompt. */
  nextPromptWritten(): Promise<void> {
    return new Promise((resolve) => {
      this.#onPromptWritten = resolve;
    });
  }

  /** Lets it leave at the end of its input, and then ends whatever is left of its tree. */
  async end(): Promise<void> {
    this.#ending ??= (async () => {
      await this.#tree.members();
      this.#child.stdin.end();
      await Promise.race([this.#exited, sleep(CLOSE_WAIT_MS)]);
      await this.#tree.end();
      this.#connection.close();
    })();
    await this.#ending;
  }

  /** Never waits, so that the SDK queues nothing and the pipe's buffer is the only one to bound. */
  #write(message: AnyMessage): void {
    const { stdin } = this.#child;
    if (stdin.writableLength > MAX_UNREAD_BYTES)
      throw new DroverError('LIMIT_EXCEEDED', 'The agent has stopped reading its input.');
    const isPrompt = 'method' in message && message.method === 'session/prompt';
    const onWritten = isPrompt ? this.#onPromptWritten : undefined;
    stdin.write(`${JSON.stringify(message)}\n`, (error) => {
      if (!error) onWritten?.();
      else if (!this.#ending) this.#connection.close(error);
    });
  }

  async #watch(): Promise<Exit> {
    const { closed, signal } = this.#connection;
    await Promise.race([this.#exited, closed]);
    const [exit] = await Promise.all([
      Promise.race([this.#exited, sleep(CLOSE_WAIT_MS, undefined)]),
      Promise.race([closed, sleep(CLOSE_WAIT_MS)]),
    ]);
    const fault = knownReason(signal.reason)?.message;
    // An adapter that crashes can leave the agent behind it at work, with nobody to ask.
    await this.end();
    for (const pipe of this.#child.stdio) pipe?.destroy();
    if (fault) return { note: fault };
    if (exit?.exitCode === 0) return exit;
    return { ...exit, note: this.quoting(exit?.note ?? 'The agent closed its connection.') };
  }
}

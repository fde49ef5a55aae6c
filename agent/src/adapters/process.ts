import { type ChildProcess, fork } from 'node:child_process';
import { DroverError } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import { clip } from '@drover/schemas/text';
import { ProcessTree, TREE_VARIABLE } from '../host/process/process-tree';
import { signalGroup } from '../local/signal-group';
import { ADAPTER_SCRIPT } from '../package';
import { type Answer, EXPECTED, type Expectation } from './calls';
import { type Calls, type Failure, Report } from './protocol';
import type { Redactor } from './redactor';

const MAX_HEAP_MIB = 2048;
const MAX_DETAIL_LENGTH = 8000;
/** How long an exit waits for the reports that were sent before it. */
const LAST_REPORTS_MS = 500;
const SEE_LOG = "The machine's log has the details.";

export interface Exit {
  note: string;
  exitCode?: number;
}

export interface ProcessOptions {
  /** The adapter's entry point, as a full path. */
  entry: string;
  cwd: string;
  env: Record<string, string>;
  redactor: Redactor;
  treeMark?: string;
  /** Gets what the adapter threw, with its paths but not its secrets. */
  onFailure(detail: string, failure: Failure): void;
  onPrinted?(text: string): void;
  onEvent?(event: unknown): void;
}

type Outcome = { result: unknown } | { failure: Failure } | { exit: Exit } | { isLate: true };

/** An adapter's code, in a process of its own. Whatever that does, a call fails with a reason that can leave the machine. */
export class AdapterProcess {
  readonly pid: number;
  /** Resolves once it has exited, and all that it started has been ended. */
  readonly gone: Promise<Exit>;
  readonly tree: ProcessTree;
  readonly #child: ChildProcess;
  readonly #waiting = new Map<number, (outcome: Outcome) => void>();
  #calls = 0;
  #isLate = false;
  #exit: Exit | undefined;
  #crash: Failure | undefined;

  constructor(private readonly options: ProcessOptions) {
    const { entry, cwd, env, treeMark = newId(), onPrinted } = options;
    const child = fork(ADAPTER_SCRIPT, [entry], {
      cwd,
      env: { ...env, PWD: cwd, [TREE_VARIABLE]: treeMark },
      execArgv: [`--max-old-space-size=${MAX_HEAP_MIB}`],
      detached: true,
      stdio: ['ignore', onPrinted ? 'pipe' : 'ignore', onPrinted ? 'pipe' : 'ignore', 'ipc'],
    });
    // A failed start shows as no pid, and a failed send as the exit that caused it.
    child.on('error', () => {});
    if (child.pid === undefined)
      throw new DroverError('LAUNCH_FAILED', "The adapter's process could not be started.");
    this.#child = child;
    this.pid = child.pid;
    this.tree = new ProcessTree(treeMark, child.pid);
    for (const pipe of [child.stdout, child.stderr])
      pipe?.setEncoding('utf8').on('data', (text: string) => onPrinted?.(text));
    child.on('message', (message) => this.#take(message));
    this.gone = this.#watch();
  }

  get isRunning(): boolean {
    return this.#exit === undefined;
  }

  /** False once a call has gone unanswered, until it is heard from again. */
  get isResponsive(): boolean {
    return this.isRunning && !this.#isLate;
  }

  async call<M extends keyof Calls>(
    method: M,
    ...[input]: Calls[M] extends undefined ? [] : [Calls[M]]
  ): Promise<Answer<M>> {
    const { what, schema, code, lateCode = code, timeoutMs }: Expectation = EXPECTED[method];
    const outcome = await this.#send(method, input, timeoutMs);
    if ('isLate' in outcome)
      throw new DroverError(lateCode, `The adapter's ${what} took more than ${(timeoutMs ?? 0) / 1000} s.`);
    if ('exit' in outcome) throw new DroverError(code, outcome.exit.note);
    if ('failure' in outcome)
      throw new DroverError(code, this.#shown(outcome.failure) ?? `The adapter's ${what} failed. ${SEE_LOG}`);
    const parsed = schema.safeParse(outcome.result);
    if (parsed.success) return parsed.data as Answer<M>;
    const [issue] = parsed.error.issues;
    const cause = this.options.redactor.message(
      [issue?.path.join('.'), issue?.message].filter(Boolean).join(': '),
    );
    throw new DroverError(
      'PROVIDER_RUNTIME_INVALID',
      `The adapter's ${what} gave an answer that is not valid (${cause}).`,
    );
  }

  /** At once, for a process that holds no conversation. */
  kill(): void {
    if (this.#child.exitCode === null && this.#child.signalCode === null) signalGroup(this.pid, 'SIGKILL');
  }

  async end(): Promise<Exit> {
    if (this.isRunning) await this.tree.end();
    return this.gone;
  }

  #send(method: keyof Calls, input: unknown, timeoutMs: number | undefined): Promise<Outcome> {
    if (this.#exit) return Promise.resolve({ exit: this.#exit });
    const callId = ++this.#calls;
    return new Promise((resolve) => {
      const settle = (outcome: Outcome) => {
        clearTimeout(timer);
        this.#waiting.delete(callId);
        this.#isLate = 'isLate' in outcome;
        resolve(outcome);
      };
      const timer = timeoutMs === undefined ? undefined : setTimeout(settle, timeoutMs, { isLate: true });
      this.#waiting.set(callId, settle);
      this.#child.send({ callId, method, input });
    });
  }

  #take(message: unknown): void {
    const { redactor, onEvent, onFailure } = this.options;
    const report = Report.safeParse(message).data;
    if (report?.drover === 'event') onEvent?.(report.event);
    else if (report?.drover === 'result') this.#waiting.get(report.callId)?.({ result: report.result });
    else if (report) {
      onFailure(clip(redactor.masked(report.failure.detail), MAX_DETAIL_LENGTH), report.failure);
      if (report.drover === 'crash') this.#crash ??= report.failure;
      else this.#waiting.get(report.callId)?.({ failure: report.failure });
    }
  }

  #shown({ shown }: Failure): string | undefined {
    return (shown && this.options.redactor.message(shown)) || undefined;
  }

  async #watch(): Promise<Exit> {
    const child = this.#child;
    const [exitCode, signal] = await new Promise<[number | null, string | null]>((resolve) => {
      child.once('close', (...ending) => resolve(ending));
      // What it started can hold its pipes open.
      child.once('exit', (...ending) => setTimeout(resolve, LAST_REPORTS_MS, ending).unref());
    });
    const ending = exitCode === null ? `was ended by ${signal}` : `exited with code ${exitCode}`;
    const note = this.#crash
      ? `The adapter crashed. ${this.#shown(this.#crash) ?? SEE_LOG}`
      : `The adapter ${ending}.`;
    const exit = { note, exitCode: exitCode ?? undefined };
    this.#exit = exit;
    for (const settle of this.#waiting.values()) settle({ exit });
    await this.tree.end();
    for (const pipe of [child.stdout, child.stderr]) pipe?.destroy();
    return exit;
  }
}

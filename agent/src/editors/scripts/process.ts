import { type ChildProcess, fork } from 'node:child_process';
import { DroverError } from '@drover/schemas/errors';
import { z } from 'zod';
import { signalGroup } from '../../local/signal-group';
import { SCRIPTS_SCRIPT } from '../../package';
import type { Request, ScriptCall, ScriptSet } from './protocol';

const MAX_HEAP_MIB = 256;
/** It includes starting Node on a busy machine. */
const LOAD_MS = 20_000;
const MAX_SOURCE_LENGTH = 8 * 2 ** 20;

const Reply = z.union([
  z.object({ error: z.string(), stack: z.string().optional().catch(undefined) }),
  z.object({ result: z.unknown().optional() }),
]);

export interface ScriptProcessOptions {
  env: Record<string, string>;
  onPrinted(text: string): void;
}

export const scriptFailed = (name: string, why: string) =>
  new DroverError('SCRIPT_FAILED', `The provider's ${name} script failed. ${why}`);

/** A provider's scripts, in a process of their own. It takes one call at a time. */
export class ScriptProcess {
  /** Rejects if the scripts do not load. */
  readonly names: Promise<string[]>;
  readonly #child: ChildProcess;
  #settle: ((reply: z.infer<typeof Reply>) => void) | undefined;
  #isBroken = false;

  constructor(
    readonly set: ScriptSet,
    private readonly options: ScriptProcessOptions,
  ) {
    const child = fork(SCRIPTS_SCRIPT, {
      env: options.env,
      execArgv: [`--max-old-space-size=${MAX_HEAP_MIB}`],
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    this.#child = child;
    for (const pipe of [child.stdout, child.stderr]) pipe?.setEncoding('utf8').on('data', options.onPrinted);
    const ended = () => this.#break('Its process ended.');
    child.on('error', ended).on('exit', ended);
    child.on('message', (message) => this.#settle?.(Reply.safeParse(message).data ?? {}));
    this.names = this.#ask('scripts.js', { load: set }, LOAD_MS).then((names) =>
      z.array(z.string()).catch([]).parse(names),
    );
    this.names.catch(() => this.end());
  }

  get pid(): number {
    return this.#child.pid ?? 0;
  }

  get isBroken(): boolean {
    return this.#isBroken;
  }

  async sourceOf(call: ScriptCall, timeoutMs: number): Promise<string> {
    const source = await this.#ask(call.name, { call }, timeoutMs);
    if (typeof source === 'string' && source.length <= MAX_SOURCE_LENGTH) return source;
    throw scriptFailed(call.name, 'It must return JavaScript source for the page, as text.');
  }

  end(): void {
    this.#break('Its process was ended.');
  }

  #break(error: string): void {
    if (!this.#isBroken) signalGroup(this.#child.pid, 'SIGKILL');
    this.#isBroken = true;
    this.#settle?.({ error });
  }

  #ask(name: string, request: Request, timeoutMs: number): Promise<unknown> {
    if (this.#isBroken) return Promise.reject(scriptFailed(name, 'Its process ended.'));
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.#break(`It took more than ${timeoutMs / 1000} s.`), timeoutMs);
      this.#settle = (reply) => {
        clearTimeout(timer);
        this.#settle = undefined;
        if (!('error' in reply)) return resolve(reply.result);
        if (reply.stack) this.options.onPrinted(`${reply.stack}\n`);
        reject(scriptFailed(name, reply.error.split('\n', 1).join()));
      };
      this.#child.send(request);
    });
  }
}

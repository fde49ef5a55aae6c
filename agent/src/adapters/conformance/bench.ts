import { randomUUID } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Capabilities } from '@drover/schemas/adapter';
import { knownReason } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import { UsageFigures } from '@drover/schemas/usage';
import { z } from 'zod';
import { within } from '../../host/chat/deadline';
import type { PreflightContext } from '../../sdk';
import { AdapterProcess } from '../process';
import type { Calls } from '../protocol';
import { TurnEvent, type TurnResult } from '../protocol';
import { Redactor } from '../redactor';

const TURN_TIMEOUT_MS = 120_000;
const MAX_KEPT_LENGTH = 1024 * 1024;

export const Conformance = z.strictObject({
  settings: z.record(z.string(), z.unknown()).default({}),
  secrets: z.array(z.string()).default([]),
  prompt: z.string().default('Reply with the one word OK, and use no tool.'),
  slowPrompt: z.string().optional(),
  failingPrompt: z.string().optional(),
  usage: z.strictObject(UsageFigures.shape).optional(),
});
export type Conformance = z.infer<typeof Conformance>;

/** Thrown by a check that the adapter fails. */
export class Shortfall extends Error {}

export function demand(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Shortfall(otherwise);
}

export interface Played extends TurnResult {
  said: string;
}

export interface BenchOptions {
  entry: string;
  packageDir: string;
  capabilities: Capabilities;
  conformance: Conformance;
  settings: Record<string, unknown>;
  context: PreflightContext;
  env: Record<string, string>;
  /** A temporary folder. */
  scratch: string;
}

/** Runs one adapter as a session would, and keeps what it says before anything is masked. */
export class Bench {
  /** What it meant people to read as an error. */
  readonly errors: string[] = [];
  /** All else that it said, threw or printed. */
  output = '';
  /** The working folder's name, which no error may repeat. */
  readonly privateName = `private-${randomUUID()}`;
  readonly redactor: Redactor;
  readonly #processes: AdapterProcess[] = [];

  constructor(readonly options: BenchOptions) {
    this.redactor = new Redactor(Object.values(options.context.secrets));
  }

  async spawn({ cwd = this.#cwd, env = this.options.env } = {}, onEvent?: (event: unknown) => void) {
    await mkdir(cwd, { recursive: true });
    const process = new AdapterProcess({
      entry: this.options.entry,
      cwd,
      env,
      redactor: this.redactor,
      onFailure: (_masked, { shown, detail }) => {
        if (shown) this.errors.push(shown);
        this.keep(detail);
      },
      onPrinted: (text) => this.keep(text),
      onEvent,
    });
    this.#processes.push(process);
    return process;
  }

  async open(): Promise<Runtime> {
    let runtime: Runtime | undefined;
    const process = await this.spawn({}, (event) => runtime?.take(event));
    const { context, settings } = this.options;
    const launch = { ...context, sessionId: newId(), cwd: this.#cwd };
    runtime = new Runtime(this, process, await process.call('create', { context: launch, settings }));
    return runtime;
  }

  keep(text: string): void {
    if (this.output.length < MAX_KEPT_LENGTH) this.output += text;
  }

  async close(): Promise<void> {
    await Promise.all(this.#processes.map((process) => process.end()));
  }

  get #cwd(): string {
    return join(this.options.scratch, this.privateName);
  }
}

/** What the adapter's factory returned. */
export class Runtime {
  conversationId: string | undefined;
  #hasBegun = false;
  #turn: { said: string; onTaken?(): void; answersQuestions: boolean } | undefined;

  constructor(
    private readonly bench: Bench,
    readonly process: AdapterProcess,
    readonly methods: string[],
  ) {}

  /** An error that it throws counts as a failed turn, as it does in a session. */
  async play(
    text: string,
    { resumed = this.#resumed, onTaken }: { resumed?: Calls['turn']['resumed']; onTaken?(): void } = {},
  ): Promise<Played> {
    const turn = { said: '', onTaken, answersQuestions: !onTaken };
    this.#turn = turn;
    const result: TurnResult = await within(
      TURN_TIMEOUT_MS,
      this.process.call('turn', { id: newId(), text, resumed }),
    ).then(
      (given) => {
        if (given.message) this.bench.errors.push(given.message);
        return given;
      },
      (error) => {
        if (knownReason(error)?.code !== 'AGENT_REFUSED' || !this.process.isRunning) throw error;
        return { outcome: 'failed', message: error.message };
      },
    );
    this.bench.keep(result.text ?? '');
    this.conversationId = result.conversationId ?? this.conversationId;
    this.#hasBegun ||= result.outcome === 'completed';
    return { ...result, said: turn.said + (result.text ?? '') };
  }

  take(raw: unknown): void {
    const event = TurnEvent.safeParse(raw).data;
    const turn = this.#turn;
    if (!event || !turn) return;
    if (event.type === 'taken') turn.onTaken?.();
    this.bench.keep('text' in event ? event.text : JSON.stringify(event));
    if (event.type === 'say') turn.said += event.text;
    // Withdrawn, since nobody is here to allow anything.
    if (event.type === 'ask' && turn.answersQuestions)
      this.process.call('answer', { askId: event.askId }).catch(() => {});
  }

  get #resumed(): Calls['turn']['resumed'] {
    const canResume = this.bench.options.capabilities.resume_turn !== 'unsupported';
    return this.#hasBegun && canResume ? { conversationId: this.conversationId } : undefined;
  }
}

import {
  type AdapterDefinition,
  type AdapterRuntime,
  configurationSchemaOf,
  type Turn,
  type TurnResult,
} from '../../sdk';
import type { Calls, Description } from '../protocol';
import { MAX_USAGE_REPORTS } from './limits';
import { parseSettings } from './settings';

const RUNTIME_METHODS = ['startTurn', 'resumeTurn', 'cancel', 'state', 'usage', 'health', 'close'] as const;

type Handlers = { [M in keyof Calls]: (input: Calls[M]) => unknown };

/** Calls one adapter's definition, and then the runtime that its factory returns. */
export class Runner implements Handlers {
  #runtime: AdapterRuntime | undefined;
  #turn: AbortController | undefined;
  #asked = 0;
  readonly #answers = new Map<number, (optionId: string | undefined) => void>();

  constructor(
    private readonly definition: AdapterDefinition,
    private readonly emit: (event: unknown) => void,
  ) {}

  describe(): Description {
    const { manifest, settings, preflight, create, conformance }: Partial<AdapterDefinition> = Object(
      this.definition,
    );
    const model = Object(settings);
    const isModel = 'configurationSchema' in model || model['~standard']?.jsonSchema !== undefined;
    const present = {
      manifest: manifest !== undefined,
      settings: isModel,
      preflight: typeof preflight === 'function',
      create: typeof create === 'function',
    };
    const missing = Object.entries(present).flatMap(([name, isThere]) => (isThere ? [] : name));
    const modelSchema = isModel ? configurationSchemaOf(model) : undefined;
    return { manifest: manifest ?? null, modelSchema, missing, conformance };
  }

  async checkSettings({ settings }: Calls['checkSettings']) {
    return (await parseSettings(this.definition.settings, settings)).issues;
  }

  async preflight({ context, settings }: Calls['preflight']) {
    return this.definition.preflight(context, await this.#validated(settings));
  }

  async create({ context, settings }: Calls['create']) {
    const runtime = await this.definition.create(context, await this.#validated(settings));
    this.#runtime = runtime;
    return RUNTIME_METHODS.filter((name) => typeof runtime?.[name] === 'function');
  }

  async turn({ id, text, resumed }: Calls['turn']): Promise<TurnResult | undefined> {
    const controller = new AbortController();
    // What a turn says after it has ended must not land in the next.
    const emit = (event: object) => void (this.#turn === controller && this.emit(event));
    const turn: Turn = {
      id,
      text,
      signal: controller.signal,
      say: (text) => emit({ type: 'say', text }),
      think: (text) => emit({ type: 'think', text }),
      tool: (call) => emit({ type: 'tool', call }),
      ask: (question) =>
        new Promise((resolve) => {
          if (this.#turn !== controller || controller.signal.aborted) return resolve(undefined);
          this.#answers.set(++this.#asked, resolve);
          emit({ type: 'ask', askId: this.#asked, question });
        }),
    };
    this.#turn = controller;
    emit({ type: 'taken' });
    try {
      return await (resumed && this.#runtime?.resumeTurn
        ? this.#runtime.resumeTurn({ ...turn, ...resumed })
        : this.#runtime?.startTurn(turn));
    } catch (error) {
      if (controller.signal.aborted && Object(error).name === 'AbortError') return { outcome: 'cancelled' };
      throw error;
    } finally {
      this.#turn = undefined;
      this.#withdrawQuestions();
    }
  }

  answer({ askId, optionId }: Calls['answer']): void {
    this.#answers.get(askId)?.(optionId);
    this.#answers.delete(askId);
  }

  async cancel(): Promise<void> {
    if (!this.#turn) return;
    this.#turn.abort();
    this.#withdrawQuestions();
    await this.#runtime?.cancel?.();
  }

  state() {
    return this.#runtime?.state();
  }

  health() {
    return this.#runtime?.health ? this.#runtime.health() : { healthy: true };
  }

  /** An adapter may give all that it has, of which the older ones have been read before. */
  async usage() {
    const reports = this.#runtime?.usage ? await this.#runtime.usage() : [];
    return Array.isArray(reports) ? reports.slice(-MAX_USAGE_REPORTS) : reports;
  }

  async close(): Promise<void> {
    this.#turn?.abort();
    this.#withdrawQuestions();
    await this.#runtime?.close?.();
  }

  #withdrawQuestions(): void {
    for (const askId of this.#answers.keys()) this.answer({ askId });
  }

  async #validated(settings: unknown): Promise<unknown> {
    const { value, issues } = await parseSettings(this.definition.settings, settings);
    if (issues.length > 0) throw new Error("The settings do not fit the adapter's model");
    return value;
  }
}

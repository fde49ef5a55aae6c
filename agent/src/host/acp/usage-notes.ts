import type { ContentBlock, SessionUpdate } from '@agentclientprotocol/sdk';
import { newId } from '@drover/schemas/ids';
import { LIMITS } from '@drover/schemas/limits';
import { clip } from '@drover/schemas/text';
import type { UsageFigures } from '@drover/schemas/usage';
import { figuresIn } from '../../usage/figures';
import type { UsageEvent } from '../../usage/journal';

const MAX_META_LENGTH = 4096;
const COMMAND = /^\s*(\/[\w:-]{1,64})(?:\s|$)/;

type Said = Omit<NonNullable<UsageEvent['acp']>, 'run'> & { isBaseline?: boolean };

function tokensIn(usage: unknown): UsageFigures | undefined {
  const { inputTokens, outputTokens, totalTokens, ...rest } = Object(usage);
  return figuresIn({
    inputTokens,
    outputTokens,
    cachedInputTokens: rest.cachedReadTokens,
    cacheWriteTokens: rest.cachedWriteTokens,
    reasoningTokens: rest.thoughtTokens,
    totalTokens,
  });
}

/** Picks out all that one run of an agent says of its usage. The daemon decides what of it counts. */
export class UsageNotes {
  readonly #run = newId();
  #count = 0;
  /** That of this turn's latest `usage_update`, where some agents name the model. */
  #meta: unknown;
  /** This turn's latest. An agent may repeat it with every update. */
  #cost: number | undefined;

  constructor(
    private readonly onUsage: (event: UsageEvent) => void,
    private readonly chosenModel: () => string | undefined,
  ) {}

  notePrompt([first]: ContentBlock[]): void {
    this.#meta = undefined;
    this.#cost = undefined;
    const command = first?.type === 'text' && COMMAND.exec(first.text)?.[1];
    if (command) this.#note({}, { origin: 'command', command });
  }

  noteResult(response: unknown): void {
    const { usage, _meta } = Object(response);
    this.#note(tokensIn(usage), { origin: 'result', meta: { ...Object(this.#meta), ...Object(_meta) } });
  }

  noteUpdate(update: SessionUpdate, { isReplay }: { isReplay: boolean }): void {
    const { _meta: meta } = Object(update);
    if (update.sessionUpdate === 'usage_update') {
      this.#meta = meta;
      if (update.cost?.amount === this.#cost) return;
      this.#cost = update.cost?.amount;
      const figures = figuresIn({ cost: update.cost?.amount, currency: update.cost?.currency });
      this.#note(figures, { origin: 'cost', meta, isBaseline: isReplay || undefined });
    } else if (!isReplay && meta?.usage) this.#note(tokensIn(meta.usage), { origin: 'chunk', meta });
  }

  #note(figures: UsageFigures | undefined, { meta, isBaseline, ...said }: Said): void {
    if (!figures) return;
    const model = this.chosenModel();
    const isSmall = (JSON.stringify(meta) ?? '').length <= MAX_META_LENGTH;
    this.onUsage({
      id: `${this.#run}.${++this.#count}`,
      at: Date.now(),
      model: model && clip(model, LIMITS.titleLength),
      figures,
      isBaseline,
      acp: { ...said, run: this.#run, meta: isSmall ? meta : undefined },
    });
  }
}

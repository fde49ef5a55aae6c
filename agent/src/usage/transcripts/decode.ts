import { LIMITS } from '@drover/schemas/limits';
import { clip } from '@drover/schemas/text';
import type { UsageFigures } from '@drover/schemas/usage';
import { z } from 'zod';
import { evaluate, holds, type Scope } from '../../chat/history/expression';
import type { UsageRule, UsageSource } from '../../chat/history/format';
import { asText, asTime } from '../../chat/history/values';
import { digestOf } from '../claims';
import { figuresIn } from '../figures';

const MAX_ITEMS = 100;

/** What a file's earlier records have said, and later ones need not repeat. */
export const Context = z.object({
  at: z.number().optional(),
  model: z.string().optional(),
  /** Whether a rule that is no fallback has matched. */
  hasMatched: z.boolean().optional(),
});
export type Context = z.infer<typeof Context>;

/** What one record says was used, by whichever session. */
export interface Reading {
  id: string;
  at: number;
  model?: string;
  figures: UsageFigures;
  /** Set if the figures are running totals. It tells those of one file apart. */
  counter?: string;
}

function modelIn(expression: string | undefined, scope: Scope): string | undefined {
  const model = evaluate(expression, scope);
  return typeof model === 'string' && model ? clip(model, LIMITS.titleLength) : undefined;
}

function scopesOf(rule: UsageRule, $: unknown): Scope[] {
  if (!rule.each) return [{ $, item: evaluate(rule.with, { $ }) }];
  const items = evaluate(rule.each, { $ });
  const entries = typeof items === 'object' ? Object.entries(items ?? {}) : [];
  return entries.slice(0, MAX_ITEMS).map(([key, item]) => ({ $, key, item }));
}

const figuresOf = (rule: UsageRule, scope: Scope) =>
  figuresIn({
    inputTokens: evaluate(rule.input_tokens, scope),
    outputTokens: evaluate(rule.output_tokens, scope),
    cachedInputTokens: evaluate(rule.cached_input_tokens, scope),
    cacheWriteTokens: evaluate(rule.cache_write_tokens, scope),
    reasoningTokens: evaluate(rule.reasoning_tokens, scope),
    totalTokens: evaluate(rule.total_tokens, scope),
    cost: evaluate(rule.cost, scope),
    currency: evaluate(rule.currency, scope),
  });

/** Applies a source's `usage` to the next record of a file, and brings `context` up to date. */
export function readingsIn(usage: UsageSource, record: unknown, context: Context): Reading[] {
  context.at = asTime(evaluate(usage.at, { $: record })) ?? context.at;
  context.model = modelIn(usage.model, { $: record }) ?? context.model;
  const readings: Reading[] = [];
  for (const rule of usage.records) {
    if (rule.fallback && context.hasMatched) continue;
    for (const scope of scopesOf(rule, record).filter((each) => holds(rule.where, each))) {
      if (!rule.fallback) context.hasMatched = true;
      const figures = figuresOf(rule, scope);
      if (!figures || context.at === undefined) continue;
      const kind = `${rule.cumulative ? 'total' : 'request'} ${scope.key ?? ''}`;
      readings.push({
        id: digestOf(`${kind} ${asText(evaluate(rule.id, scope)) || JSON.stringify([record, figures])}`),
        at: context.at,
        model: modelIn(rule.model, scope) ?? context.model,
        figures,
        counter: rule.cumulative ? kind : undefined,
      });
    }
  }
  return readings;
}

import { stripVTControlCharacters } from 'node:util';
import type { ChatPart, FileDiff, ToolPart } from '@drover/schemas/chat';
import { z } from 'zod';
import { formatHunks, patchBetween } from '../patch';
import { evaluate, holds, type Scope } from './expression';
import type { DiffRule, PartRule, Selection } from './format';
import { asInput, asText, asTime, asTitle, trimmed, withoutTags } from './values';

/** Of one record. Lists inside lists multiply, so a spec could otherwise ask for any amount of work. */
const MAX_VISITS = 20_000;

const STATUS_WORDS = {
  running: ['running', 'in_progress', 'executing'],
  done: ['done', 'completed', 'success'],
  failed: ['failed', 'error', 'cancelled', 'declined'],
} as const;

const Hunks = z.array(
  z.object({
    oldStart: z.number(),
    oldLines: z.number(),
    newStart: z.number(),
    newLines: z.number(),
    lines: z.array(z.string()),
  }),
);

function statusOf(value: unknown): NonNullable<ToolPart['status']> {
  const word = asText(value).toLowerCase();
  const statuses = ['running', 'done', 'failed'] as const;
  return statuses.find((status) => STATUS_WORDS[status].some((each) => each === word)) ?? 'pending';
}

function patchOf(rule: DiffRule, scope: Scope): string {
  if (rule.patch === undefined)
    return patchBetween(asText(evaluate(rule.before, scope)), asText(evaluate(rule.after, scope)));
  const patch = evaluate(rule.patch, scope);
  if (typeof patch !== 'string') return formatHunks(Hunks.safeParse(patch).data ?? []);
  const start = patch.search(/^@@/m);
  return start < 0 ? '' : patch.slice(start);
}

/** Applies a source's `parts` to one record. */
class Decoding {
  #visits = 0;

  apply(rules: PartRule[], outer: Scope, inherited: { place: string; at?: number }): ChatPart[] {
    return rules.flatMap((rule, index) =>
      this.#select(rule, outer).flatMap((scope) => {
        const place = `${inherited.place}.${index}${rule.each ? `.${scope.key}` : ''}`;
        const at = asTime(evaluate(rule.at, scope)) ?? inherited.at;
        if (rule.parts) return this.apply(rule.parts, scope, { place, at });
        const id = asText(evaluate(rule.id, scope));
        return this.#part(rule, scope, { id: id ? `${rule.kind} ${id}` : place, at }) ?? [];
      }),
    );
  }

  #select(selection: Selection, outer: Scope): Scope[] {
    let scopes = [selection.with ? { ...outer, item: evaluate(selection.with, outer) } : outer];
    if (selection.each) {
      const items = evaluate(selection.each, outer);
      const entries =
        typeof items === 'object' && this.#visits < MAX_VISITS ? Object.entries(items ?? {}) : [];
      scopes = entries.map(([key, item]) => ({ ...outer, key, item }));
    }
    return scopes.filter((scope) => this.#visits++ < MAX_VISITS && holds(selection.where, scope));
  }

  #part(rule: PartRule, scope: Scope, base: { id: string; at?: number }): ChatPart | undefined {
    const { kind, steps } = rule;
    const plain = (expression: string | undefined) => {
      const text = withoutTags(stripVTControlCharacters(asText(evaluate(expression, scope))), rule.strip);
      return trimmed(withoutTags(text, rule.unwrap, 'content'));
    };
    if (kind === 'tool') {
      const { input, title } = asInput(evaluate(rule.input, scope));
      const diffs = (rule.diffs ?? []).flatMap((diff) => this.#diffs(diff, scope));
      return {
        ...base,
        kind,
        name: asTitle(evaluate(rule.name, scope)),
        title: rule.title ? asTitle(evaluate(rule.title, scope)) : title,
        status: evaluate(rule.status, scope) ? statusOf(evaluate(rule.status, scope)) : undefined,
        input,
        output: plain(rule.output) || undefined,
        diffs: diffs.length > 0 ? diffs : undefined,
      };
    }
    if (kind === 'plan') {
      const listed = (steps ? this.#select(steps, scope) : []).map((step) => {
        const status = statusOf(evaluate(steps?.status, step));
        return { text: asText(evaluate(steps?.text, step)), status: status === 'failed' ? 'done' : status };
      });
      return listed.length > 0 ? { ...base, kind, steps: listed } : undefined;
    }
    const text = plain(rule.text);
    return kind && text ? { ...base, kind, text, whole: true } : undefined;
  }

  #diffs(rule: DiffRule, outer: Scope): FileDiff[] {
    return this.#select(rule, outer)
      .map((scope) => ({ path: asText(evaluate(rule.path, scope)), patch: patchOf(rule, scope) }))
      .filter(({ patch }) => patch !== '');
  }
}

export const applyRules = (rules: PartRule[], record: unknown, place: string): ChatPart[] =>
  new Decoding().apply(rules, { $: record }, { place });

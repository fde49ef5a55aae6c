import { regex } from './regex';
import type { Screen } from './screen';
import type { Page } from './sections';
import type { Condition, Transition } from './types';

/** In order of precedence. */
export const CONDITION_KINDS = [
  'all',
  'any',
  'not',
  'signal',
  'elapsed_ms',
  'stable_ms',
  'changed',
  'title',
  'osc',
  'foreground_job',
  'bracketed_paste',
  'matches',
  'section_absent',
] as const;
export type ConditionKind = (typeof CONDITION_KINDS)[number];

export function kindOf(condition: Condition): ConditionKind | undefined {
  return CONDITION_KINDS.find(
    (kind) => condition[kind] !== undefined && (kind !== 'changed' || condition.cursor_above !== undefined),
  );
}

export function partsOf(condition: Condition): Condition[] {
  return condition.all ?? condition.any ?? (condition.not ? [condition.not] : []);
}

/** The conditions inside this one that are not `all`, `any` or `not`. */
export function leavesOf(condition: Condition | undefined): Condition[] {
  if (!condition) return [];
  return condition.all || condition.any || condition.not ? partsOf(condition).flatMap(leavesOf) : [condition];
}

/** What a program tells its terminal besides text. */
export interface Signals {
  title: string;
  /** The latest payload of each OSC code, and when it came. */
  osc: ReadonlyMap<number, { payload: string; at: number }>;
  foregroundJob: boolean;
  bracketedPaste: boolean;
}

/** Everything that a condition can ask about. */
export interface Facts {
  page: Page;
  /** The frame of the evaluation before. */
  previous: Page | undefined;
  cursor: Screen['cursor'];
  signals: Signals;
  previousSignals: Signals | undefined;
  now: number;
  enteredAt: number;
  /** When the wait of each `stable_ms` condition last began again, if it has in this state. */
  changedAt: ReadonlyMap<Condition, number>;
}

export function holds(condition: Condition | undefined, facts: Facts): boolean {
  if (!condition) return true;
  const { signals } = facts;
  switch (kindOf(condition)) {
    case 'all':
      return partsOf(condition).every((part) => holds(part, facts));
    case 'any':
      return partsOf(condition).some((part) => holds(part, facts));
    case 'not':
      return !holds(condition.not, facts);
    case 'signal':
      return true;
    case 'elapsed_ms':
    case 'stable_ms':
      return facts.now >= dueAt(condition, facts);
    case 'changed':
      return facts.previous !== undefined && changedAboveCursor(condition, facts) === condition.changed;
    case 'title':
      return regex(condition.title ?? '', condition.flags ?? 'i').test(signals.title);
    case 'osc': {
      const latest = signals.osc.get(condition.osc ?? -1);
      if (!latest || (condition.since_entry && latest.at <= facts.enteredAt)) return false;
      return regex(condition.matches ?? '', condition.flags ?? 'i').test(latest.payload);
    }
    case 'foreground_job':
      return signals.foregroundJob === condition.foreground_job;
    case 'bracketed_paste':
      return signals.bracketedPaste === condition.bracketed_paste;
    case 'matches':
      return (
        cursorFits(condition, facts) &&
        regex(condition.matches ?? '', condition.flags ?? 'i').test(facts.page.text(condition.section))
      );
    case 'section_absent':
      return facts.page.range(condition.section_absent).missed;
    case undefined:
      return false;
  }
}

/** When a condition on time comes true if nothing changes. Infinity for any other. */
export function dueAt(leaf: Condition, facts: Facts): number {
  if (leaf.elapsed_ms !== undefined) return facts.enteredAt + leaf.elapsed_ms;
  if (leaf.stable_ms === undefined) return Infinity;
  if (watchesCursorWindow(leaf) && stableRegion(leaf, facts.page, facts).length === 0) return Infinity;
  return (facts.changedAt.get(leaf) ?? facts.enteredAt) + leaf.stable_ms;
}

/** The facts, with the wait of each `stable_ms` condition begun again if this look disturbs it. */
export function restartWaits(transitions: Transition[], facts: Facts): Facts {
  const changedAt = new Map(facts.changedAt);
  for (const { when } of transitions) {
    const leaves = leavesOf(when);
    for (const leaf of leaves.filter(({ stable_ms }) => stable_ms !== undefined)) {
      // A program may signal before it draws, so stillness from before the signal proves nothing.
      if (regionChanged(leaf, facts) || leaves.some((other) => signalFlipped(other, facts)))
        changedAt.set(leaf, facts.now);
    }
  }
  return { ...facts, changedAt };
}

function signalFlipped(leaf: Condition, facts: Facts): boolean {
  const kind = kindOf(leaf);
  if (!facts.previousSignals || (kind !== 'title' && kind !== 'osc')) return false;
  return holds(leaf, facts) !== holds(leaf, { ...facts, signals: facts.previousSignals });
}

/** Whether the region of a `stable_ms` condition differs from the frame before. */
function regionChanged(leaf: Condition, facts: Facts): boolean {
  if (!facts.previous) return false;
  const ignored = leaf.ignore_lines === undefined ? undefined : regex(leaf.ignore_lines, 'm');
  const textIn = (page: Page) =>
    stableRegion(leaf, page, facts)
      .filter((line) => !ignored?.test(line))
      .join('\n');
  return textIn(facts.page) !== textIn(facts.previous);
}

function watchesCursorWindow(leaf: Condition): boolean {
  return leaf.section === undefined && Boolean(leaf.cursor_above);
}

function stableRegion(leaf: Condition, page: Page, { cursor }: Facts): string[] {
  if (!watchesCursorWindow(leaf)) return page.linesOf(leaf.section);
  return linesAbove(page, Math.min(cursor.row, page.lines.length), leaf.cursor_above);
}

function changedAboveCursor(leaf: Condition, { page, previous, cursor }: Facts): boolean {
  const textIn = (frame: Page) => linesAbove(frame, cursor.row, leaf.cursor_above).join('\n');
  return textIn(page) !== textIn(previous ?? page);
}

function linesAbove(page: Page, row: number, count = 0): string[] {
  return page.lines.slice(Math.max(0, row - count), row);
}

function cursorFits(leaf: Condition, { cursor: { row, col, line = -1 }, page }: Facts): boolean {
  const { start, end } = page.range(leaf.section);
  const inside = line >= start && line < end;
  return (
    inside === (leaf.cursor_inside ?? inside) &&
    row >= (leaf.cursor_row_min ?? 0) &&
    row <= (leaf.cursor_row_max ?? Infinity) &&
    col >= (leaf.cursor_col_min ?? 0) &&
    col <= (leaf.cursor_col_max ?? Infinity)
  );
}

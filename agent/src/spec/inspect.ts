import type { ConditionView, ExitView, Explanation } from '@drover/schemas/inspector';
import { clip } from '@drover/schemas/text';
import { BACKGROUND_IGNORE_MS, withoutMarkers } from './background';
import { dueAt, type Facts, holds, kindOf, partsOf, restartWaits } from './conditions';
import type { Moment } from './evaluate';
import { describe, waitsFor } from './evidence';
import type { Graph } from './graph';
import { factsAt, type Position } from './machine';
import { regex } from './regex';
import { Page } from './sections';
import type { Condition, Transition } from './types';

const MAX_TEXT_LENGTH = 400;
const GROUPS = { all: 'all of', any: 'any of', not: 'not' };

/** Every section, and every condition of every way out, where a step would stop at the first that decides. */
export function inspect(
  graph: Graph,
  position: Position,
  { screen, signals, now, stillSince }: Moment,
): Pick<Explanation, 'sections' | 'exits'> {
  const frame = new Page(screen.frame, graph.spec.sections);
  const page = (now >= stillSince + BACKGROUND_IGNORE_MS && withoutMarkers(graph, frame)) || frame;
  const exits = graph.exits(position.state);
  const facts = restartWaits(exits, factsAt(position, { page, cursor: screen.cursor, signals, now }));
  return {
    sections: Object.keys(graph.spec.sections ?? {}).map((name) => ({ name, ...page.range(name) })),
    exits: exits.map((exit) => viewExit(exit, graph, facts)),
  };
}

function viewExit(exit: Transition, graph: Graph, facts: Facts): ExitView {
  const { label, to, when, min_hold_ms = 0 } = exit;
  const holdEnds = facts.enteredAt + min_hold_ms;
  const isHeld = facts.now < holdEnds;
  return {
    transition: graph.spec.transitions.indexOf(exit),
    label,
    to,
    toStatus: graph.status(graph.target(exit)),
    holds: !isHeld && holds(when, facts),
    condition: when && viewCondition(when, facts),
    heldUntil: isHeld ? holdEnds : undefined,
    waitsFor: [...(isHeld ? [`${min_hold_ms} ms passed in this state`] : []), ...waitsFor(when, facts)],
  };
}

function viewCondition(condition: Condition, facts: Facts): ConditionView {
  const kind = kindOf(condition);
  const outcome = holds(condition, facts);
  if (kind === 'all' || kind === 'any' || kind === 'not') {
    const parts = partsOf(condition).map((part) => viewCondition(part, facts));
    return { text: GROUPS[kind], holds: outcome, parts };
  }
  const due = dueAt(condition, facts);
  const found = outcome ? foundBy(condition, facts) : undefined;
  return {
    text: clip(describe(condition), MAX_TEXT_LENGTH),
    holds: outcome,
    dueAt: !outcome && Number.isFinite(due) ? due : undefined,
    found: found ? clip(found, MAX_TEXT_LENGTH) : undefined,
  };
}

function foundBy(leaf: Condition, { page }: Facts): string | undefined {
  if (kindOf(leaf) !== 'matches') return undefined;
  return regex(leaf.matches ?? '', leaf.flags ?? 'i')
    .exec(page.text(leaf.section))?.[0]
    .trim();
}

import { dueAt, type Facts, holds, leavesOf, restartWaits, type Signals } from './conditions';
import { asksForSign, explain, holdsBySign, waitsForTime } from './evidence';
import type { Graph } from './graph';
import type { Page } from './sections';
import type { Cause, Condition, State, Transition } from './types';

/** Where a session stands in its spec. Never changed in place, so a step that is cut off leaves no trace. */
export interface Position {
  state: State;
  enteredAt: number;
  changedAt: ReadonlyMap<Condition, number>;
  previous?: Page;
  previousSignals?: Signals;
  cause?: Cause;
  /** A timeout brought it to this idle state, and the program has not yet shown that it is ready. */
  unconfirmed?: boolean;
}

export type Observation = Pick<Facts, 'page' | 'cursor' | 'signals' | 'now'>;

export interface Step {
  position: Position;
  /** When the outcome could next change without any output. Infinity if never. */
  wakeAt: number;
}

export function enter(state: State, now: number): Position {
  return { state, enteredAt: now, changedAt: new Map() };
}

export function factsAt(position: Position, observation: Observation): Facts {
  const { previous, previousSignals, enteredAt, changedAt } = position;
  return { ...observation, previous, previousSignals, enteredAt, changedAt };
}

/** One evaluation: updates the stability clocks and takes at most one transition. */
export function step(graph: Graph, from: Position, observation: Observation): Step {
  const { now, page, signals } = observation;
  const facts = restartWaits(watched(graph, from), factsAt(from, observation));

  const fired = graph
    .exits(from.state)
    .find(({ when, min_hold_ms = 0 }) => now >= from.enteredAt + min_hold_ms && holds(when, facts));
  const position: Position = fired
    ? { ...enter(graph.target(fired), now), cause: causeOf(fired, { graph, from, facts }) }
    : { ...from, changedAt: facts.changedAt };
  position.previous = page;
  position.previousSignals = signals;
  position.unconfirmed = isUnconfirmed(fired, { graph, from, facts });

  // A new state may have an exit that already holds, and a silent terminal would never prompt a look.
  const wakeAt = position.state === from.state ? nextDeadline(graph, position, observation) : now;
  return { position, wakeAt };
}

interface Context {
  graph: Graph;
  from: Position;
  facts: Facts;
}

function watched(graph: Graph, { state, unconfirmed }: Position): Transition[] {
  return unconfirmed ? [...graph.exits(state), ...graph.waysToReady] : graph.exits(state);
}

function causeOf(fired: Transition, { graph, from, facts }: Context): Cause {
  return {
    from: from.state.id,
    transition: graph.spec.transitions.indexOf(fired),
    label: fired.label,
    at: facts.now,
    because: explain(fired.when, facts),
  };
}

/** A wait is a timeout only where the spec also knows a sign of readiness; alone, it is a set delay. */
function isUnconfirmed(fired: Transition | undefined, { graph, from, facts }: Context): boolean {
  if (fired && (graph.status(graph.target(fired)) !== 'idle' || holdsBySign(fired.when, facts))) return false;
  const timedOut = fired !== undefined && from.state === graph.initial && waitsForTime(fired);
  if (!timedOut && !from.unconfirmed) return false;
  const signs = graph.waysToReady.filter(({ when }) => asksForSign(when));
  return signs.length > 0 && !signs.some(({ when }) => holdsBySign(when, facts));
}

function nextDeadline(graph: Graph, position: Position, observation: Observation): number {
  const facts = factsAt(position, observation);
  return watched(graph, position)
    .flatMap(({ when, min_hold_ms = 0 }) => [
      position.enteredAt + min_hold_ms,
      ...leavesOf(when).map((leaf) => dueAt(leaf, facts)),
    ])
    .reduce((nearest, at) => (at > observation.now ? Math.min(nearest, at) : nearest), Infinity);
}

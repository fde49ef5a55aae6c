import { asksForSign, waitsForTime } from '../evidence';
import { error, type Finding, hasError, warning } from '../findings';
import { Graph } from '../graph';
import type { Spec } from '../types';

/** Checks that the states and transitions make a machine that can run. */
export function checkStates(spec: Spec): Finding[] {
  const findings: Finding[] = [];
  const ids = new Set<string>();
  for (const [index, state] of spec.states.entries()) {
    if (ids.has(state.id))
      findings.push(error(`/states/${index}/id`, `Another state has the id "${state.id}".`));
    ids.add(state.id);
    if (state.modal && state.status === 'waiting_external') {
      findings.push(
        error(`/states/${index}/modal`, 'A "waiting_external" state cannot be modal. Remove one.'),
      );
    }
  }

  const initials = spec.states.filter((state) => state.initial).length;
  if (initials !== 1) {
    findings.push(error('/states', `Exactly one state must have "initial": true, but ${initials} do.`));
  }

  const needState = (id: string, pointer: string) => {
    if (ids.has(id)) return;
    findings.push(error(pointer, `There is no state "${id}". The states are ${[...ids].join(', ')}.`));
  };
  for (const [index, { from, to }] of spec.transitions.entries()) {
    const pointer = `/transitions/${index}`;
    if (Array.isArray(from))
      for (const [entry, id] of from.entries()) needState(id, `${pointer}/from/${entry}`);
    else if (from !== '*') needState(from, `${pointer}/from`);
    needState(to, `${pointer}/to`);
  }
  if (hasError(findings)) return findings;

  const graph = new Graph(spec);
  return [...unreachableStates(graph), ...blindStart(graph)];
}

function unreachableStates(graph: Graph): Finding[] {
  const reached = new Set([graph.initial]);
  for (const state of reached) for (const exit of graph.exits(state)) reached.add(graph.target(exit));
  return graph.spec.states.flatMap((state, index) =>
    reached.has(state)
      ? []
      : [
          warning(
            `/states/${index}`,
            `State "${state.id}" is unreachable: nothing leads to it from the start.`,
          ),
        ],
  );
}

function blindStart({ waysToReady, spec }: Graph): Finding[] {
  const hasSign = waysToReady.some(({ when }) => asksForSign(when));
  const message = hasSign
    ? 'A timeout never means ready: after this transition the session shows as starting until the program gives a sign.'
    : 'Only time decides that the program is ready, so a slow start can lose the first message. Match its prompt too.';
  return waysToReady
    .filter((way) => !asksForSign(way.when) && waitsForTime(way))
    .map((way) => warning(`/transitions/${spec.transitions.indexOf(way)}`, message));
}

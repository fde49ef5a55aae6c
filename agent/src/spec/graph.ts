import { DroverError } from '@drover/schemas/errors';
import type { DialogKind } from '@drover/schemas/status';
import { leavesOf } from './conditions';
import type { Condition, Reading, Spec, State, Transition } from './types';

/** A spec's states and the ways between them. */
export class Graph {
  readonly initial: State;
  readonly #states: Map<string, State>;
  readonly #exits = new Map<State, Transition[]>();
  readonly #startsUp: boolean;

  constructor(readonly spec: Spec) {
    const initial = spec.states.find((state) => state.initial);
    if (!initial) throw new DroverError('PROVIDER_INVALID', 'The spec has no initial state.');
    this.initial = initial;
    this.#states = new Map(spec.states.map((state) => [state.id, state]));

    const hasWayOut = this.exits(initial).some(({ to }) => to !== initial.id);
    const followsWork = spec.states.some(
      (state) =>
        state !== initial &&
        ownStatus(state) === 'generating' &&
        this.exits(state).some(({ to }) => to === initial.id),
    );
    this.#startsUp = hasWayOut && !followsWork;
  }

  /** Every condition in the spec that is not made of others. */
  get leaves(): Condition[] {
    return this.spec.transitions.flatMap(({ when }) => leavesOf(when));
  }

  state(id: string): State | undefined {
    return this.#states.get(id);
  }

  target(transition: Transition): State {
    return this.state(transition.to) ?? this.initial;
  }

  /** In the order that they are tried. */
  exits(state: State): Transition[] {
    let exits = this.#exits.get(state);
    if (!exits) {
      exits = this.spec.transitions
        .filter(({ from }) =>
          Array.isArray(from) ? from.includes(state.id) : from === '*' || from === state.id,
        )
        .sort((a, b) => (b.priority ?? 0) - (a.priority ?? 0));
      this.#exits.set(state, exits);
    }
    return exits;
  }

  status(state: State): Reading['status'] {
    return state === this.initial && this.#startsUp ? 'starting' : ownStatus(state);
  }

  /** The transitions that lead from starting straight to idle. */
  get waysToReady(): Transition[] {
    if (!this.#startsUp) return [];
    return this.exits(this.initial).filter((exit) => this.status(this.target(exit)) === 'idle');
  }
}

export function ownStatus(state: State): Reading['status'] {
  switch (state.status) {
    case undefined:
      if (state.modal || state.dialog_kind) return 'approval';
      return state.id === 'busy' || state.id === 'generating' ? 'generating' : 'idle';
    case 'waiting_choice':
    case 'owner_attention':
      return 'approval';
    case 'waiting_external':
      return state.owner_attention ? 'approval' : 'generating';
    default:
      return state.status;
  }
}

/** spec@4 has no word for trust or sign-in, so there the state's name is the only hint. */
export function dialogKind(state: State): DialogKind {
  if (state.dialog_kind) return state.dialog_kind;
  const name = `${state.id} ${state.label}`.replace(/[_-]/g, ' ');
  if (/\btrust/i.test(name)) return 'trust';
  if (/\b(?:(?:sign|signing|log|logging) ?in|auth|authenticat\w+)\b/i.test(name)) return 'sign-in';
  const forOwner = state.owner_attention || state.status === 'owner_attention';
  const isChoice = forOwner || state.status === 'waiting_choice';
  return state.modal_kind === 'approval' && !isChoice ? 'permission' : 'choice';
}

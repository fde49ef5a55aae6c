import {
  BACKGROUND_IGNORE_MS,
  BACKGROUND_NOTICE_MS,
  onlyMarkersKeepBusy,
  withoutMarkers,
} from './background';
import type { Signals } from './conditions';
import { holdsInTime } from './evidence';
import type { Graph } from './graph';
import { factsAt, type Position, type Step, step } from './machine';
import type { Screen } from './screen';
import { Page } from './sections';
import type { Reading } from './types';

const SLOW_START_MS = 30_000;

const NOTES = {
  slowStart: 'Still starting after 30 seconds. Look at the terminal: it may be waiting for something.',
  unconfirmed:
    'The start-up time has passed, but the program has not shown that it is ready. Look at the terminal.',
  background: 'Nothing has changed for two minutes. Only a background task is still running.',
  unknown: 'The screen shows nothing that this provider recognises. Look at the terminal.',
};

export interface Moment {
  screen: Screen;
  signals: Signals;
  now: number;
  /** When the viewport's text last changed. */
  stillSince: number;
}

export interface Evaluation extends Step {
  status: Reading['status'];
  note?: string;
  /** In a dialog: whether something that leads into this state still holds. */
  dialogShowing: boolean;
}

/** Screen, signals and time in; state, status and the next deadline out. Changes nothing. */
export function evaluate(graph: Graph, from: Position, moment: Moment): Evaluation {
  const { screen, signals, now, stillSince } = moment;
  const frame = new Page(screen.frame, graph.spec.sections);
  const page = (now >= stillSince + BACKGROUND_IGNORE_MS && withoutMarkers(graph, frame)) || frame;
  const observation = { page, cursor: screen.cursor, signals, now };
  const { position, wakeAt } = step(graph, from, observation);
  const status = position.unconfirmed ? 'starting' : graph.status(position.state);

  const deadlines: number[] = [];
  let note: string | undefined;
  if (position.unconfirmed) note = NOTES.unconfirmed;
  else if (status === 'unknown') note = NOTES.unknown;
  else if (status === 'starting') {
    deadlines.push(position.enteredAt + SLOW_START_MS);
    if (now >= position.enteredAt + SLOW_START_MS) note = NOTES.slowStart;
  } else if (status === 'generating' && graph.spec.background_marker) {
    deadlines.push(stillSince + BACKGROUND_NOTICE_MS, stillSince + BACKGROUND_IGNORE_MS);
    const overdue = now >= stillSince + BACKGROUND_NOTICE_MS;
    if (overdue && onlyMarkersKeepBusy(graph, position, { ...observation, page: frame }))
      note = NOTES.background;
  }

  const facts = factsAt(position, observation);
  const dialogShowing =
    status === 'approval' &&
    graph.spec.transitions.some(({ to, when }) => to === position.state.id && holdsInTime(when, facts));
  return {
    position,
    status,
    note,
    dialogShowing,
    wakeAt: Math.min(wakeAt, ...deadlines.filter((at) => at > now)),
  };
}

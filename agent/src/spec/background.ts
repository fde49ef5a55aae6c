import { holdsInTime } from './evidence';
import type { Graph } from './graph';
import { factsAt, type Observation, type Position } from './machine';
import { globalRegex } from './regex';
import { Page } from './sections';

/** How long a screen must stay unchanged before its background marker is pointed out, and then ignored. */
export const BACKGROUND_NOTICE_MS = 120_000;
export const BACKGROUND_IGNORE_MS = 600_000;

/** The frame with its background markers blanked, or undefined if it shows none. */
export function withoutMarkers({ spec }: Graph, page: Page): Page | undefined {
  const lines = [...page.lines];
  for (const { regex, flags = 'i', section } of spec.background_marker?.patterns ?? []) {
    const { start, end } = page.range(section);
    const marker = globalRegex(regex, flags);
    for (let row = start; row < end; row++) {
      lines[row] = (lines[row] ?? '').replace(marker, (text) => ' '.repeat(text.length)).trimEnd();
    }
  }
  return lines.some((line, row) => line !== page.lines[row]) ? new Page(lines, spec.sections) : undefined;
}

/** Whether the session would stop generating if its background markers were not on screen. */
export function onlyMarkersKeepBusy(graph: Graph, position: Position, observation: Observation): boolean {
  const page = graph.status(position.state) === 'generating' && withoutMarkers(graph, observation.page);
  if (!page) return false;
  const facts = factsAt({ ...position, previous: page }, { ...observation, page });
  return graph
    .exits(position.state)
    .some((exit) => graph.status(graph.target(exit)) !== 'generating' && holdsInTime(exit.when, facts));
}

import { arrivalOf, type Explanation } from '@drover/schemas/inspector';
import type { Status } from '@drover/schemas/status';
import { clip } from '@drover/schemas/text';
import { table } from '../cli/output';
import {
  exitLines,
  firedLines,
  indent,
  screenLines,
  seconds,
  signalLines,
  TOO_SLOW,
} from '../inspector/wording';
import type { Recording } from '../spec/asciicast';
import type { TimelineEntry } from '../spec/replay';
import type { ExplainedMiss, Trial } from './trial';

/** The recording's markers stand between the readings, so that a late or wrong one shows. */
export function describeTimeline(timeline: TimelineEntry[], { events }: Recording): string {
  const readings = timeline.map(({ t, status, state, cause, note, dialog }, index) => {
    const isNew = cause !== timeline[index - 1]?.cause;
    const asks =
      dialog && `${dialog.kind} "${dialog.title}" [${dialog.options.map(({ label }) => label).join(' | ')}]`;
    const why = [note, isNew && (cause?.label ?? cause?.because.join('; ')), asks].filter(Boolean);
    return { t, cells: [status, state.id, why.join(': ')] };
  });
  const markers = events.flatMap((event) =>
    event.kind === 'marker'
      ? [{ t: event.t, cells: ['', '', `(marked ${clip(event.data.trim(), 40) || 'with no label'})`] }]
      : [],
  );
  return table(
    ['TIME', 'STATUS', 'STATE', 'WHY'],
    [...readings, ...markers].sort((a, b) => a.t - b.t).map(({ t, cells }) => [t.toFixed(2), ...cells]),
  );
}

function reasons(explanation: Explanation, expected: Status): string[] {
  const { state, exits, note, now, tooSlow } = explanation;
  const last = arrivalOf(explanation).fired;
  const wanted = exits.filter(({ toStatus }) => toStatus === expected);
  const ways = (wanted.length > 0 ? wanted : exits).flatMap((exit) => exitLines(exit, now));
  const heading =
    wanted.length > 0
      ? `The ways from ${state.id} to ${expected}:`
      : `No transition leads from ${state.id} to ${expected}.`;
  return [
    ...(note ? [note] : []),
    ...(last
      ? firedLines(last, `The spec entered ${state.id} at ${seconds(last.at)}`)
      : [`The spec has not left ${state.id}.`]),
    ...(tooSlow ? [TOO_SLOW] : [heading, ...indent(ways)]),
  ];
}

function missLines({ t, until, expected, actual, explanation }: ExplainedMiss): string[] {
  const when = until > t ? `From ${t.toFixed(1)} to ${until.toFixed(1)} s` : `At ${t.toFixed(1)} s`;
  const heading = `${when}: expected ${expected}, but the spec read ${actual}`;
  if (!explanation) return [heading];
  const details = [
    ...screenLines(explanation),
    ...signalLines(explanation),
    ...reasons(explanation, expected),
  ];
  return [heading, ...indent(details), ''];
}

export function figuresOf({ samples, wrongSamples, accuracy, falseApprovals, falseIdles }: Trial): string {
  return [
    `${samples - wrongSamples} of ${samples} samples right (${(Math.floor(accuracy * 1000) / 10).toFixed(1)}%)`,
    ...(falseApprovals > 0 ? [`${falseApprovals} falsely approval`] : []),
    ...(falseIdles > 0 ? [`${falseIdles} falsely idle`] : []),
  ].join(', ');
}

export function describeTrial(trial: Trial): string {
  const { file, passed, error, misses } = trial;
  const heading = `${passed ? '✓' : '✗'} ${file}: ${error ?? figuresOf(trial)}`;
  return [heading, ...indent(misses.flatMap(missLines))].join('\n');
}

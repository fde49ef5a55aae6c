import {
  arrivalOf,
  type ConditionView,
  type ExitView,
  type Explanation,
  type FiredTransition,
} from '@drover/schemas/inspector';

export const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;
export const indent = (lines: string[]) => lines.map((line) => (line ? `  ${line}` : ''));

const mark = (holds: boolean) => (holds ? '✓' : '✗');
const nameOf = ({ transition, label }: ExitView | FiredTransition) =>
  `transitions[${transition}]${label ? ` "${label}"` : ''}`;
const letterOf = (index: number) => (index < 26 ? String.fromCharCode(97 + index) : '+');

/** The visible lines, each behind the letters of the sections that hold it. */
export function screenLines({ screen, sections }: Explanation): string[] {
  const { lines, firstVisible } = screen;
  const rows = lines.slice(firstVisible).map((text, index) => {
    const row = firstVisible + index;
    const gutter = sections.map(({ start, end }, each) => (row >= start && row < end ? letterOf(each) : ' '));
    return `${gutter.join('')} │ ${text}`.trimEnd();
  });
  const legend = sections.map(({ name, start, end, missed }, index) => {
    const above = Math.min(end, firstVisible) - start;
    const notes = [
      missed ? ['its anchor is not on screen'] : [],
      start === end ? ['empty'] : [],
      above > 0 ? [`starts ${above} lines further up`] : [],
    ].flat();
    return `${letterOf(index)} = ${name}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
  });
  return [...(rows.length > 0 ? rows : ['(blank)']), ...legend];
}

export function signalLines({ signals, now }: Explanation): string[] {
  const { title, osc, bracketedPaste, foregroundJob } = signals;
  return [
    `title: ${JSON.stringify(title)}`,
    ...osc.map(
      ({ code, payload, at, used }) =>
        `OSC ${code}: ${JSON.stringify(payload)}, ${seconds(now - at)} ago${used ? '' : ', which the spec does not use'}`,
    ),
    `bracketed paste: ${bracketedPaste ? 'on' : 'off'}`,
    ...(foregroundJob === undefined ? [] : [`foreground job: ${foregroundJob ? 'yes' : 'no'}`]),
  ];
}

function conditionLines({ text, holds, parts = [], dueAt, found }: ConditionView, now: number): string[] {
  const due = dueAt === undefined ? '' : ` (in ${seconds(dueAt - now)})`;
  const match = found === undefined ? '' : `, finding ${JSON.stringify(found)}`;
  return [
    `${mark(holds)} ${text}${due}${match}`,
    ...indent(parts.flatMap((part) => conditionLines(part, now))),
  ];
}

export function exitLines(exit: ExitView, now: number): string[] {
  const { to, toStatus, holds, condition, heldUntil } = exit;
  return [
    `${mark(holds)} to ${to} (${toStatus}), ${nameOf(exit)}`,
    ...indent([
      ...(heldUntil === undefined ? [] : [`✗ min_hold_ms is over (in ${seconds(heldUntil - now)})`]),
      ...(condition ? conditionLines(condition, now) : []),
    ]),
  ];
}

export function firedLines(fired: FiredTransition, when: string): string[] {
  const { from, to, times, because } = fired;
  return [
    `${when}: ${from} → ${to}, ${nameOf(fired)}${times > 1 ? `, ${times} times in a row` : ''}`,
    ...indent(because.map((reason) => `because ${reason}`)),
  ];
}

export const TOO_SLOW = 'The patterns ran into the time limit, so their results cannot be shown.';

export function describeExplanation(explanation: Explanation): string {
  const { status, state, note, now, exits, history, tooSlow } = explanation;
  const part = (heading: string, lines: string[]) => [
    '',
    heading,
    ...indent(lines.length > 0 ? lines : ['none']),
  ];
  const waiting = ({ waitsFor }: ExitView) =>
    waitsFor.length > 0 ? [`  waits for: ${waitsFor.join('; ')}`] : [];
  return [
    `Status: ${status}, in the state ${state.id} ("${state.label}") for ${seconds(now - arrivalOf(explanation).at)}`,
    ...(note ? [note] : []),
    ...part('Screen', screenLines(explanation)),
    ...part('Signals', signalLines(explanation)),
    ...part(
      'Ways out, in the order that they are tried',
      tooSlow ? [TOO_SLOW] : exits.flatMap((exit) => [...exitLines(exit, now), ...waiting(exit)]),
    ),
    ...part(
      'Transitions, newest first',
      history.toReversed().flatMap((fired) => firedLines(fired, `${seconds(now - fired.at)} ago`)),
    ),
  ].join('\n');
}

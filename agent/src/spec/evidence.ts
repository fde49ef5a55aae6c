import { clip } from '@drover/schemas/text';
import { type Facts, holds, kindOf, leavesOf, partsOf } from './conditions';
import type { Condition, Transition } from './types';

const MAX_REASONS = 12;
const MAX_REASON_LENGTH = 200;

/** Whether it names something that the program must show, rather than time passing or text missing. */
export function asksForSign(condition: Condition | undefined, wanted = true): boolean {
  if (!condition) return false;
  const kind = kindOf(condition);
  if (kind === 'all' || kind === 'any' || kind === 'not') {
    return partsOf(condition).some((part) => asksForSign(part, wanted !== (kind === 'not')));
  }
  if (kind === 'section_absent') return !wanted;
  if (kind === 'bracketed_paste') return condition.bracketed_paste === wanted;
  return wanted && (kind === 'matches' || kind === 'title' || kind === 'osc');
}

/** Whether it holds, and because of such a sign. */
export function holdsBySign(condition: Condition | undefined, facts: Facts, wanted = true): boolean {
  if (!condition || !asksForSign(condition, wanted) || holds(condition, facts) !== wanted) return false;
  const parts = partsOf(condition);
  const wantedOfParts = wanted !== (kindOf(condition) === 'not');
  return parts.length === 0 || parts.some((part) => holdsBySign(part, facts, wantedOfParts));
}

export function waitsForTime({ when, min_hold_ms }: Transition): boolean {
  const timed = leavesOf(when).some((leaf) => leaf.elapsed_ms !== undefined || leaf.stable_ms !== undefined);
  return timed || (Boolean(min_hold_ms) && leavesOf(when).length === 0);
}

/** Whether it would hold on this screen once every wait in it is over. */
export function holdsInTime(condition: Condition | undefined, facts: Facts): boolean {
  return holds(condition, { ...facts, now: Number.MAX_VALUE });
}

/** The parts that decided a condition, in words. */
export function explain(condition: Condition | undefined, facts: Facts): string[] {
  return condition ? decidingParts(condition, facts).slice(0, MAX_REASONS) : [];
}

/** What would have to come true for a condition to hold, in words. */
export function waitsFor(condition: Condition | undefined, facts: Facts): string[] {
  return condition ? missingParts(condition, facts, true).slice(0, MAX_REASONS) : [];
}

function missingParts(condition: Condition, facts: Facts, wanted: boolean): string[] {
  if (holds(condition, facts) === wanted) return [];
  const kind = kindOf(condition);
  if (kind !== 'all' && kind !== 'any' && kind !== 'not')
    return [clip(`${wanted ? '' : 'no longer: '}${describe(condition)}`, MAX_REASON_LENGTH)];
  const missing = partsOf(condition).map((part) => missingParts(part, facts, wanted !== (kind === 'not')));
  const oneIsEnough = kind === (wanted ? 'any' : 'all');
  return oneIsEnough ? [missing.map((each) => each.join(' and ')).join(', or ')] : missing.flat();
}

function decidingParts(condition: Condition, facts: Facts): string[] {
  const outcome = holds(condition, facts);
  if (condition.all || condition.any) {
    return partsOf(condition)
      .filter((part) => holds(part, facts) === outcome)
      .flatMap((part) => decidingParts(part, facts));
  }
  if (condition.not) return decidingParts(condition.not, facts);
  return [clip(`${outcome ? '' : 'not: '}${describe(condition)}`, MAX_REASON_LENGTH)];
}

export function describe(leaf: Condition): string {
  const region = leaf.section === undefined ? 'the screen' : `section ${leaf.section}`;
  const aboveCursor = `the ${leaf.cursor_above} lines above the cursor`;
  switch (kindOf(leaf)) {
    case 'elapsed_ms':
      return `${leaf.elapsed_ms} ms passed`;
    case 'stable_ms':
      return `${leaf.section === undefined && leaf.cursor_above ? aboveCursor : region} rested for ${leaf.stable_ms} ms`;
    case 'changed':
      return `${aboveCursor} ${leaf.changed ? 'changed' : 'stayed the same'}`;
    case 'title':
      return `the title matches /${leaf.title}/`;
    case 'osc':
      return `OSC ${leaf.osc} ${leaf.matches === undefined ? 'was sent' : `matches /${leaf.matches}/`}`;
    case 'foreground_job':
      return `${leaf.foreground_job ? 'a' : 'no'} job is in the foreground`;
    case 'bracketed_paste':
      return `bracketed paste is ${leaf.bracketed_paste ? 'on' : 'off'}`;
    case 'matches':
      return `${region} matches /${leaf.matches}/${cursorLimits(leaf)}`;
    case 'section_absent':
      return `section ${leaf.section_absent} is absent`;
    default:
      return `signal ${leaf.signal} is assumed`;
  }
}

function cursorLimits(leaf: Condition): string {
  const { cursor_row_min, cursor_row_max, cursor_col_min, cursor_col_max, cursor_inside } = leaf;
  const range = (name: string, min?: number, max?: number) =>
    min === undefined && max === undefined ? [] : [`in ${name} ${min ?? 0} to ${max ?? 'the last'}`];
  const limits = [
    ...(cursor_inside === undefined ? [] : [cursor_inside ? 'showing in it' : 'not showing in it']),
    ...range('rows', cursor_row_min, cursor_row_max),
    ...range('columns', cursor_col_min, cursor_col_max),
  ];
  return limits.length > 0 ? ` with the cursor ${limits.join(' and ')}` : '';
}

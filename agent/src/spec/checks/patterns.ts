import { clip } from '@drover/schemas/text';
import { error, type Finding, pointerTo, warning } from '../findings';
import { regex } from '../regex';
import type { Section, Spec } from '../types';
import { type PlacedCondition, pickersIn } from './walk';

const PLACEHOLDER = 'REPLACE_ME';
/** Escapes, character classes and the idioms that mean "start or end of a line" without `m`. */
const NOT_BARE = /\(\?[:=](?:\^\|\\n|\\n\|\^|\\n\|\$|\$\|\\n)\)|\\.|\[(?:\\.|[^\]\\])*\]/gs;

type Visit = (pointer: string, source: string | undefined, flags?: string) => void;

/** Compiles every regex in the spec. */
export function checkPatterns(spec: Spec, conditions: PlacedCondition[]): Finding[] {
  const findings: Finding[] = [];
  const visit: Visit = (pointer, source, flags) => {
    const problem = source === undefined ? undefined : problemWith(source, flags);
    if (problem) findings.push(error(pointer, problem));
  };

  for (const [name, section] of Object.entries(spec.sections ?? {})) {
    visitSection(section, pointerTo('/sections', name), visit);
  }
  for (const { condition, kind, pointer } of conditions) {
    const { matches, title, ignore_lines, flags } = condition;
    if (matches !== undefined) visit(`${pointer}/matches`, matches, flags);
    if (title !== undefined) visit(`${pointer}/title`, title, flags);
    if (ignore_lines !== undefined) visit(`${pointer}/ignore_lines`, ignore_lines);
    if (kind === 'matches' && matches && !flags?.includes('m') && hasBareAnchor(matches)) {
      const message =
        'Without the "m" flag, ^ and $ mean the start and end of the whole text, not of a line. ' +
        String.raw`Add "flags": "im", or write (?:^|\n) and (?=\n|$).`;
      findings.push(warning(`${pointer}/matches`, message));
    }
  }
  for (const [index, { extract }] of spec.states.entries()) {
    if (!extract) continue;
    const pointer = `/states/${index}/extract`;
    visit(`${pointer}/title/regex`, extract.title?.regex, extract.title?.flags);
    visit(`${pointer}/title/detail_until`, extract.title?.detail_until);
    visit(`${pointer}/excerpt/regex`, extract.excerpt?.regex, extract.excerpt?.flags);
    visit(`${pointer}/excerpt/cut_when`, extract.excerpt?.cut_when);
    visit(`${pointer}/left_of`, extract.left_of);
    visit(`${pointer}/strip`, extract.strip);
    visit(`${pointer}/buttons/pattern`, extract.buttons?.pattern, extract.buttons?.flags);
    for (const [entry, { label }] of (extract.buttons?.shortcuts ?? []).entries()) {
      visit(`${pointer}/buttons/shortcuts/${entry}/label`, label);
    }
  }
  for (const key of ['startup_dismiss', 'background_marker'] as const) {
    for (const [index, pattern] of (spec[key]?.patterns ?? []).entries()) {
      visit(`/${key}/patterns/${index}/regex`, pattern.regex, pattern.flags);
    }
  }
  for (const { action, pointer } of pickersIn(spec)) {
    visit(`${pointer}/wait_for/regex`, action.wait_for.regex, action.wait_for.flags);
    visit(`${pointer}/extract_choices/pattern`, action.extract_choices.pattern, action.extract_choices.flags);
  }
  return findings;
}

function visitSection(section: Section, pointer: string, visit: Visit): void {
  const each = <T>(key: string, value: T | T[]): [string, T][] =>
    Array.isArray(value)
      ? value.map((entry, index) => [`${pointer}/${key}/${index}`, entry])
      : [[`${pointer}/${key}`, value]];
  for (const [at, anchor] of each('anchor', section.anchor)) visit(at, anchor, section.anchor_flags);
  for (const [at, context] of each('anchor_context', section.anchor_context)) {
    visit(`${at}/prev`, context?.prev, context?.prev_flags);
    visit(`${at}/next`, context?.next, context?.next_flags);
  }
  visit(`${pointer}/until_regex`, section.until_regex, section.until_regex_flags);
  if (section.until?.startsWith('^')) visit(`${pointer}/until`, section.until);
}

function problemWith(source: string, flags: string | undefined): string | undefined {
  if (source.includes(PLACEHOLDER)) {
    return `"${clip(source, 80)}" is a placeholder. Replace it with a pattern for what the program shows.`;
  }
  try {
    regex(source, flags);
    return undefined;
  } catch (cause) {
    const { message } = cause as SyntaxError;
    if (message.startsWith('Invalid flags'))
      return `"${flags}" are not valid regex flags. Use any of i, m, s and u.`;
    return `"${clip(source, 80)}" is not a valid regex: ${message.slice(message.lastIndexOf(': ') + 2)}.`;
  }
}

function hasBareAnchor(source: string): boolean {
  return /[$^]/.test(source) && /[$^]/.test(source.replace(NOT_BARE, ''));
}

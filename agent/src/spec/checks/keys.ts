import { CONDITION_KINDS, type ConditionKind } from '../conditions';
import { error, type Finding, pointerTo, warning } from '../findings';
import { type Condition, DROVER_FORMAT, type Section, type Spec } from '../types';
import { conditionsIn, type PlacedCondition } from './walk';

const NEEDS_DROVER = `needs "$schema": "${DROVER_FORMAT}"`;
const DROVER_CONDITIONS: ConditionKind[] = ['title', 'osc', 'foreground_job', 'bracketed_paste'];

const NOT_ACTED_ON: Partial<Record<keyof Spec, string>> = {
  pre_launch_trust: 'the trust dialog goes to a person',
  interactive_prompts: 'questions are answered as dialogs, or in the terminal',
  signal_rules: 'no signals are emitted',
  delegate: 'no work is handed to another agent',
  requiresFinalAssistantBeforeIdle: 'the states alone decide when a turn has ended',
  holdCompletionForTranscript: 'the states alone decide when a turn has ended',
};

/** The keys that each kind of condition reads besides its own. */
const COMPANIONS: Partial<Record<ConditionKind, (keyof Condition)[]>> = {
  signal: ['equals'],
  stable_ms: ['section', 'cursor_above', 'ignore_lines'],
  changed: ['cursor_above'],
  title: ['flags'],
  osc: ['matches', 'flags', 'since_entry'],
  matches: ['section', 'flags', 'cursor_row_min', 'cursor_row_max', 'cursor_col_min', 'cursor_col_max'],
};
const CONDITION_KEYS = new Set<string>([...CONDITION_KINDS, ...Object.values(COMPANIONS).flat()]);
const ANCHOR_KEYS: (keyof Section)[] = [
  'anchor_last',
  'anchor_context',
  'anchor_miss',
  'above',
  'lines',
  'until_regex',
];

/** Finds keys that are known but do nothing where they stand. */
export function checkKeys(spec: Spec, conditions: PlacedCondition[]): Finding[] {
  const findings = conditions.flatMap((placed) => checkCondition(placed, spec));
  for (const [key, instead] of Object.entries(NOT_ACTED_ON)) {
    const value = spec[key as keyof Spec];
    if (!value || (Array.isArray(value) && value.length === 0)) continue;
    findings.push(warning(`/${key}`, `"${key}" is accepted but not acted on: ${instead}.`));
  }
  if (spec.send_message.win32_input_mode_non_ascii) {
    const message = '"win32_input_mode_non_ascii" is accepted but not acted on: text is sent as UTF-8.';
    findings.push(warning('/send_message/win32_input_mode_non_ascii', message));
  }
  for (const [name, section] of Object.entries(spec.sections ?? {})) {
    if (section.anchor !== undefined) continue;
    for (const key of ANCHOR_KEYS.filter((anchorKey) => anchorKey in section)) {
      findings.push(
        warning(`${pointerTo('/sections', name)}/${key}`, `"${key}" has no effect without "anchor".`),
      );
    }
  }
  if (spec.refocus_when_stalled_ms !== undefined && !spec.send_on_spawn?.length) {
    findings.push(
      error('/refocus_when_stalled_ms', 'This repeats "send_on_spawn", which is missing or empty.'),
    );
  }
  const trust = spec.pre_launch_trust;
  if (trust && !trust.scheme && !(trust.settings_path && trust.key)) {
    findings.push(error('/pre_launch_trust', 'Give either "scheme", or both "settings_path" and "key".'));
  }

  if (spec.$schema === DROVER_FORMAT) return findings;
  for (const { key, pointer } of extensionsIn(spec)) {
    findings.push(warning(pointer, `"${key}" ${NEEDS_DROVER}, and is ignored.`));
  }
  for (const [index, { status }] of spec.states.entries()) {
    if (status === 'unknown') findings.push(error(`/states/${index}/status`, `"unknown" ${NEEDS_DROVER}.`));
  }
  return findings;
}

function checkCondition({ condition, kind, pointer }: PlacedCondition, spec: Spec): Finding[] {
  if (!kind) {
    const kinds = CONDITION_KINDS.join(', ').replace('changed', 'changed (with cursor_above)');
    return [error(pointer, `This is not a condition. It needs one of: ${kinds}.`)];
  }
  if (spec.$schema !== DROVER_FORMAT && DROVER_CONDITIONS.includes(kind)) {
    return [error(`${pointer}/${kind}`, `A "${kind}" condition ${NEEDS_DROVER}.`)];
  }
  const findings = Object.keys(condition)
    .filter(
      (key) => key !== kind && CONDITION_KEYS.has(key) && !COMPANIONS[kind]?.includes(key as keyof Condition),
    )
    .map((key) => {
      const inherits = key === 'section' && (kind === 'all' || kind === 'any' || kind === 'not');
      const advice = inherits ? 'Put it on each condition inside.' : 'To combine conditions, use "all".';
      return warning(`${pointer}/${key}`, `"${key}" has no effect beside "${kind}". ${advice}`);
    });
  if (kind === 'signal') findings.push(warning(`${pointer}/signal`, 'A "signal" condition is always true.'));
  return findings;
}

/** Drover's own keys that the spec has, each with the object that holds it. */
function extensionsIn(spec: Spec): { owner: object; key: string; pointer: string }[] {
  const among = <T extends object>(owner: T | undefined, at: string, keys: (keyof T & string)[]) =>
    keys.flatMap((key) => (owner?.[key] === undefined ? [] : { owner, key, pointer: `${at}/${key}` }));
  return [
    ...among(spec, '', ['interrupt_keys', 'osc_replies']),
    ...among(spec.send_message, '/send_message', [
      'draft_when',
      'clear_keys',
      'space_after',
      'max_paste_bytes',
    ]),
    ...spec.states.flatMap((state, index) => [
      ...among(state, `/states/${index}`, ['dialog_kind']),
      ...among(state.extract, `/states/${index}/extract`, ['excerpt', 'left_of', 'strip']),
      ...among(state.extract?.buttons, `/states/${index}/extract/buttons`, ['cursor_highlight', 'shortcuts']),
    ]),
    ...conditionsIn(spec).flatMap(({ condition, pointer }) => among(condition, pointer, ['cursor_inside'])),
  ];
}

/** A spec@4 file means what it means elsewhere, so Drover's own keys are dropped from it. */
export function withoutExtensions(spec: Spec): Spec {
  if (spec.$schema === DROVER_FORMAT || extensionsIn(spec).length === 0) return spec;
  const plain = structuredClone(spec);
  for (const { owner, key } of extensionsIn(plain)) Reflect.deleteProperty(owner, key);
  return plain;
}

import { type Finding, pointerTo } from '../findings';
import type { Spec } from '../types';
import { type PlacedCondition, pickersIn } from './walk';

/** Checks the names of sections and states. Those that spec@4 lets pass are only warnings. */
export function checkReferences(spec: Spec, conditions: PlacedCondition[]): Finding[] {
  const findings: Finding[] = [];
  const sections = spec.sections ?? {};
  const section = (name: string | undefined, pointer: string, severity: Finding['severity']) => {
    if (name === undefined || Object.hasOwn(sections, name)) return;
    findings.push({
      severity,
      pointer,
      message: `There is no section "${name}". Define it under "sections".`,
    });
  };
  const state = (id: string, pointer: string) => {
    if (spec.states.some((known) => known.id === id)) return;
    findings.push({ severity: 'warning', pointer, message: `There is no state "${id}".` });
  };

  for (const { condition, kind, pointer } of conditions) {
    if (kind === 'matches' || kind === 'stable_ms') section(condition.section, `${pointer}/section`, 'error');
    if (kind === 'section_absent') section(condition.section_absent, `${pointer}/section_absent`, 'error');
  }
  for (const [index, { extract }] of spec.states.entries()) {
    for (const part of ['title', 'excerpt', 'buttons'] as const) {
      section(extract?.[part]?.section, `/states/${index}/extract/${part}/section`, 'error');
    }
  }
  for (const [name, { until }] of Object.entries(sections)) {
    if (!until?.startsWith('^')) section(until, `${pointerTo('/sections', name)}/until`, 'warning');
  }
  for (const [index, pattern] of (spec.background_marker?.patterns ?? []).entries()) {
    section(pattern.section, `/background_marker/patterns/${index}/section`, 'warning');
  }
  for (const { action, pointer } of pickersIn(spec)) {
    section(action.wait_for.section, `${pointer}/wait_for/section`, 'warning');
    section(action.extract_choices.section, `${pointer}/extract_choices/section`, 'warning');
  }
  for (const [index, { visible_when_state = [] }] of (spec.control_bar ?? []).entries()) {
    for (const [entry, id] of visible_when_state.entries()) {
      state(id, `/control_bar/${index}/visible_when_state/${entry}`);
    }
  }
  for (const [index, { when_state }] of (spec.notifications ?? []).entries()) {
    state(when_state, `/notifications/${index}/when_state`);
  }
  return findings;
}

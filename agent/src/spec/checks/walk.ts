import { type ConditionKind, kindOf, partsOf } from '../conditions';
import type { Condition, PickerAction, Spec } from '../types';

export interface PlacedCondition {
  condition: Condition;
  kind: ConditionKind | undefined;
  pointer: string;
}

/** Every condition that the engine can reach, with where it is in the file. */
export function conditionsIn(spec: Spec): PlacedCondition[] {
  const found: PlacedCondition[] = [];
  const visit = (condition: Condition, pointer: string) => {
    const kind = kindOf(condition);
    found.push({ condition, kind, pointer });
    for (const [index, part] of partsOf(condition).entries()) {
      visit(part, kind === 'not' ? `${pointer}/not` : `${pointer}/${kind}/${index}`);
    }
  };
  for (const [index, { when }] of spec.transitions.entries())
    if (when) visit(when, `/transitions/${index}/when`);
  const { draft_when } = spec.send_message;
  if (draft_when) visit(draft_when, '/send_message/draft_when');
  return found;
}

export function pickersIn(spec: Spec): { action: PickerAction; pointer: string }[] {
  return (spec.control_bar ?? []).flatMap(({ action }, index) =>
    action.type === 'open_picker' ? [{ action, pointer: `/control_bar/${index}/action` }] : [],
  );
}

import { keysToChoose, optionsOf, readMenu } from './menu';
import { regex } from './regex';
import type { Page } from './sections';
import type { PickerAction } from './types';

/** A menu that a control opened, as it was when read. */
export interface Picker {
  choices: { id: string; label: string; current: boolean }[];
  /** Separate writes. Throws OPTION_NOT_FOUND or NOT_SUPPORTED. */
  keysToChoose(choiceId: string): string[];
}

export function readPicker(action: PickerAction, page: Page): Picker | undefined {
  const { section, regex: awaited = '', flags = 'i' } = action.wait_for;
  if (!regex(awaited, flags).test(page.text(section))) return undefined;
  const rows = readMenu({ min_count: 1, ...action.extract_choices }, page, { searchAround: false });
  const selection = { ...action, key_for_index: action.submit_key };
  return {
    choices: optionsOf(rows, selection).map((option, row) => ({
      ...option,
      current: rows[row]?.current ?? false,
    })),
    keysToChoose: (choiceId) => keysToChoose(choiceId, rows, selection),
  };
}

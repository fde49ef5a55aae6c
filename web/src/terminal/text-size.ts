import { Shelf } from '../browser/storage';
import { FONT_SIZE, FONT_SIZES } from './geometry';

const preferences = new Shelf<number>('terminal');

export const chosenFontSize = () =>
  FONT_SIZES.find((size) => size === preferences.get('fontSize')) ?? FONT_SIZE;

/** Chooses the next size up or down, if there is one, and remembers it in this browser. */
export function stepFontSize(step: 1 | -1): number {
  const current = chosenFontSize();
  const next = FONT_SIZES[FONT_SIZES.indexOf(current) + step] ?? current;
  preferences.set('fontSize', next);
  return next;
}

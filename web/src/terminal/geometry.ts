import type { TerminalSize } from '@drover/schemas/fields';
import { clampSize } from '@drover/schemas/terminal/frames';

export interface Box {
  width: number;
  height: number;
}

/** How wide a character of the mono face is, as a share of the font size. */
export const CHARACTER_WIDTH = 0.6;
/** Characters of eight pixels. WebGL rounds cells down to whole pixels, which cramps the sizes in between. */
export const FONT_SIZE = 13.4;
/** What a person can choose from: characters of six to ten pixels. */
export const FONT_SIZES = [10.05, 11.7, FONT_SIZE, 15.05, 16.7];
export const LINE_HEIGHT = 1.1;
/** Five pixels. Below this, scrolling is kinder than shrinking. */
export const MIN_FONT_SIZE = 8.4;
/** xterm draws its scrollbar over the right edge. */
const SCROLLBAR_WIDTH = 10;

export function sizeThatFits(room: Box, cell: Box): TerminalSize {
  return clampSize({
    cols: Math.floor((room.width - SCROLLBAR_WIDTH) / cell.width),
    rows: Math.floor(room.height / cell.height),
  });
}

/** Close to what the session page will measure, so that a new program rarely has to redraw. */
export function estimateSize(window: Box): TerminalSize {
  const sidebar = window.width >= 768 ? 226 : 0;
  const panel = window.width >= 1024 ? 320 : 0;
  const room = {
    width: window.width - sidebar - panel - (sidebar ? 16 : 10),
    height: window.height - (sidebar ? 146 : 180),
  };
  return sizeThatFits(room, { width: 8, height: 18 });
}

import type { ITheme } from '@xterm/xterm';

/** The session host reports the same background and foreground to programs that ask. */
export const TERMINAL_THEME = {
  background: '#0c0d10',
  foreground: '#e4e6eb',
  cursor: '#e4e6eb',
  cursorAccent: '#0c0d10',
  selectionBackground: '#5163e666',
  scrollbarSliderBackground: '#ffffff22',
  black: '#26282f',
  red: '#f2777f',
  green: '#5fcf97',
  yellow: '#e5c976',
  blue: '#7f9cff',
  magenta: '#c996f5',
  cyan: '#63cfdc',
  white: '#c9ccd4',
  brightBlack: '#747886',
  brightRed: '#ff9a9f',
  brightGreen: '#88e6b6',
  brightYellow: '#f3df9f',
  brightBlue: '#a6baff',
  brightMagenta: '#ddb8ff',
  brightCyan: '#92e5ee',
  brightWhite: '#ffffff',
} satisfies ITheme;

export const SEARCH_HIGHLIGHTS = {
  matchBackground: '#2c3466',
  matchOverviewRuler: '#2c3466',
  activeMatchBackground: '#5163e6',
  activeMatchBorder: '#e4e6eb',
  activeMatchColorOverviewRuler: '#5163e6',
};

import type { IFunctionIdentifier, IParser } from '@xterm/xterm';

const CSI_QUERIES: IFunctionIdentifier[] = [
  // Device attributes: primary, secondary, tertiary
  { final: 'c' },
  { prefix: '>', final: 'c' },
  { prefix: '=', final: 'c' },
  // Device status and cursor position
  { final: 'n' },
  { prefix: '?', final: 'n' },
  // Whether a mode is set
  { intermediates: '$', final: 'p' },
  { prefix: '?', intermediates: '$', final: 'p' },
  // The terminal's name and version
  { prefix: '>', final: 'q' },
  // Window reports
  { final: 't' },
];
const SETTING_QUERY: IFunctionIdentifier = { intermediates: '$', final: 'q' };
const COLOUR_COMMANDS = [4, 10, 11, 12];

/** The host answers these. If viewers did too, a program would get an extra answer from each as typed input. */
export function ignoreQueries(parser: IParser): void {
  for (const query of CSI_QUERIES) parser.registerCsiHandler(query, () => true);
  parser.registerDcsHandler(SETTING_QUERY, () => true);
  for (const command of COLOUR_COMMANDS) {
    parser.registerOscHandler(command, (data) => data.split(';').includes('?'));
  }
}

/** Sent as input, it would count as typing, and merely looking at a window would take over the size. */
export function isFocusReport(data: string): boolean {
  return data === '\x1b[I' || data === '\x1b[O';
}

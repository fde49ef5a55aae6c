export type Shortcut = 'copy' | 'paste' | 'search' | 'leave';

type Key = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

/** The few keys that the dashboard takes. All others belong to the program. */
export function shortcutFor(
  event: Key,
  context: { apple: boolean; hasSelection: boolean },
): Shortcut | undefined {
  const key = event.key.toLowerCase();
  if (event.altKey) return undefined;
  if (event.ctrlKey && key === '.') return 'leave';
  if (key === 'f' && (event.metaKey || (event.ctrlKey && event.shiftKey))) return 'search';
  // With ⌘ for copy and paste, Ctrl is free for the program.
  if (context.apple || !event.ctrlKey) return undefined;
  if (key === 'c' && (event.shiftKey || context.hasSelection)) return 'copy';
  return key === 'v' ? 'paste' : undefined;
}

const ARROWS = { up: 'A', down: 'B', right: 'C', left: 'D' } as const;

export function arrowKey(arrow: keyof typeof ARROWS, applicationMode: boolean): string {
  return `\x1b${applicationMode ? 'O' : '['}${ARROWS[arrow]}`;
}

/** What the key would have sent with Ctrl held. */
export function withControl(data: string): string {
  if (/^[@-_a-z ]$/.test(data)) return String.fromCharCode(data.charCodeAt(0) & 0x1f);
  return data.replace(/^\x1b[[O]([A-D])$/, '\x1b[1;5$1');
}

import type { Capabilities } from '@drover/schemas/adapter';

/** The runtime's method behind each capability that has one. */
const METHODS = {
  start_turn: 'startTurn',
  resume_turn: 'resumeTurn',
  health: 'health',
  usage: 'usage',
} as const satisfies Partial<Record<keyof Capabilities, string>>;

/** The methods that a runtime lacks although every one needs them, or its manifest promises them. */
export function missingMethods(capabilities: Capabilities, methods: string[]): string[] {
  const promised = Object.entries(METHODS).flatMap(([capability, method]) =>
    capabilities[capability as keyof Capabilities] === 'supported' ? method : [],
  );
  return [...new Set(['startTurn', 'state', ...promised])].filter((method) => !methods.includes(method));
}

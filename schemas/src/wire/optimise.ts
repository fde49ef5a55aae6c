const KEYS_BEFORE_TUNING = 50;

let keys = 0;

/**
 * A key passes many small functions, which Node 20 optimises only after thousands of keys. This makes that
 * hundreds. It waits for someone to type, as it costs a resting process memory. Later versions have no such flag.
 */
export function optimiseForTyping(): void {
  if (++keys === KEYS_BEFORE_TUNING && process.versions.node.startsWith('20.'))
    process.getBuiltinModule('node:v8').setFlagsFromString('--interrupt-budget=6000');
}

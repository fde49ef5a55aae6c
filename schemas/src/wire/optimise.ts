/**
 * A key passes many small functions, which Node 20 optimises only after thousands of keys.
 * This makes that hundreds. Later versions do so by themselves, and have no such flag.
 */
export function optimiseSooner(): void {
  if (process.versions.node.startsWith('20.'))
    process.getBuiltinModule('node:v8').setFlagsFromString('--interrupt-budget=6000');
}

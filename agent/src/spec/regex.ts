const MAX_CACHED = 5000;
/** By flags, then by source. */
const cache = new Map<string, Map<string, RegExp>>();
let cached = 0;

/** A spec's regex, compiled once. It keeps no position between uses, so every session can share it. */
export function regex(source: string, flags = ''): RegExp {
  return cache.get(flags)?.get(source) ?? remember(source, flags);
}

/** The same, for `matchAll` and `replace`. */
export function globalRegex(source: string, flags = ''): RegExp {
  const plain = regex(source, flags);
  return new RegExp(plain, `${plain.flags}g`);
}

function remember(source: string, flags: string): RegExp {
  const compiled = new RegExp(source, flags.replace(/[gy]/g, ''));
  if (++cached % MAX_CACHED === 0) cache.clear();
  cache.set(flags, (cache.get(flags) ?? new Map()).set(source, compiled));
  return compiled;
}

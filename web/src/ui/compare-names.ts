/** Puts "gpu-2" before "gpu-10". */
export const { compare: compareNames } = new Intl.Collator(undefined, { numeric: true });

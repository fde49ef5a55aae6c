import type { Dialog } from '@drover/schemas/session';

const REFUSES = /^\W*(?:no|deny|reject|decline|refuse|disallow|cancel|skip|abort|don.?t|do not|never)\b/i;

/** The options that an instruction can go with: those that refuse, or any of a request whose labels do not tell. */
export function optionsForInstruction({ kind, options }: Dialog) {
  const denials = options.filter(({ label }) => REFUSES.test(label));
  if (kind === 'trust' || kind === 'sign-in') return { options: [], denies: false };
  if (denials.length > 0) return { options: denials, denies: true };
  return { options: kind === 'permission' ? options : [], denies: false };
}

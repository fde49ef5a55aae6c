import type { Dialog } from '@drover/schemas/session';

const REFUSES = /^\W*(?:no|deny|reject|decline|refuse|disallow|cancel|skip|abort|don.?t|do not|never)\b/i;
/** These begin like a refusal, and allow this request and all later ones. */
const STOPS_ASKING =
  /^\W*(?:no|skip|don.?t|do not|never) (?:\w+ ){0,2}(?:ask|prompt|confirm|permission|approval)/i;
/** In a menu, "Skip tests" is an answer, and "Cancel" may only lead back to the request. */
const PLAIN_NO = /^\W*no\s*(?:[,.(]|$)/i;

function refuses(kind: Dialog['kind'], label: string): boolean {
  return kind === 'permission' ? REFUSES.test(label) && !STOPS_ASKING.test(label) : PLAIN_NO.test(label);
}

/** The options that an instruction can go with: those that refuse, or any of a request that does not tell. */
export function optionsForInstruction({ kind, options }: Dialog) {
  if (kind === 'trust' || kind === 'sign-in') return { options: [], denies: false };
  const denials = options.filter(({ denies, label }) => denies ?? refuses(kind, label));
  if (denials.length > 0) return { options: denials, denies: true };
  const unknown = options.filter(({ denies }) => denies === undefined);
  return { options: kind === 'permission' ? unknown : [], denies: false };
}

import type { Verification } from '@drover/schemas/provider';
import clsx from 'clsx';
import { BadgeAlert, BadgeCheck, BadgeQuestionMark, LoaderCircle } from 'lucide-react';
import { Tooltip } from '../ui/tooltip';

const VERIFICATION_LOOKS = {
  verified: { word: 'Verified', icon: BadgeCheck, colour: 'text-good' },
  failing: { word: 'Recordings fail', icon: BadgeAlert, colour: 'text-danger' },
  unverified: { word: 'Not verified', icon: BadgeQuestionMark, colour: 'text-faint' },
  checking: { word: 'Verifying', icon: LoaderCircle, colour: 'text-faint' },
};

/** A newer machine may report a state that this page does not know. */
export const lookOf = ({ state }: Verification) => VERIFICATION_LOOKS[state] ?? VERIFICATION_LOOKS.unverified;

/** Nothing for a disabled provider, which is never checked, or for one with no spec. */
export function VerifiedBadge({ provider }: { provider: { enabled: boolean; verification?: Verification } }) {
  const { enabled, verification } = provider;
  if (!enabled || !verification) return null;
  const { word, icon: Icon, colour } = lookOf(verification);
  return (
    <Tooltip text={verification.message}>
      <span
        className={clsx(
          'inline-flex h-5 shrink-0 items-center gap-1 rounded-full border px-2 text-2xs font-medium whitespace-nowrap',
          colour,
        )}
      >
        <Icon className={clsx('size-3', verification.state === 'checking' && 'motion-safe:animate-spin')} />
        {word}
      </span>
    </Tooltip>
  );
}

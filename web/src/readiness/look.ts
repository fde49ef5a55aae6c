import type { BriefReadiness } from '@drover/schemas/readiness';
import { CHECKING, readinessWord } from '@drover/schemas/readiness-wording';
import {
  CircleAlert,
  CircleCheck,
  CircleOff,
  CircleQuestionMark,
  KeyRound,
  LoaderCircle,
} from 'lucide-react';
import type { Look } from '../provider-grid/standing';

const LOOKS = {
  INSTALLED_AND_READY: { icon: CircleCheck, colour: 'text-good' },
  INSTALLED_NOT_AUTHENTICATED: { icon: KeyRound, colour: 'text-danger' },
  NOT_INSTALLED: { icon: CircleOff, colour: 'text-danger' },
  INSTALLED_BUT_UNHEALTHY: { icon: CircleAlert, colour: 'text-danger' },
  UNKNOWN: { icon: CircleQuestionMark, colour: 'text-soft' },
};

/** Null is a first probe that has not finished. */
export function readinessLook(readiness: BriefReadiness | null): Look {
  if (!readiness)
    return { word: CHECKING, icon: LoaderCircle, colour: 'text-faint', motion: 'motion-safe:animate-spin' };
  const { availability, launchable } = readiness;
  // A newer machine may report an availability that this page does not know.
  const look = availability === 'UNKNOWN' && !launchable ? undefined : LOOKS[availability];
  return { word: readinessWord(readiness), ...(look ?? LOOKS.INSTALLED_BUT_UNHEALTHY) };
}

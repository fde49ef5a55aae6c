import type { ReasonCode } from '@drover/schemas/errors';
import type { ProviderSummary } from '@drover/schemas/source';
import clsx from 'clsx';
import { Circle, CircleAlert, CircleCheck, type LucideIcon, Split } from 'lucide-react';
import { readinessLook } from '../readiness/look';
import { useConnection } from '../relay/connection';
import { hasProblem } from './grid';

export interface Look {
  word: string;
  icon: LucideIcon;
  colour: string;
  motion?: string;
}

/** Grey while it is `stale` or the relay is out of reach: it is then only the last that was heard. */
export function StateLabel({ look, stale }: { look: Look; stale?: boolean }) {
  const grey = useConnection(({ socket }) => !socket) || stale;
  return (
    <span
      className={clsx(
        'inline-flex min-w-0 items-center gap-1.5 font-medium',
        grey ? 'text-faint' : look.colour,
      )}
    >
      <look.icon className={clsx(!grey && look.motion)} />
      <span className="truncate">{look.word}</span>
    </span>
  );
}

const PROBLEMS: Partial<Record<ReasonCode, string>> = {
  EXECUTABLE_NOT_FOUND: 'Not installed',
  ADAPTER_NOT_INSTALLED: 'Not installed',
  PROVIDER_INVALID: 'Invalid',
  NOT_SUPPORTED: 'Not supported',
};

export function standingOf(copy: ProviderSummary): Look {
  if (copy.conflict) return { word: 'Conflict', icon: Split, colour: 'text-danger' };
  if (copy.readiness?.launchable === false) return readinessLook(copy.readiness);
  if (copy.unavailable && hasProblem(copy)) {
    const colour = copy.enabled ? 'text-danger' : 'text-faint';
    return { word: PROBLEMS[copy.unavailable] ?? 'Unavailable', icon: CircleAlert, colour };
  }
  if (copy.readiness !== undefined) return readinessLook(copy.readiness);
  return copy.enabled
    ? { word: 'Enabled', icon: CircleCheck, colour: 'text-good' }
    : { word: 'Off', icon: Circle, colour: 'text-faint' };
}

import type { MachineView } from '@drover/schemas/machine';
import type { BriefReadiness } from '@drover/schemas/readiness';
import { StateLabel } from '../provider-grid/standing';
import { Elapsed } from '../ui/time';
import { readinessLook } from './look';

interface ReadinessLineProps {
  machine: MachineView;
  readiness: BriefReadiness | null;
}

/** A result as every page shows it: the word, the program's version, its age, and what to do. */
export function ReadinessLine({ machine, readiness }: ReadinessLineProps) {
  return (
    <div data-testid="readiness" className="min-w-0 text-xs">
      <p className="flex flex-wrap items-center gap-x-2 [&_svg]:size-3.5">
        <StateLabel look={readinessLook(readiness)} stale={!machine.online} />{' '}
        {readiness && (
          <span className="text-faint wrap-anywhere">
            {readiness.version && `${readiness.version} · `}
            checked <Elapsed since={readiness.checkedAt} ago />
          </span>
        )}
      </p>
      {readiness?.message && <p className="mt-0.5 text-soft wrap-anywhere">{readiness.message}</p>}
    </div>
  );
}

import type { AutoApproval } from '@drover/schemas/session';
import { Zap } from 'lucide-react';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { Elapsed } from '../ui/time';

/** Stands in for the notice while that is out of sight. */
export function AutoApprovalLine({ showDetails }: { showDetails(): void }) {
  return (
    <div className="flex shrink-0 items-center gap-2 rounded-lg border border-accent/25 bg-accent/5 py-0.5 pr-1 pl-3">
      <Zap className="text-accent" />
      <p className="flex-1 font-medium">Auto-approve is on</p>
      <Button size="small" variant="ghost" onClick={showDetails}>
        Details
      </Button>
    </div>
  );
}

export function AutoApprovalNotice({ mode, answers }: AutoApproval) {
  return (
    <Notice tone="accent" icon={Zap} title="Auto-approve is on">
      <p>{mode}</p>
      {answers.length > 0 && (
        <details className="mt-1 text-xs">
          <summary className="cursor-pointer">Recently approved: {answers.length}</summary>
          <ol className="mt-1 flex flex-col gap-1">
            {answers.toReversed().map(({ at, title, excerpt }) => (
              <li key={at}>
                <code className="line-clamp-2">{excerpt || title}</code>
                <span className="text-faint">
                  <Elapsed since={at} ago />
                </span>
              </li>
            ))}
          </ol>
        </details>
      )}
    </Notice>
  );
}

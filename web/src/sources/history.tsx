import type { TeamSource } from '@drover/schemas/source';
import { ChevronRight, Pin, Undo2 } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { routes } from '../browser/routes';
import { Badge } from '../ui/badge';
import { Section } from '../ui/section';
import { Elapsed } from '../ui/time';
import { CommitId } from './describe';

export function History({
  source: { id, live, history },
  action,
}: {
  source: TeamSource;
  action: ReactNode;
}) {
  if (history.length === 0) return null;
  return (
    <Section title="History" action={action}>
      {history.map(({ commit, digest, approvedAt, approvedBy, rolledBackAt }) => (
        <Link
          key={`${digest} ${approvedAt}`}
          href={routes.source(id, { review: digest })}
          prefetch={false}
          data-testid="source-version"
          className="flex items-center gap-3 px-4 py-2.5 -outline-offset-2 first:rounded-t-lg last:rounded-b-lg hover:bg-hover"
        >
          <CommitId commit={commit} />
          <span className="min-w-0 flex-1 text-soft wrap-anywhere">
            Approved by {approvedBy.name} <Elapsed since={approvedAt} ago />
          </span>
          {rolledBackAt ? (
            <Badge icon={Undo2}>Rolled back</Badge>
          ) : (
            approvedAt === live?.approvedAt && <Badge icon={Pin}>Pinned</Badge>
          )}
          <ChevronRight className="text-faint" />
        </Link>
      ))}
    </Section>
  );
}

'use client';

import type { TeamSource } from '@drover/schemas/source';
import { FolderGit2, Plus, Search } from 'lucide-react';
import Link from 'next/link';
import { routes } from '../browser/routes';
import { useUrlParam } from '../browser/url';
import { useReports } from '../provider-grid/use-reports';
import { usePageCommands } from '../shell/commands';
import { Page, Toolbar } from '../shell/page';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { Headings } from '../ui/headings';
import { matchesQuery } from '../ui/matches';
import { plural } from '../ui/plural';
import { SearchField } from '../ui/search-field';
import { Elapsed } from '../ui/time';
import { Unloaded } from '../ui/unloaded';
import { ROW, VirtualList } from '../ui/virtual-list';
import { AddSource, useAddDenial } from './add-source';
import { Conflicts } from './conflicts';
import { CommitId, Ref, Target } from './describe';
import { RolloutSummary } from './phases';
import { ReviewLabel } from './review-progress';
import { useTeamSources } from './use-sources';

const COLUMNS = 'lg:grid-cols-[minmax(0,2.2fr)_minmax(0,1fr)_minmax(0,1fr)_minmax(0,1fr)_minmax(0,2fr)]';

export function SourcesPage() {
  const { data: sources, error } = useTeamSources();
  const denied = useAddDenial();
  const [adding, setAdding] = useUrlParam('add');
  const run = () => setAdding('1');
  usePageCommands([{ label: 'Add source', icon: Plus, denied, run }]);
  const add = (
    <Button variant="primary" icon={Plus} denied={denied} onClick={run}>
      Add source
    </Button>
  );
  return (
    <Page title="Sources" actions={Boolean(sources?.length) && add}>
      {!sources ? (
        <Unloaded what="The sources" error={error} />
      ) : sources.length > 0 ? (
        <SourceTable sources={sources} />
      ) : (
        <EmptyState icon={FolderGit2} title="No sources yet" action={add}>
          Keep your providers in a git repository. Review it here, and every machine gets the commit that you
          approve.
        </EmptyState>
      )}
      {adding && !denied && <AddSource onClose={() => setAdding('')} />}
    </Page>
  );
}

function SourceTable({ sources }: { sources: TeamSource[] }) {
  const { data: reports } = useReports();
  const [query, setQuery] = useUrlParam('q');
  const shown = sources
    .filter(({ name, url, ref, target, live }) =>
      matchesQuery(query, [
        name,
        url,
        ref ?? undefined,
        live?.commit,
        target.kind === 'label' ? target.label : target.kind,
      ]),
    )
    .sort((a, b) => a.name.localeCompare(b.name));
  return (
    <>
      <Toolbar>
        <SearchField label="Filter sources" />
        <p className="ml-auto pr-2 text-faint">{plural(sources.length, 'source')}</p>
      </Toolbar>
      {reports && <Conflicts reports={reports} />}
      {shown.length === 0 ? (
        <EmptyState
          icon={Search}
          title="No sources match"
          action={<Button onClick={() => setQuery('')}>Clear filter</Button>}
        >
          The filter hides every source.
        </EmptyState>
      ) : (
        <>
          <Headings columns={COLUMNS} names={['Source', 'For', 'Ref', 'Pinned', 'Rollout']} />
          <VirtualList label="Sources" items={shown} keyOf={({ id }) => id} estimatedHeight={59}>
            {(source) => <SourceRow source={source} />}
          </VirtualList>
        </>
      )}
    </>
  );
}

function SourceRow({ source }: { source: TeamSource }) {
  const { live } = source;
  return (
    <Link
      href={routes.source(source.id)}
      prefetch={false}
      data-testid="source-row"
      className={`${ROW} grid-cols-[auto_auto_minmax(0,1fr)] gap-y-1.5 py-2.5 ${COLUMNS}`}
    >
      <div className="min-w-0 max-lg:col-span-3">
        <div className="flex items-center gap-3">
          <span className="truncate font-medium">{source.name}</span>
          <span className="flex shrink-0 text-xs [&_svg]:size-3.5">
            {live && <ReviewLabel source={source} />}
          </span>
        </div>
        <p className="truncate text-xs text-faint">{source.url}</p>
      </div>
      <div className="text-soft max-lg:max-w-32">
        <Target target={source.target} />
      </div>
      <div className="text-soft max-lg:max-w-32">
        <Ref source={source} />
      </div>
      <div className="min-w-0 text-soft">
        <CommitId commit={live?.commit} />
        {live && (
          <p className="truncate text-xs text-faint max-lg:hidden">
            {live.approvedBy.name} · <Elapsed since={live.approvedAt} ago />
          </p>
        )}
      </div>
      <div className="flex min-w-0 max-lg:col-span-3">
        {live ? <RolloutSummary machines={source.machines} /> : <ReviewLabel source={source} />}
      </div>
    </Link>
  );
}

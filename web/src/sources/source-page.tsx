'use client';

import { sourceRef, type TeamSource } from '@drover/schemas/source';
import { useMutation } from '@tanstack/react-query';
import { Compass, RefreshCw, Trash2, Undo2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { toast } from 'sonner';
import { useDenial } from '../account/account';
import { routes } from '../browser/routes';
import { useUrlParam } from '../browser/url';
import type { Reports } from '../provider-grid/grid';
import { useReports } from '../provider-grid/use-reports';
import { relayApi, relayClient } from '../relay/clients';
import { usePageCommands } from '../shell/commands';
import { Column, Page } from '../shell/page';
import { Button, ButtonLink, IconButton } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { Facts } from '../ui/facts';
import { Section } from '../ui/section';
import { someNames } from '../ui/some-names';
import { Unloaded } from '../ui/unloaded';
import { Conflicts } from './conflicts';
import { Ref, shortCommit, Target } from './describe';
import { History } from './history';
import { RemoveSource } from './remove-source';
import { ReviewProgress } from './review-progress';
import { Rollout } from './rollout';
import { TeamReview } from './team-review';
import { useManageDenial, useTeamSources } from './use-sources';

const PARENT = { label: 'Sources', href: routes.sources };

export function SourcePage() {
  const [id] = useUrlParam('id');
  const { data: sources, error } = useTeamSources();
  const source = sources?.find((each) => each.id === id);
  if (source) return <Source key={id} source={source} />;
  return (
    <Page title="Source" parent={PARENT}>
      {sources ? (
        <EmptyState
          icon={Compass}
          title="Source not found"
          action={<ButtonLink href={routes.sources}>Go to sources</ButtonLink>}
        >
          It was removed, or it is for a machine that is not shared with you.
        </EmptyState>
      ) : (
        <Unloaded what="The source" error={error} />
      )}
    </Page>
  );
}

/** The types that machines have from this source, whether in use, hidden or in conflict. */
function offeredTypes({ name, machines }: TeamSource, reports: Reports | undefined): string[] {
  const copies = machines.flatMap(({ machineId }) => reports?.get(machineId)?.providers ?? []);
  const offered = copies.filter(
    (copy) => copy.conflict?.includes(name) || [copy, ...copy.shadows].some(({ source }) => source === name),
  );
  return [...new Set(offered.map(({ type }) => type))].sort();
}

function Source({ source }: { source: TeamSource }) {
  const router = useRouter();
  const { data: reports } = useReports();
  const [asked] = useUrlParam('review');
  const [removing, setRemoving] = useState(false);
  const denied = useManageDenial(source);
  const cannotRead = useDenial('sources.getReview');
  const check = useMutation(relayApi.sources.review.mutationOptions());
  const rollback = useMutation(relayApi.sources.rollback.mutationOptions());
  const { live, previous, review } = source;
  const ref = sourceRef(source);
  const types = offeredTypes(source, reports);
  // Until something is approved, the review is all that there is to see.
  const digest = asked || (!live && !cannotRead && review?.phase === 'ready' ? review.digest : undefined);

  const update = { label: 'Check for updates', icon: RefreshCw, denied, run: () => check.mutate(ref) };
  const back = {
    label: 'Roll back this source',
    icon: Undo2,
    denied: denied ?? (previous ? undefined : 'There is no earlier version to go back to.'),
    run: () =>
      rollback.mutate(
        { ...ref, from: live?.commit },
        {
          onSuccess: () =>
            previous && toast(`Pinned ${shortCommit(previous.commit)} again. The machines follow.`),
        },
      ),
  };
  const remove = { label: 'Remove this source', icon: Trash2, denied, run: () => setRemoving(true) };
  usePageCommands(live && !digest ? [update, back, remove] : [remove]);

  return (
    <Page
      title={asked ? 'Review' : source.name}
      parent={asked ? { label: source.name, href: routes.source(source.id) } : PARENT}
      actions={
        !asked && (
          <>
            <IconButton label="Remove" icon={Trash2} denied={denied} onClick={remove.run} />
            {live && (
              <Button
                icon={RefreshCw}
                denied={denied}
                busy={check.isPending || review?.phase === 'fetching'}
                onClick={update.run}
              >
                <span className="max-sm:sr-only">{update.label}</span>
              </Button>
            )}
          </>
        )
      }
    >
      {digest ? (
        <TeamReview key={digest} source={source} digest={digest} />
      ) : (
        <Column>
          <ReviewProgress source={source} />
          {reports && <Conflicts reports={reports} source={source.name} />}
          <Section
            title="Details"
            action={
              types.length > 0 && (
                <ButtonLink size="small" href={routes.providers({ q: source.name })}>
                  Enable its providers
                </ButtonLink>
              )
            }
          >
            <div className="p-4">
              <Facts
                facts={{
                  Repository: source.url,
                  Ref: <Ref source={source} />,
                  For: <Target target={source.target} />,
                  Pinned: live && <code className="text-xs">{live.commit}</code>,
                  Providers: someNames(types) || undefined,
                }}
              />
            </div>
          </Section>
          <Rollout source={source} />
          <History
            source={source}
            action={
              <Button
                size="small"
                icon={Undo2}
                denied={back.denied}
                busy={rollback.isPending}
                onClick={back.run}
              >
                Roll back{previous && ` to ${shortCommit(previous.commit)}`}
              </Button>
            }
          />
        </Column>
      )}
      {removing && (
        <RemoveSource
          name={source.name}
          types={types}
          machines={source.machines.filter(({ commit }) => commit).map(({ name }) => name)}
          run={() => relayClient.sources.remove.mutate(ref).then(() => router.replace(routes.sources))}
          onClose={() => setRemoving(false)}
        />
      )}
    </Page>
  );
}

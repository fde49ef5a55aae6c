import { sourceRef, type TeamSource } from '@drover/schemas/source';
import { useMutation } from '@tanstack/react-query';
import { ChevronDown, CircleCheck, FileSearch, LoaderCircle, Server } from 'lucide-react';
import { useDenial } from '../account/account';
import { routes } from '../browser/routes';
import { type Look, StateLabel } from '../provider-grid/standing';
import { relayApi } from '../relay/clients';
import { Button, ButtonLink } from '../ui/button';
import { Menu, MenuItem } from '../ui/menu';
import { Notice } from '../ui/notice';
import { CommitId, fetchProgress } from './describe';
import { PHASES } from './phases';
import { useManageDenial } from './use-sources';

const MACHINES_OFFERED = 12;

function lookOf({ review, live }: TeamSource): Look | undefined {
  if (review?.phase === 'fetching') return PHASES.fetching;
  if (review?.phase === 'failed') return { ...PHASES.failed, word: 'Fetch failed' };
  if (review?.phase === 'ready')
    return { word: live ? 'Update to review' : 'Ready for review', icon: FileSearch, colour: 'text-accent' };
  return live ? undefined : PHASES.unapproved;
}

export function ReviewLabel({ source }: { source: TeamSource }) {
  const look = lookOf(source);
  return look && <StateLabel look={look} />;
}

/** Where the review that is under way has got to, and its next step. */
export function ReviewProgress({ source }: { source: TeamSource }) {
  const denied = useManageDenial(source);
  const cannotRead = useDenial('sources.getReview');
  const start = useMutation(relayApi.sources.review.mutationOptions());
  const discard = useMutation(relayApi.sources.discard.mutationOptions());
  const ref = sourceRef(source);
  const dismiss = (verb: string) => (
    <Button denied={denied} busy={discard.isPending} onClick={() => discard.mutate(ref)}>
      {verb}
    </Button>
  );
  const fetch = (verb: string) => (
    <Button denied={denied} busy={start.isPending} onClick={() => start.mutate(ref)}>
      {verb}
    </Button>
  );
  const { review, live } = source;

  switch (review?.phase) {
    case 'fetching':
      return (
        <div className="[&_[role=status]>svg]:text-accent motion-safe:[&_[role=status]>svg]:animate-spin">
          <Notice icon={LoaderCircle} title="A machine is fetching the source" action={dismiss('Cancel')}>
            {fetchProgress(review.bytes)}
          </Notice>
        </div>
      );
    case 'ready':
      return (
        <Notice
          icon={FileSearch}
          title={`${live ? 'An update' : 'The first version'} is ready for review`}
          action={
            cannotRead ? (
              <Button denied={cannotRead}>Review</Button>
            ) : (
              <ButtonLink variant="primary" href={routes.source(source.id, { review: review.digest })}>
                Review update
              </ButtonLink>
            )
          }
        >
          <CommitId commit={review.commit} /> goes to no machine until it is approved.
        </Notice>
      );
    case 'upToDate':
      return (
        <Notice icon={CircleCheck} title="No update" action={dismiss('Dismiss')}>
          At the last check, the pinned version was still the newest{source.ref && ` of ${source.ref}`}.
        </Notice>
      );
    case 'failed': {
      const online = source.machines.filter((machine) => machine.online).slice(0, MACHINES_OFFERED);
      return (
        <Notice tone="danger" title="The source could not be fetched">
          {review.error.message}
          <div className="mt-2.5 flex flex-wrap gap-2">
            {fetch('Try again')}
            {!denied && online.length > 1 && (
              <Menu trigger={<Button icon={ChevronDown}>Fetch from</Button>}>
                {online.map(({ machineId, name }) => (
                  <MenuItem
                    key={machineId}
                    icon={Server}
                    onSelect={() => start.mutate({ ...ref, via: machineId })}
                  >
                    <span className="truncate">{name}</span>
                  </MenuItem>
                ))}
              </Menu>
            )}
            {live && dismiss('Dismiss')}
          </div>
        </Notice>
      );
    }
    default:
      return (
        !live && (
          <Notice title="Nothing is approved yet" action={fetch('Fetch and review')}>
            No machine gets this source until a commit is reviewed and approved.
          </Notice>
        )
      );
  }
}

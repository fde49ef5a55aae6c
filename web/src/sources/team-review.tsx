import { reasonOf } from '@drover/schemas/errors';
import { type SourceReview, sourceRef, type TeamSource } from '@drover/schemas/source';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { useDenial } from '../account/account';
import { routes } from '../browser/routes';
import { setUrlParams, useUrlParam } from '../browser/url';
import { useMachine } from '../fleet/store';
import { relayApi } from '../relay/clients';
import { useDisconnected } from '../relay/use-disconnected';
import { Button, ButtonLink } from '../ui/button';
import { plural } from '../ui/plural';
import { someNames } from '../ui/some-names';
import { Unloaded } from '../ui/unloaded';
import { CommitId } from './describe';
import { Decision, ReviewView } from './review/review-view';
import { useManageDenial } from './use-sources';

const leave = () => setUrlParams({ review: '', machine: '' });

/** One version of a team's source: to approve, to accept on a private machine, or to look back on. */
export function TeamReview({ source, digest }: { source: TeamSource; digest: string }) {
  const [machineId] = useUrlParam('machine');
  const { data: review, error } = useQuery(
    // Never from a cache: what it is compared with, and the machines that it names, change.
    relayApi.sources.getReview.queryOptions({ sourceId: source.id, digest }, { gcTime: 0 }),
  );
  const back = <ButtonLink href={routes.source(source.id)}>Back to the source</ButtonLink>;
  if (!review)
    return <Unloaded what="The review" error={error ? reasonOf(error) : undefined} action={back} />;

  const pending = source.review?.phase === 'ready' && source.review.digest === digest;
  const approved = source.history.find((version) => version.digest === digest);
  return (
    <ReviewView review={review} whole={Boolean(machineId)}>
      {machineId && source.live?.digest === digest ? (
        <Consent source={source} review={review} machineId={machineId} />
      ) : pending ? (
        <Approve source={source} review={review} />
      ) : (
        <Decision
          text={
            approved ? `Approved by ${approved.approvedBy.name}.` : 'This review was discarded or replaced.'
          }
        >
          {back}
        </Decision>
      )}
    </ReviewView>
  );
}

interface DecisionProps {
  source: TeamSource;
  review: SourceReview;
}

function Approve({ source, review: { commit, digest } }: DecisionProps) {
  const denied = useManageDenial(source);
  const approve = useMutation(relayApi.sources.approve.mutationOptions({ onSuccess: leave }));
  const discard = useMutation(relayApi.sources.discard.mutationOptions({ onSuccess: leave }));
  const ref = sourceRef(source);
  const own = source.machines.filter((machine) => machine.private && machine.phase !== 'declined');
  return (
    <Decision
      text={
        <>
          Approving pins <CommitId commit={commit} /> for {plural(source.machines.length, 'machine')}
          {source.target.kind !== 'machine' && ', and those that join later'}.
          {own.length > 0 && ` It is also your consent for ${someNames(own.map(({ name }) => name))}.`}
        </>
      }
    >
      <Button denied={denied} busy={discard.isPending} onClick={() => discard.mutate(ref)}>
        Discard
      </Button>
      <Button
        variant="primary"
        icon={Check}
        denied={denied}
        busy={approve.isPending}
        onClick={() => approve.mutate({ ...ref, commit, digest })}
      >
        Approve
      </Button>
    </Decision>
  );
}

function Consent({ source, review, machineId }: DecisionProps & { machineId: string }) {
  const machine = useMachine(machineId);
  const disconnected = useDisconnected();
  const denied = useDenial('sources.consent', machine) ?? disconnected;
  const consent = useMutation(relayApi.sources.consent.mutationOptions({ onSuccess: leave }));
  return (
    <Decision
      text={
        <>
          Accepting puts <CommitId commit={review.commit} /> on {machine?.name ?? 'your machine'}. An update
          that someone else approves asks you again.
        </>
      }
    >
      <Button onClick={leave}>Not now</Button>
      <Button
        variant="primary"
        icon={Check}
        denied={denied}
        busy={consent.isPending}
        onClick={() => consent.mutate({ sourceId: source.id, machineId, digest: review.digest })}
      >
        Accept
      </Button>
    </Decision>
  );
}

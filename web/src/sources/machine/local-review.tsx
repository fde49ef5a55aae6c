import { type Reason, reasonOf } from '@drover/schemas/errors';
import type { MachineView } from '@drover/schemas/machine';
import type { MachineSource, ReviewStep } from '@drover/schemas/source';
import { useMutation } from '@tanstack/react-query';
import { Check, CircleAlert, CircleCheck, LoaderCircle } from 'lucide-react';
import { useEffect, useState } from 'react';
import { machineApi, machineClient } from '../../relay/clients';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { CommitId, fetchProgress } from '../describe';
import { Decision, ReviewView } from '../review/review-view';

type Step = ReviewStep | { phase: 'failed'; error: Reason };

const CUT_SHORT: Reason = { code: 'CONNECTION_LOST', message: 'The connection ended before the fetch did.' };

/** Fetches once. Subscribing again by itself could swap the review under its reader. */
function useReviewStep(machineId: string, name: string): Step {
  const [step, setStep] = useState<Step>({ phase: 'fetching', bytes: 0 });
  useEffect(() => {
    const end = (error: Reason) =>
      setStep((last) => (last.phase === 'fetching' ? { phase: 'failed', error } : last));
    const subscription = machineClient(machineId).sources.review.subscribe(
      { name },
      { onData: setStep, onError: (error) => end(reasonOf(error)), onStopped: () => end(CUT_SHORT) },
    );
    return () => subscription.unsubscribe();
  }, [machineId, name]);
  return step;
}

interface LocalReviewProps {
  machine: MachineView;
  source: MachineSource;
  denied: string | undefined;
  onClose(): void;
}

/** The update of a source that was added on the machine itself. */
export function LocalReview({ machine, source, denied, onClose }: LocalReviewProps) {
  const step = useReviewStep(machine.id, source.name);
  const approve = useMutation(machineApi(machine.id).sources.approve.mutationOptions({ onSuccess: onClose }));
  const close = (verb: string) => <Button onClick={onClose}>{verb}</Button>;

  if (step.phase === 'fetching') {
    return (
      <div role="status" className="flex flex-1 motion-safe:[&_svg]:animate-spin">
        <EmptyState icon={LoaderCircle} title={`Fetching ${source.name}`} action={close('Cancel')}>
          {fetchProgress(step.bytes)}
        </EmptyState>
      </div>
    );
  }
  if (step.phase === 'failed') {
    return (
      <EmptyState icon={CircleAlert} title="The source could not be fetched" action={close('Back')}>
        {step.error.message}
      </EmptyState>
    );
  }
  const { name, url, ref, commit, digest, baseCommit } = step.review;
  if (commit === baseCommit) {
    return (
      <EmptyState icon={CircleCheck} title="No update" action={close('Back')}>
        {name} is already at <CommitId commit={commit} />.
      </EmptyState>
    );
  }
  return (
    <ReviewView review={step.review}>
      <Decision
        text={
          <>
            Approving pins <CommitId commit={commit} /> on {machine.name}.
          </>
        }
      >
        {close('Discard')}
        <Button
          variant="primary"
          icon={Check}
          denied={denied}
          busy={approve.isPending}
          onClick={() => approve.mutate({ name, url, ref, commit, digest })}
        >
          Approve
        </Button>
      </Decision>
    </ReviewView>
  );
}

import { formatDuration } from '@drover/schemas/duration';
import { reasonOf } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import type { MachineView } from '@drover/schemas/machine';
import type { Visibility } from '@drover/schemas/permissions';
import { useQuery } from '@tanstack/react-query';
import { CircleCheck, Clock, LoaderCircle } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { routes } from '../browser/routes';
import { useMachines } from '../fleet/store';
import { relayClient } from '../relay/clients';
import { Button, ButtonLink } from '../ui/button';
import { CommandLine } from '../ui/command-line';
import { Modal } from '../ui/modal';
import { Notice } from '../ui/notice';
import { Segmented } from '../ui/segmented';
import { SkeletonRows } from '../ui/skeleton';
import { useClock } from '../ui/time';
import { CodeForm } from './code-form';
import { namesLoopback, systemName, VISIBILITY } from './describe';
import { VisibilityChoice } from './visibility-choice';

const WAYS = [
  { value: 'token', label: 'With a token' },
  { value: 'code', label: 'With a code' },
] as const;

/** Makes one token for each opening and visibility. `issued` has them all, as any may have been copied. */
function useEnrolment(visibility: Visibility) {
  const [opening] = useState(newId);
  const [issued] = useState(() => new Set<string | null>());
  const enrolment = useQuery({
    queryKey: ['enrolment', opening, visibility],
    staleTime: Number.POSITIVE_INFINITY,
    async queryFn() {
      const created = await relayClient.enrolment.create.mutate({ visibility });
      issued.add(created.enrolmentId);
      return created;
    },
  });
  return { enrolment, added: useMachines().find(({ enrolmentId }) => issued.has(enrolmentId)) };
}

export function AddMachine({ onClose }: { onClose(): void }) {
  const [visibility, setVisibility] = useState<Visibility>('private');
  const [way, setWay] = useState<'token' | 'code'>('token');
  const router = useRouter();
  const { enrolment, added } = useEnrolment(visibility);
  const { data, error } = enrolment;
  const renew = () => enrolment.refetch();

  if (added?.online) return <Connected machine={added} onClose={onClose} />;
  return (
    <Modal
      wide
      title="Add a machine"
      description="Run these on a computer with Node.js 20.19 or later. It needs no open port."
      onClose={onClose}
    >
      <div className="flex flex-col gap-4">
        <div>
          <Segmented label="Enrol with" value={way} options={WAYS} onChange={setWay} />
        </div>
        {way === 'token' && <VisibilityChoice value={visibility} onChange={setVisibility} />}
        {error ? (
          <Notice tone="danger" action={<Button onClick={renew}>Try again</Button>}>
            {reasonOf(error).message}
          </Notice>
        ) : data ? (
          <>
            {namesLoopback(data.connectCommand) && (
              <Notice title="Other computers cannot reach this address">
                It is a loopback address, so these commands work only on the relay’s own computer. For others,
                start the relay with <code className="text-xs whitespace-nowrap">--host</code> and{' '}
                <code className="text-xs whitespace-nowrap">--public-url</code>.
              </Notice>
            )}
            <ol className="flex flex-col gap-3">
              <Step number={1} title="Install the agent">
                <CommandLine command={data.installCommand} testId="install-command" />
              </Step>
              <Step number={2} title="Connect it to this relay">
                <CommandLine
                  command={way === 'token' ? data.connectCommand : data.deviceCommand}
                  testId="connect-command"
                />
              </Step>
              {way === 'token' ? (
                <Step number={3} title="Start its daemon">
                  <CommandLine command="drover daemon start" testId="start-command" />
                  <p className="mt-1.5 text-xs text-faint">
                    To outlast a reboot, run <code className="whitespace-nowrap">drover service install</code>{' '}
                    instead.
                  </p>
                </Step>
              ) : (
                <Step number={3} title="Approve the code that it prints">
                  <CodeForm onCode={(code) => router.push(routes.connect(code))} />
                </Step>
              )}
            </ol>
            {data.connectCommand.includes('https://') && (
              <p className="text-xs text-faint">
                If the relay’s certificate is from a private authority, put{' '}
                <code className="whitespace-nowrap">NODE_EXTRA_CA_CERTS=FILE</code> before the first command,
                and <code className="whitespace-nowrap">--ca FILE</code> after the second.
              </p>
            )}
            {way === 'token' && <Progress added={added} expiresAt={data.expiresAt} renew={renew} />}
          </>
        ) : (
          <SkeletonRows />
        )}
      </div>
    </Modal>
  );
}

function Step({ number, title, children }: { number: number; title: string; children: ReactNode }) {
  return (
    <li>
      <p className="mb-1.5 flex items-center gap-2 font-medium">
        <span className="grid size-4.5 place-items-center rounded-full bg-selected text-2xs text-soft">
          {number}
        </span>
        {title}
      </p>
      {children}
    </li>
  );
}

function Progress({
  added,
  expiresAt,
  renew,
}: {
  added: MachineView | undefined;
  expiresAt: number;
  renew(): void;
}) {
  const left = useClock((now) => now < expiresAt && formatDuration(expiresAt - now));
  if (!added && !left) {
    return (
      <Notice icon={Clock} action={<Button onClick={renew}>New token</Button>}>
        This token has expired.
      </Notice>
    );
  }
  return (
    <div className="flex flex-wrap items-center gap-x-2 border-t pt-4">
      <LoaderCircle className="text-accent motion-safe:animate-spin" />
      <p role="status" className="min-w-48 flex-1 wrap-anywhere">
        {added ? `${added.name} is enrolled. Waiting for its daemon…` : 'Waiting for the machine…'}
      </p>
      {!added && <p className="text-xs text-faint">The token works once, and expires in {left}.</p>}
    </div>
  );
}

function Connected({ machine, onClose }: { machine: MachineView; onClose(): void }) {
  return (
    <Modal title="Machine added" description="Its providers are off until you enable them." onClose={onClose}>
      <div role="status" className="flex items-center gap-3 rounded-lg border bg-sunken p-3">
        <CircleCheck className="size-5 text-good" />
        <div className="min-w-0 wrap-anywhere">
          <p className="font-medium">{machine.name} is connected</p>
          <p className="text-xs text-faint">
            {systemName(machine.info)} · {VISIBILITY[machine.visibility].label}
          </p>
        </div>
      </div>
      <div className="mt-4 flex justify-end gap-2">
        <Button onClick={onClose}>Done</Button>
        <ButtonLink href={routes.machine(machine.id, 'providers')} replace variant="primary">
          Enable providers
        </ButtonLink>
      </div>
    </Modal>
  );
}

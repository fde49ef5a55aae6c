'use client';

import type { AskingDevice } from '@drover/schemas/device-code';
import { formatDuration } from '@drover/schemas/duration';
import { reasonOf } from '@drover/schemas/errors';
import type { Visibility } from '@drover/schemas/permissions';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Ban, CircleCheck, LoaderCircle } from 'lucide-react';
import { useState } from 'react';
import { useAccount, useDenial } from '../account/account';
import { relayUrl } from '../browser/relay-address';
import { routes } from '../browser/routes';
import { useUrlParam } from '../browser/url';
import { useMachines } from '../fleet/store';
import { relayApi } from '../relay/clients';
import { Column, Page } from '../shell/page';
import { Button, ButtonLink } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { Facts } from '../ui/facts';
import { Notice } from '../ui/notice';
import { revealHidden } from '../ui/reveal-hidden';
import { Section } from '../ui/section';
import { SkeletonRows } from '../ui/skeleton';
import { Elapsed, useClock } from '../ui/time';
import { CodeForm } from './code-form';
import { systemName } from './describe';
import { VisibilityChoice } from './visibility-choice';

const OWN_ERROR = { meta: { showsOwnError: true } };

export function ConnectPage() {
  const [code] = useUrlParam('code');
  const denied = useDenial('enrolment.approveDevice');
  return (
    <Page title="Approve a machine" parent={{ label: 'Machines', href: routes.machines }}>
      <Column>{denied ? <Notice>{denied}</Notice> : <Request key={code} code={code} />}</Column>
    </Page>
  );
}

function Request({ code }: { code: string }) {
  const [, setCode] = useUrlParam('code');
  // Never asked again: an answered code is refused, and each wrong one counts against the limit.
  const asking = useQuery(
    relayApi.enrolment.describeDevice.queryOptions(
      { code },
      { enabled: code !== '', staleTime: Number.POSITIVE_INFINITY, gcTime: 0 },
    ),
  );
  if (asking.data) return <Decision device={asking.data} />;
  if (asking.isFetching) return <SkeletonRows />;
  return (
    <>
      <p className="text-soft">
        Run <code className="text-xs">drover connect {relayUrl()}</code> on the machine, and enter the code
        that it prints.
      </p>
      <CodeForm
        autoFocus
        initial={code}
        onCode={(typed) => (typed === code ? asking.refetch() : setCode(typed))}
      />
      {asking.error && <Notice tone="danger">{reasonOf(asking.error).message}</Notice>}
    </>
  );
}

function Decision({ device }: { device: AskingDevice }) {
  const { code, info, expiresAt } = device;
  const name = revealHidden(device.name);
  const { team } = useAccount();
  const [visibility, setVisibility] = useState<Visibility>('private');
  const approve = useMutation(relayApi.enrolment.approveDevice.mutationOptions(OWN_ERROR));
  const deny = useMutation(relayApi.enrolment.denyDevice.mutationOptions(OWN_ERROR));
  const left = useClock((now) => now < expiresAt && formatDuration(expiresAt - now));
  const error = approve.error ?? deny.error;

  if (approve.data) return <Approved name={name} enrolmentId={approve.data.enrolmentId} />;
  if (deny.isSuccess) {
    return (
      <EmptyState
        icon={Ban}
        title={`${name} was denied`}
        action={<ButtonLink href={routes.machines}>Go to machines</ButtonLink>}
      >
        It has not joined, and its code no longer works.
      </EmptyState>
    );
  }
  return (
    <>
      <Section title={`A machine asks to join ${team.name}`}>
        <div className="p-4">
          <Facts
            facts={{
              Code: <code className="font-semibold tracking-wider">{code}</code>,
              Name: name,
              'Host name': revealHidden(info.hostname),
              System: revealHidden(systemName(info)),
              Address: device.address,
              Asked: <Elapsed since={device.askedAt} ago />,
            }}
          />
        </div>
        <p className="px-4 py-3 text-soft">
          Approve it only if you ran <code className="text-xs">drover connect</code> yourself, and it printed
          this code. The address is what the relay saw; the rest is what the machine says of itself.
        </p>
      </Section>
      <VisibilityChoice value={visibility} onChange={setVisibility} />
      {error && <Notice tone="danger">{reasonOf(error).message}</Notice>}
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p className="mr-auto text-xs text-faint max-sm:w-full">
          {left ? `The code expires in ${left}.` : 'The code has expired.'}
        </p>
        <Button size="large" busy={deny.isPending} onClick={() => deny.mutate({ code })}>
          Deny
        </Button>
        <Button
          size="large"
          variant="primary"
          className="max-sm:flex-1"
          busy={approve.isPending}
          onClick={() => approve.mutate({ code, visibility })}
        >
          Approve
        </Button>
      </div>
    </>
  );
}

function Approved({ name, enrolmentId }: { name: string; enrolmentId: string }) {
  const machine = useMachines().find((each) => each.enrolmentId === enrolmentId);
  return (
    <div role="status">
      {!machine ? (
        <EmptyState icon={LoaderCircle} title={`${name} is approved`}>
          Waiting for it to enrol. If you have stopped <code className="text-xs">drover connect</code>, run it
          again.
        </EmptyState>
      ) : machine.online ? (
        <EmptyState
          icon={CircleCheck}
          title={`${machine.name} is connected`}
          action={
            <ButtonLink href={routes.machine(machine.id, 'providers')} replace variant="primary">
              Enable providers
            </ButtonLink>
          }
        >
          Its providers are off until you enable them.
        </EmptyState>
      ) : (
        <EmptyState icon={CircleCheck} title={`${machine.name} is enrolled`}>
          Run <code className="text-xs">drover daemon start</code> on it to bring it online, or{' '}
          <code className="text-xs">drover service install</code> to outlast a reboot too.
        </EmptyState>
      )}
    </div>
  );
}

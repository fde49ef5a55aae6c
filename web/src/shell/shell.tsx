'use client';

import { isUnconfirmed, reasonOf } from '@drover/schemas/errors';
import { QueryClientProvider, useQuery } from '@tanstack/react-query';
import { CircleAlert, WifiOff } from 'lucide-react';
import { type ReactNode, Suspense, useEffect } from 'react';
import { Toaster } from 'sonner';
import { AccountContext } from '../account/account';
import { Excluded } from '../account/excluded';
import { enterTeam, useTeams } from '../account/team';
import { TeamFollower } from '../account/team-follower';
import { useFleet, watchFleet } from '../fleet/store';
import { AnswersProvider } from '../inbox/use-answers';
import { OutboxProvider } from '../messages/use-outbox';
import { queryClient, relayApi } from '../relay/clients';
import { reconnect, stayConnected, useConnection } from '../relay/connection';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { SkeletonRows } from '../ui/skeleton';
import { useClock } from '../ui/time';
import { SignOutButton } from './account-menu';
import { ConnectionBanner, GRACE_MS } from './connection-banner';
import { BottomNavigation, Sidebar } from './navigation';
import { PaletteHost } from './palette-host';

const TOAST =
  'flex w-full items-center gap-2 rounded-lg border bg-raised px-3 py-2.5 font-sans text-sm shadow-float wrap-anywhere';

export function Shell({ children }: { children: ReactNode }) {
  useEffect(() => {
    stayConnected();
    return watchFleet();
  }, []);
  return (
    <QueryClientProvider client={queryClient}>
      <SignedIn>{children}</SignedIn>
      <Toaster
        position="top-center"
        toastOptions={{ unstyled: true, className: TOAST, classNames: { error: '[&_svg]:text-danger' } }}
      />
    </QueryClientProvider>
  );
}

function SignedIn({ children }: { children: ReactNode }) {
  const connected = useConnection((connection) => Boolean(connection.socket));
  const lostAt = useConnection((connection) => connection.lostAt);
  // Asked again on each new socket, since the role may have changed meanwhile.
  const account = useQuery(relayApi.account.get.queryOptions(undefined, { enabled: connected }));
  const loaded = useFleet((fleet) => fleet.loaded);
  const fleetError = useFleet((fleet) => fleet.error);
  const exclusion = useTeams((teams) => teams.exclusion);

  if (exclusion && !connected) return <Excluded exclusion={exclusion} />;
  // Before anything below opens the browser's storage.
  if (account.data) enterTeam(account.data);
  if (!account.data || !loaded) {
    const error = account.error ? reasonOf(account.error) : fleetError;
    return (
      <Frame sidebar={<div className="w-54 shrink-0 max-md:hidden" />}>
        <title>Drover</title>
        {error && !isUnconfirmed(error) ? (
          <EmptyState icon={CircleAlert} title="The dashboard could not load" action={<SignOutButton />}>
            {error.message}
          </EmptyState>
        ) : lostAt ? (
          <Unreachable since={lostAt} />
        ) : (
          <Loading />
        )}
      </Frame>
    );
  }
  return (
    <AccountContext value={account.data}>
      <OutboxProvider userId={account.data.user.id}>
        <AnswersProvider userId={account.data.user.id}>
          <Suspense>
            <Frame sidebar={<Sidebar />} footer={<BottomNavigation />}>
              <ConnectionBanner />
              {children}
            </Frame>
            <PaletteHost />
            <TeamFollower />
          </Suspense>
        </AnswersProvider>
      </OutboxProvider>
    </AccountContext>
  );
}

function Frame({
  sidebar,
  footer,
  children,
}: {
  sidebar: ReactNode;
  footer?: ReactNode;
  children: ReactNode;
}) {
  return (
    <div className="app-frame flex max-md:flex-col">
      {sidebar}
      <main className="relative flex min-h-0 min-w-0 flex-1 flex-col overflow-hidden bg-surface md:my-2 md:mr-2 md:rounded-xl md:border md:shadow-control">
        {children}
      </main>
      {footer}
    </div>
  );
}

function Loading() {
  return (
    <>
      <div className="h-12 border-b" />
      <SkeletonRows />
    </>
  );
}

function Unreachable({ since }: { since: number }) {
  if (useClock((now) => now - since < GRACE_MS)) return <Loading />;
  return (
    <EmptyState
      icon={WifiOff}
      title="Cannot reach the relay"
      action={<Button onClick={reconnect}>Try now</Button>}
    >
      The dashboard keeps trying. If the relay is behind a proxy, check that it passes WebSockets on, and that
      this address is the relay’s <code>--public-url</code>.
    </EmptyState>
  );
}

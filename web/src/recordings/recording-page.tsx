'use client';

import { Clapperboard } from 'lucide-react';
import dynamic from 'next/dynamic';
import { Suspense } from 'react';
import { routes } from '../browser/routes';
import { useUrlParam } from '../browser/url';
import { sessionKey } from '../fleet/fleet';
import { useFleet } from '../fleet/store';
import { Page } from '../shell/page';
import { ButtonLink } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { SkeletonRows } from '../ui/skeleton';
import { Unloaded } from '../ui/unloaded';
import { RecordingList, useRecordings } from './recording-list';

const Player = dynamic(() => import('./player').then(({ Player }) => Player), { ssr: false });

export function RecordingPage() {
  const [machineId] = useUrlParam('machine');
  const [id] = useUrlParam('id');
  const [name] = useUrlParam('name');
  const session = { machineId, id };
  const summary = useFleet((fleet) => fleet.sessions.get(sessionKey(session)));
  const { recordings, error } = useRecordings(session, summary?.status);
  const current = name ? recordings?.find((each) => each.name === name) : recordings?.[0];
  const back = <ButtonLink href={routes.session(session)}>Go to the session</ButtonLink>;

  return (
    <Page
      title={summary ? `Recording of ${summary.title}` : 'Recording'}
      parent={{ label: 'Session', href: routes.session(session) }}
    >
      {!recordings && <Unloaded what="The recording" error={error} action={back} />}
      {recordings && (
        <div className="flex min-h-0 flex-1 max-lg:flex-col max-lg:overflow-y-auto">
          <div className="flex min-w-0 flex-1 flex-col max-lg:min-h-112">
            {current ? (
              <Suspense fallback={<SkeletonRows />}>
                <Player key={current.name} {...session} name={current.name} />
              </Suspense>
            ) : (
              <EmptyState icon={Clapperboard} title="No such recording" action={back}>
                {name
                  ? 'It was deleted, or has expired.'
                  : 'Switch recording on in the session’s Recordings tab.'}
              </EmptyState>
            )}
          </div>
          {recordings.length > 0 && (
            <aside className="shrink-0 p-3 max-lg:border-t lg:w-80 lg:overflow-y-auto lg:border-l">
              <RecordingList session={session} recordings={recordings} current={current?.name} />
            </aside>
          )}
        </div>
      )}
    </Page>
  );
}

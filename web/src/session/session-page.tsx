'use client';

import { isUnconfirmed } from '@drover/schemas/errors';
import type { SessionDetail } from '@drover/schemas/session';
import { Compass } from 'lucide-react';
import { useCallback } from 'react';
import { DrivingContext } from '../account/account';
import { routes } from '../browser/routes';
import { useUrlParam } from '../browser/url';
import { type SessionAddress, sessionKey } from '../fleet/fleet';
import { useFleet, useMachine } from '../fleet/store';
import { MessageList } from '../messages/message-list';
import { useTimeline } from '../messages/use-timeline';
import { machineClient } from '../relay/clients';
import { type Subscribe, useLive } from '../relay/live';
import { useMarkRead } from '../sessions/unread';
import { Page } from '../shell/page';
import { ButtonLink } from '../ui/button';
import { copyText } from '../ui/copy';
import { EmptyState } from '../ui/empty-state';
import { SkeletonRows } from '../ui/skeleton';
import { SessionView } from './session-view';

const PARENT = { label: 'Sessions', href: routes.sessions };

export function SessionPage() {
  const [machineId] = useUrlParam('machine');
  const [id] = useUrlParam('id');
  return <Session key={sessionKey({ machineId, id })} machineId={machineId} id={id} />;
}

function Session({ machineId, id }: SessionAddress) {
  const machine = useMachine(machineId);
  const copy = useFleet((fleet) => fleet.sessions.get(sessionKey({ machineId, id })));
  const { data: detail, error } = useLive(
    useCallback<Subscribe<SessionDetail>>(
      (observer) => machineClient(machineId).sessions.watch.subscribe({ sessionId: id }, observer),
      [machineId, id],
    ),
  );
  useMarkRead({ machineId, id });

  // The machine is the authority. The relay's copy stands in while the machine cannot be asked.
  const standIn = copy ?? (error && isUnconfirmed(error) ? detail : undefined);
  const summary = detail && !error ? detail : standIn;
  if (machine && summary) {
    // Only the relay knows whose it is now, and who may drive it.
    const { owner = summary.owner, drivers, startedBy } = copy ?? {};
    const session = { ...summary, machineId, owner, drivers, startedBy };
    return (
      <DrivingContext value={session}>
        <SessionView session={session} machine={machine} detail={detail} />
      </DrivingContext>
    );
  }

  return (
    <Page title="Session" parent={PARENT}>
      {machine && !error ? (
        <SkeletonRows />
      ) : (
        <>
          <EmptyState
            icon={Compass}
            title="Session not found"
            action={<ButtonLink href={routes.sessions}>Go to sessions</ButtonLink>}
          >
            {machine && error && isUnconfirmed(error)
              ? error.message
              : 'It was removed, or its machine is not shared with you.'}
          </EmptyState>
          <Unsent machineId={machineId} id={id} />
        </>
      )}
    </Page>
  );
}

/** Text that was written for a session which is gone can still be copied. */
function Unsent(session: SessionAddress) {
  const items = useTimeline(session, undefined).filter(({ local }) => local);
  return (
    <div className="mx-auto max-h-1/2 w-full max-w-md overflow-y-auto">
      <MessageList
        session={session}
        items={items}
        onTakeBack={(text) => copyText(text, 'The message is on the clipboard.')}
      />
    </div>
  );
}

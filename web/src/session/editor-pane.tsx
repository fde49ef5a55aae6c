import { type Reason, reasonOf } from '@drover/schemas/errors';
import type { FleetSession } from '@drover/schemas/machine';
import type { Picture } from '@drover/schemas/session';
import { hasEnded } from '@drover/schemas/status';
import clsx from 'clsx';
import { AppWindow, WifiOff, ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { onVisibilityChange } from '../browser/visibility';
import { machineClient } from '../relay/clients';
import { pause } from '../relay/retry';
import { IconButton } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { dataAddress } from '../ui/thumbnail';
import { Unloaded } from '../ui/unloaded';

/** Each request waits for the picture after the last, so a slow link skips frames and nothing queues up. */
function usePicture({ machineId, id: sessionId, status }: FleetSession) {
  const [state, setState] = useState<{ picture?: Picture; error?: Reason }>({});
  const isVisible = useSyncExternalStore(onVisibilityChange, () => !document.hidden);
  const isWatching = isVisible && !hasEnded(status);
  useEffect(() => {
    if (!isWatching) return;
    const leaving = new AbortController();
    async function follow() {
      let after: string | undefined;
      for (let failures = 0; !leaving.signal.aborted; ) {
        try {
          const next = await machineClient(machineId).sessions.picture.query({ sessionId, after });
          if (!leaving.signal.aborted) setState(({ picture }) => ({ picture: next ?? picture }));
          after = next?.id ?? after;
          failures = 0;
        } catch (error) {
          if (!leaving.signal.aborted) setState(({ picture }) => ({ picture, error: reasonOf(error) }));
          await pause(failures++, leaving.signal);
        }
      }
    }
    void follow();
    return () => leaving.abort();
  }, [machineId, sessionId, isWatching]);
  return state;
}

/** The editor's window as it is now. It can only be watched. */
export function EditorPane({ session }: { session: FleetSession }) {
  const { picture, error } = usePicture(session);
  const [isEnlarged, setEnlarged] = useState(false);
  if (hasEnded(session.status)) {
    return (
      <EmptyState icon={AppWindow} title="No picture of the editor">
        Pictures are not kept once a session has ended. Its conversation is in the chat.
      </EmptyState>
    );
  }
  if (!picture) {
    if (error) return <Unloaded what="The editor" error={error} />;
    return (
      <EmptyState icon={AppWindow} title="Waiting for the editor's window">
        It shows here while it is open and not minimised.
      </EmptyState>
    );
  }
  const doubt =
    error?.message ??
    (session.reasonCode === 'EDITOR_UNREACHABLE' || session.reasonCode === 'PROVIDER_DISABLED'
      ? 'The window is out of reach.'
      : '');
  return (
    <>
      <div className="flex min-h-9 shrink-0 items-center gap-2 border-b px-4 text-xs text-soft">
        {doubt && <WifiOff className="size-3.5" />}
        <p role="status" className="flex-1">
          {doubt ? `This may be out of date. ${doubt}` : 'Live picture, for watching only'}
        </p>
        <IconButton
          label={isEnlarged ? 'Fit to the page' : 'Show at full size'}
          icon={isEnlarged ? ZoomOut : ZoomIn}
          size="smallIcon"
          onClick={() => setEnlarged(!isEnlarged)}
        />
      </div>
      <div tabIndex={isEnlarged ? 0 : undefined} className="flex min-h-0 flex-1 overflow-auto bg-sunken p-3">
        <img
          src={dataAddress(picture)}
          alt="The editor's window"
          className={clsx(
            'm-auto rounded-md border shadow-control',
            isEnlarged ? 'max-w-none' : 'max-h-full min-w-0 object-contain',
            doubt && 'opacity-50',
          )}
        />
      </div>
    </>
  );
}

import { useEffect, useSyncExternalStore } from 'react';
import type { SessionAddress } from '../fleet/fleet';
import { currentWorker } from '../pwa/worker';
import { relayClient } from '../relay/clients';
import { keepSubscribed } from '../relay/live';

function onAttentionChange(changed: () => void): () => void {
  const listening = new AbortController();
  for (const type of ['focus', 'blur', 'visibilitychange']) {
    window.addEventListener(type, changed, { signal: listening.signal });
  }
  return () => listening.abort();
}

async function dismissNotifications(tag: string): Promise<void> {
  // Safari lacks the method outside an installed app.
  for (const shown of (await (await currentWorker())?.getNotifications?.({ tag })) ?? []) shown.close();
}

/** Tells the relay, while this window is visible and has the focus, that its session needs no notification. */
export function useLooking({ machineId, id: sessionId }: SessionAddress): void {
  const isLooking = useSyncExternalStore(onAttentionChange, () => !document.hidden && document.hasFocus());
  useEffect(() => {
    if (!isLooking) return;
    void dismissNotifications(`${machineId}/${sessionId}`);
    return keepSubscribed<null>(
      (observer) => relayClient.notifications.looking.subscribe({ machineId, sessionId }, observer),
      { onData() {}, onError() {} },
    );
  }, [isLooking, machineId, sessionId]);
}

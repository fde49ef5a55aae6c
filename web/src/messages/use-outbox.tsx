import { createContext, type ReactNode, use, useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { Shelf } from '../browser/storage';
import type { SessionAddress } from '../fleet/fleet';
import { machineClient } from '../relay/clients';
import { readAttachment, sweepAttachments } from './attachments';
import { Outbox, type OutboxEntry, type Outgoing } from './outbox';

const OutboxContext = createContext<Outbox | undefined>(undefined);

async function send({ machineId, sessionId, id, text, images: attached }: Outgoing) {
  const images = attached && (await Promise.all(attached.map(readAttachment)));
  return machineClient(machineId).sessions.send.mutate({ sessionId, messageId: id, text, images });
}

/** Sends on whichever page is open. Each account has its own, so nobody sends another's messages. */
export function OutboxProvider({ userId, children }: { userId: string; children: ReactNode }) {
  const shelf = useMemo(() => new Shelf<Outgoing>(`outbox.${userId}`), [userId]);
  const outbox = useMemo(() => new Outbox({ shelf, send }), [shelf]);
  useEffect(() => {
    outbox.resume();
    void sweepAttachments();
    return shelf.watch((id) => outbox.shelfChanged(id));
  }, [shelf, outbox]);
  return <OutboxContext value={outbox}>{children}</OutboxContext>;
}

export function useOutbox(): Outbox {
  const outbox = use(OutboxContext);
  if (!outbox) throw new Error('useOutbox needs the signed-in shell.');
  return outbox;
}

export function useOutboxEntries({ machineId, id }: SessionAddress): OutboxEntry[] {
  const { entries } = useStore(useOutbox().store);
  return entries.filter((entry) => entry.machineId === machineId && entry.sessionId === id);
}

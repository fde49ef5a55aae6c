import { recordOf } from '@drover/schemas/dialogs';
import type { Outbox } from '../link/outbox';
import type { Registry } from '../sessions/registry';

/** Turns each dialog that closes into an event for the relay, starting with those that closed while no daemon ran. */
export function reportClosedDialogs(
  registry: Pick<Registry, 'all' | 'find' | 'onChange'>,
  outbox: Outbox,
): void {
  const forgetRemoved = () => outbox.keepSessions((id) => registry.find(id) !== undefined);

  function unreported(sessionId: string) {
    const session = registry.find(sessionId)?.detail;
    if (!session?.closedDialogs) return [];
    const last = outbox.lastDialogOf(sessionId);
    const from = session.closedDialogs.findIndex(({ id }) => id === last) + 1;
    return session.closedDialogs.slice(from).map((dialog) => recordOf(session, dialog));
  }

  let epoch: string | undefined;
  // A new epoch means that the relay may have lost some, so it is told of all that the sessions still hold.
  function catchUp(): void {
    if (epoch === outbox.next.epoch) return;
    epoch = outbox.next.epoch;
    forgetRemoved();
    const sessions = registry.all.map(({ detail }) => detail).sort((a, b) => a.statusSince - b.statusSince);
    for (const dialog of sessions.flatMap(({ id }) => unreported(id))) void outbox.dialogClosed(dialog);
  }

  catchUp();
  outbox.onChange(catchUp);
  registry.onChange((sessionId) => {
    if (!registry.find(sessionId)) forgetRemoved();
    for (const dialog of unreported(sessionId)) void outbox.dialogClosed(dialog);
  });
}

import type { WaitingSession } from '@drover/schemas/dialogs';
import { waitingIn } from '../fleet/derived';
import { type Fleet, sessionKey } from '../fleet/fleet';
import { dialogKey } from './pending-answers';

/** A dialog that has closed keeps its place this long, so that the person sees what became of it. */
export const LINGER_MS = 1500;

export interface Row {
  key: string;
  /** As it was when it last had this dialog. */
  session: WaitingSession;
  closedAt?: number;
}

const keyOf = ({ machineId, id, dialog }: WaitingSession) =>
  dialogKey({ machineId, sessionId: id, dialogId: dialog.id });

function follow(row: Row, sessions: Fleet['sessions'], now: number): Row | undefined {
  const latest = sessions.get(sessionKey(row.session));
  if (!latest) return undefined;
  const isShown = latest.dialog?.id === row.session.dialog.id;
  const session = isShown ? (latest as WaitingSession) : row.session;
  const closedAt = isShown && !session.dialog.answered ? undefined : (row.closedAt ?? now);
  if (closedAt !== undefined && now - closedAt >= LINGER_MS) return undefined;
  return session === row.session && closedAt === row.closedAt ? row : { key: row.key, session, closedAt };
}

/** Rows never change places: a new dialog goes last, whatever its machine's clock says. Unchanged rows are returned as they are. */
export function nextRows(rows: Row[], sessions: Fleet['sessions'], now: number): Row[] {
  const kept = rows.flatMap((row) => follow(row, sessions, now) ?? []);
  const known = new Set(kept.map(({ key }) => key));
  const added = waitingIn(sessions)
    .map((session) => ({ key: keyOf(session), session }))
    .filter(({ key }) => !known.has(key))
    .sort((a, b) => a.session.dialog.openedAt - b.session.dialog.openedAt);
  const next = [...kept, ...added];
  return next.length === rows.length && next.every((row, index) => row === rows[index]) ? rows : next;
}

import type { ClosedDialogRow, Prisma } from '@drover/prisma';
import { AUTO_APPROVER, isAutoApprover } from '@drover/schemas/dialogs';
import { DAY_MS } from '@drover/schemas/duration';
import { newId } from '@drover/schemas/ids';
import type { DialogRecord, HistoryEntry } from '@drover/schemas/inbox';
import { auditRow } from '../audit/audit-log';
import { placeOn } from '../audit/place';
import type { Machine } from '../fleet/machine';
import { TEXT_KEPT_MS } from '../fleet/stored-summaries';
import { storable } from '../storable';

export const MAX_DIALOGS_PER_MACHINE = 10_000;
export const DIALOGS_KEPT_MS = 90 * DAY_MS;

type Answerer = Pick<ClosedDialogRow, 'byKind' | 'byId' | 'byName'>;

/** A machine cannot choose a name: a person's comes from the team's accounts, and anyone outside it has none. */
function answererOf({ by, outcome }: DialogRecord, names: Map<string, string>): Partial<Answerer> {
  if (!by || (outcome !== 'answered' && outcome !== 'terminal')) return {};
  if (isAutoApprover(by)) return { byKind: 'auto', byId: AUTO_APPROVER.id, byName: AUTO_APPROVER.name };
  if (by.kind === 'local') return { byKind: 'local', byId: 'local', byName: 'local' };
  const byName = names.get(by.id);
  return byName === undefined ? {} : { byKind: 'user', byId: by.id, byName };
}

function rowOf(record: DialogRecord, now: number) {
  const { id, session, kind, title, outcome } = record;
  const option = outcome === 'answered' ? record.option : undefined;
  // A clock that is ahead would keep a dialog at the top of the history, and its excerpt for longer.
  const closedAt = Math.min(record.closedAt, now);
  const expires = closedAt + TEXT_KEPT_MS;
  const hasExcerpt = record.excerpt !== '';
  return {
    key: newId(),
    sessionId: session.id,
    dialogId: id,
    sessionTitle: session.title,
    providerName: session.providerName,
    cwd: session.cwd,
    kind,
    title,
    excerpt: hasExcerpt && expires <= now ? null : record.excerpt,
    excerptExpires: hasExcerpt && expires > now ? new Date(expires) : null,
    excerptIsDiff: record.excerptIsDiff ?? false,
    outcome,
    offeredAgain: record.offeredAgain ?? false,
    optionId: option?.id,
    optionLabel: option?.label,
    openedAt: new Date(Math.min(record.openedAt, closedAt)),
    closedAt: new Date(closedAt),
  };
}

/** Keeps the first report of each dialog, and audits it if auto-approve answered. People's answers are audited as calls. */
export async function storeDialogs(
  tx: Prisma.TransactionClient,
  machine: Machine,
  reported: DialogRecord[],
): Promise<void> {
  const { id: machineId, teamId } = machine;
  const now = Date.now();
  const records = storable(reported).filter(({ closedAt }) => closedAt > now - DIALOGS_KEPT_MS);
  const members = await tx.member.findMany({
    where: { organizationId: teamId, userId: { in: records.flatMap(({ by }) => by?.id ?? []) } },
    select: { user: { select: { id: true, name: true } } },
  });
  const names = new Map(members.map(({ user }) => [user.id, user.name]));
  const added = await tx.closedDialog.createManyAndReturn({
    data: records.map((record) => ({ ...rowOf(record, now), ...answererOf(record, names), machineId })),
    skipDuplicates: true,
    select: { sessionId: true, dialogId: true, optionId: true, byKind: true, closedAt: true },
  });

  const actor = { kind: 'machine', id: machineId, name: AUTO_APPROVER.name } as const;
  await tx.auditEvent.createMany({
    data: added
      .filter(({ byKind }) => byKind === 'auto')
      .map(({ sessionId, dialogId, optionId, closedAt }) => {
        const detail = { sessionId, dialogId, optionId: optionId ?? '' };
        return auditRow(
          { teamId, ...placeOn(machine, detail), actor, action: 'sessions.autoApprove', detail },
          closedAt,
        );
      }),
  });

  const excess = await tx.closedDialog.findMany({
    where: { machineId },
    orderBy: { closedAt: 'desc' },
    skip: MAX_DIALOGS_PER_MACHINE,
    select: { key: true },
  });
  if (excess.length > 0)
    await tx.closedDialog.deleteMany({ where: { key: { in: excess.map(({ key }) => key) } } });
}

export function entryOf(row: ClosedDialogRow, machine: HistoryEntry['machine'], now: number): HistoryEntry {
  const { byKind, byId, byName, optionId, optionLabel } = row;
  // Upkeep deletes it within a minute, or after a restart.
  const excerpt = row.excerptExpires && row.excerptExpires.getTime() <= now ? null : row.excerpt;
  return {
    id: row.dialogId,
    machine,
    session: { id: row.sessionId, title: row.sessionTitle, providerName: row.providerName, cwd: row.cwd },
    kind: row.kind as HistoryEntry['kind'],
    title: row.title,
    excerpt: excerpt ?? '',
    ...(excerpt === null && { excerptExpired: true }),
    ...(row.excerptIsDiff && { excerptIsDiff: true }),
    openedAt: row.openedAt.getTime(),
    closedAt: row.closedAt.getTime(),
    outcome: row.outcome as HistoryEntry['outcome'],
    ...(row.offeredAgain && { offeredAgain: true }),
    ...(byId !== null && {
      by: { kind: byKind === 'user' ? 'user' : 'local', id: byId, name: byName ?? '' },
    }),
    ...(optionId !== null && { option: { id: optionId, label: optionLabel ?? '' } }),
  };
}

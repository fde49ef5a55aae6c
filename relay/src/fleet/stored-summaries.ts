import type { Prisma, PrismaClient } from '@drover/prisma';
import { DAY_MS } from '@drover/schemas/duration';
import { SessionSummary } from '@drover/schemas/session';
import { storable } from '../storable';

const FORMAT = 1;

/** How long a last line or a dialog's excerpt stays in the database. */
export const TEXT_KEPT_MS = DAY_MS;

function withText(session: SessionSummary, lastLine: string, excerpt: string): SessionSummary {
  return { ...session, lastLine, ...(session.dialog && { dialog: { ...session.dialog, excerpt } }) };
}

export const withoutText = (session: SessionSummary) => withText(session, '', '');

export function summaryRow(machineId: string, session: SessionSummary): Prisma.SessionSummaryCreateManyInput {
  return storable({
    machineId,
    id: session.id,
    format: FORMAT,
    summary: withoutText(session),
    lastLine: session.lastLine || null,
    dialogExcerpt: session.dialog?.excerpt || null,
  });
}

/** Leaves out a row that it cannot read: the machine sends the session again when it connects. */
export async function loadSummaries(db: PrismaClient, where?: Prisma.SessionSummaryWhereInput) {
  const rows = await db.sessionSummary.findMany({ where: { ...where, format: FORMAT } });
  return rows.flatMap(({ machineId, summary, lastLine, dialogExcerpt }) => {
    const session = SessionSummary.safeParse(summary).data;
    return session ? [{ machineId, session: withText(session, lastLine ?? '', dialogExcerpt ?? '') }] : [];
  });
}

export async function expireText(db: PrismaClient, now: number): Promise<void> {
  await db.sessionSummary.updateMany({
    where: {
      storedAt: { lt: new Date(now - TEXT_KEPT_MS) },
      OR: [{ lastLine: { not: null } }, { dialogExcerpt: { not: null } }],
    },
    data: { lastLine: null, dialogExcerpt: null },
  });
}

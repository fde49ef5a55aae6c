import { Prisma, type PrismaClient } from '@drover/prisma';
import type { UsageRow, UsageRowsInput, UsageRowsPage } from '@drover/schemas/usage-report';
import { figuresOf, type StoredFigures } from './figures';
import { cellsOf, eachMetric, matching, money, periodOf, type Scope, sessionsIn } from './sql';
import { usedSessions } from './used-sessions';

/** A page holds whole sessions, so that one which changes during an export is still counted once. */
export const PAGE = { sessions: 500, slices: 10_000 };

type Cell = StoredFigures & { key: number; day: number; model: string | null };

/** The keys of the page's sessions, and whether there are more. */
async function nextSessions(db: PrismaClient, scope: Scope, { person, provider, cursor }: UsageRowsInput) {
  const candidates = await db.$queryRaw<{ key: number; sliceCount: number }[]>`
    SELECT key::float8 AS key, "sliceCount" FROM (${sessionsIn(scope)}) s
    WHERE s.key > ${cursor ?? 0}::bigint AND ${matching({ person, provider })}
    ORDER BY s.key LIMIT ${PAGE.sessions + 1}::int`;
  let last: number | undefined;
  let slices = 0;
  for (const { key, sliceCount } of candidates.slice(0, PAGE.sessions)) {
    slices += sliceCount;
    if (slices > PAGE.slices && last !== undefined) break;
    last = key;
  }
  return { last, more: last !== candidates.at(-1)?.key };
}

export async function usageRows(
  db: PrismaClient,
  scope: Scope,
  input: UsageRowsInput,
): Promise<UsageRowsPage> {
  const { last, more } = await nextSessions(db, scope, input);
  if (last === undefined) return { rows: [], next: null };
  const { dates } = scope.range;
  const starts = scope.range.starts('day');
  const { person, provider } = input;
  const cells = await db.$queryRaw<Cell[]>`
    WITH sessions AS MATERIALIZED (
      SELECT * FROM (${sessionsIn(scope)}) s
      WHERE key > ${input.cursor ?? 0}::bigint AND key <= ${last}::bigint AND ${matching({ person, provider })})
    SELECT key::float8 AS key, coalesce(period, ${periodOf(Prisma.raw('"createdAt"'), starts)}) AS day,
      model, currency, ${eachMetric((column) => column)}
    FROM (${cellsOf(scope, starts)}) cells WHERE ${matching(input)} ORDER BY 1, 2, 3, 4`;
  const sessions = await usedSessions(
    db,
    scope.machines,
    cells.map(({ key }) => key),
  );
  const rows = cells.flatMap(({ key, day, model, ...figures }): UsageRow[] => {
    const session = sessions.get(key);
    if (!session) return [];
    const cost = figures.cost === null ? null : money(figures.cost);
    return [
      {
        day: dates[day] ?? '',
        ...session,
        ...(model !== null && { model }),
        ...figuresOf({ ...figures, cost }),
      },
    ];
  });
  return { rows, next: more ? last : null };
}

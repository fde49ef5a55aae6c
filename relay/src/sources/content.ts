import type { PrismaClient } from '@drover/prisma';
import { type LoadProblem, SourceContent } from '@drover/schemas/source';

/** The files of a reviewed version, if it is still kept. */
export async function storedContent(db: PrismaClient, id: number) {
  const row = await db.sourceVersion.findUnique({ where: { id }, select: { content: true, problems: true } });
  return (
    row && { content: SourceContent.parse(JSON.parse(row.content)), problems: row.problems as LoadProblem[] }
  );
}

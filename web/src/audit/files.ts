import type { AuditEvent, AuditPage } from '@drover/schemas/audit-log';
import { actorName, sentenceOf } from '@drover/schemas/audit-wording';
import { type Columns, csvFile, everyPage, jsonLinesFile } from '../browser/export-rows';

const COLUMNS: Columns<AuditEvent> = {
  id: ({ id }) => id,
  time: ({ at }) => new Date(at).toISOString(),
  actor_kind: ({ actor }) => actor.kind,
  actor_id: ({ actor }) => actor.id,
  actor: actorName,
  action: ({ action }) => action,
  outcome: ({ outcome }) => outcome,
  machine_id: ({ machine }) => machine?.id,
  machine: ({ machine }) => machine?.name,
  session_id: ({ session }) => session?.id,
  session: ({ session }) => session?.title,
  description: sentenceOf,
  detail: ({ detail }) => JSON.stringify(detail),
};

export function auditFile(
  format: 'csv' | 'jsonl',
  readPage: (cursor?: number) => Promise<AuditPage>,
): Promise<Blob> {
  const pages = everyPage(async (cursor) => {
    const { events, next } = await readPage(cursor);
    return { rows: events, next };
  });
  return format === 'csv' ? csvFile(COLUMNS, pages) : jsonLinesFile(pages);
}

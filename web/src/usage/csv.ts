import type { UsageRow, UsageRowsPage } from '@drover/schemas/usage-report';
import { type Columns, csvFile, everyPage } from '../browser/export-rows';

const COLUMNS: Columns<UsageRow> = {
  day: (row) => row.day,
  session_id: (row) => row.sessionId,
  session: (row) => row.title,
  person: (row) => row.owner.name,
  machine: (row) => row.machine.name,
  provider: (row) => row.provider.name,
  model: (row) => row.model,
  input_tokens: (row) => row.inputTokens,
  output_tokens: (row) => row.outputTokens,
  cached_input_tokens: (row) => row.cachedInputTokens,
  cache_write_tokens: (row) => row.cacheWriteTokens,
  reasoning_tokens: (row) => row.reasoningTokens,
  total_tokens: (row) => row.totalTokens,
  cost: (row) => row.cost?.amount,
  currency: (row) => row.cost?.currency,
  note: (row) => row.note,
};

export function usageCsv(readPage: (cursor?: number) => Promise<UsageRowsPage>): Promise<Blob> {
  return csvFile(COLUMNS, everyPage(readPage));
}

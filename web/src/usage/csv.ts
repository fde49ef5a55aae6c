import { DroverError } from '@drover/schemas/errors';
import type { UsageRow, UsageRowsPage } from '@drover/schemas/usage-report';
import { stringify } from 'csv-stringify/browser/esm/sync';

/** Fewer than a spreadsheet holds. */
export const MAX_ROWS = 1_000_000;

const COLUMNS: Record<string, (row: UsageRow) => string | number | undefined> = {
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

const plainNumber = new Intl.NumberFormat('en', { useGrouping: false, maximumFractionDigits: 12 });

const FORMAT = {
  record_delimiter: 'windows',
  escape_formulas: true,
  // A spreadsheet ends a row at either half of a line ending.
  quoted_match: /[\r\n;\t]/,
  cast: { number: (value: number) => plainNumber.format(value) },
} as const;

/** Every page as one file. Its byte order mark is how Excel knows that it is UTF-8. */
export async function usageCsv(readPage: (cursor?: number) => Promise<UsageRowsPage>): Promise<Blob> {
  const pieces = [stringify([Object.keys(COLUMNS)], { ...FORMAT, bom: true })];
  const cells = Object.values(COLUMNS);
  let count = 0;
  let cursor: number | undefined;
  do {
    const { rows, next } = await readPage(cursor);
    count += rows.length;
    if (count > MAX_ROWS)
      throw new DroverError(
        'LIMIT_EXCEEDED',
        'That is more rows than a spreadsheet holds. Choose a shorter range.',
      );
    pieces.push(
      stringify(
        rows.map((row) => cells.map((cell) => cell(row))),
        FORMAT,
      ),
    );
    cursor = next ?? undefined;
  } while (cursor !== undefined);
  return new Blob(pieces, { type: 'text/csv;charset=utf-8' });
}

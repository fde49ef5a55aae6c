/** Files made from a paged query. Load it on demand. */
import { DroverError } from '@drover/schemas/errors';
import { stringify } from 'csv-stringify/browser/esm/sync';

/** Fewer than a spreadsheet holds. */
const MAX_ROWS = 1_000_000;

export type Columns<Row> = Record<string, (row: Row) => string | number | null | undefined>;

export async function* everyPage<Row>(
  readPage: (cursor?: number) => Promise<{ rows: Row[]; next: number | null }>,
): AsyncGenerator<Row[]> {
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
    yield rows;
    cursor = next ?? undefined;
  } while (cursor !== undefined);
}

const plainNumber = new Intl.NumberFormat('en', { useGrouping: false, maximumFractionDigits: 12 });

const FORMAT = {
  record_delimiter: 'windows',
  escape_formulas: true,
  // A spreadsheet ends a row at either half of a line ending.
  quoted_match: /[\r\n;\t]/,
  cast: { number: (value: number) => plainNumber.format(value) },
} as const;

/** Its byte order mark is how Excel knows that it is UTF-8. */
export async function csvFile<Row>(columns: Columns<Row>, pages: AsyncIterable<Row[]>): Promise<Blob> {
  const pieces = [stringify([Object.keys(columns)], { ...FORMAT, bom: true })];
  const cellsOf = (row: Row) => Object.values(columns).map((cell) => cell(row));
  for await (const rows of pages) pieces.push(stringify(rows.map(cellsOf), FORMAT));
  return new Blob(pieces, { type: 'text/csv;charset=utf-8' });
}

export async function jsonLinesFile(pages: AsyncIterable<unknown[]>): Promise<Blob> {
  const pieces: string[] = [];
  for await (const rows of pages) pieces.push(rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
  return new Blob(pieces, { type: 'application/jsonl' });
}

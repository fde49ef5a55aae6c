import { escaped } from '@drover/schemas/text';

export { jsonOption } from '@drover/schemas/json-option';

export interface ReportOptions {
  json?: boolean;
}

/** Text from a machine or a file must not be able to drive the terminal that it is printed on. */
export const printable = (text: string) => text.replace(/[^\P{Cc}\n\t]/gu, '�');

/** `JSON.stringify` leaves DEL and the C1 controls as they are, and some terminals act on those. */
export const asJson = (value: unknown, indent?: number) =>
  JSON.stringify(value ?? null, null, indent).replace(/[\x7f-\x9f]/g, escaped);

/** Prints `value` as JSON with `--json`, and otherwise as `describe` words it. */
export function report<T>(options: ReportOptions, value: T, describe: (value: T) => string): void {
  console.log(options.json ? asJson(value, 2) : printable(describe(value)));
}

export function table(header: string[], rows: string[][]): string {
  const all = [header, ...rows].map((row) => row.map((cell) => cell.replace(/\s+/g, ' ')));
  const widths = header.map((_, column) => Math.max(...all.map((row) => row[column]?.length ?? 0)));
  const line = (row: string[]) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ');
  return all.map((row) => line(row).trimEnd()).join('\n');
}

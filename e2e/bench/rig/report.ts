import { cpus, loadavg } from 'node:os';

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export const median = (values: number[]) => percentile(values, 0.5);

export const figure = (value: number) => Number(value.toPrecision(3)).toString();

export const printRow = (...cells: (string | number)[]) => console.log(`| ${cells.join(' | ')} |`);

/** Names the machine, and begins a Markdown table. */
export function printHeader(...columns: string[]): void {
  console.log(
    `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load average ${loadavg()[0]}`,
  );
  printRow(...columns);
  console.log(`${'|---'.repeat(columns.length)}|`);
}

/** The cell for a target. A miss fails the run, and so does a figure that could not be taken. */
export function verdict(value: number, limit: number, unit = '×'): string {
  const isMet = value <= limit;
  if (!isMet) process.exitCode = 1;
  return `≤ ${limit}${unit}${isMet ? '' : ' MISSED'}`;
}

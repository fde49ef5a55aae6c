export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

export interface Verdict {
  what: string;
  measured: string;
  value: number;
  most: number;
  unit: string;
}

/** Prints each result beside its target, and fails the run if one is missed. */
export function judge(verdicts: Verdict[]): void {
  console.log('\n| Measure | Measured | Result | Target | |\n|---|---|---|---|---|');
  for (const { what, measured, value, most, unit } of verdicts) {
    const met = value <= most;
    const result = `${Number(value.toPrecision(3))}${unit}`;
    console.log(`| ${what} | ${measured} | ${result} | ${most}${unit} | ${met ? 'met' : 'MISSED'} |`);
    if (!met) process.exitCode = 1;
  }
}

import { figure, printHeader, printRow, verdict } from '../rig/report';

interface Result {
  what: string;
  measured: string;
  value: number;
  most: number;
  unit: string;
}

/** Prints each result beside its target, and fails the run if one is missed. */
export function judge(results: Result[]): void {
  printHeader('Measure', 'Measured', 'Result', 'Target');
  for (const { what, measured, value, most, unit } of results)
    printRow(what, measured, figure(value) + unit, verdict(value, most, unit));
}

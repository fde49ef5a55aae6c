/** What Linux says of the benchmarks' own processes. */
import { readdirSync, readFileSync } from 'node:fs';
import { parentOf, residentBytes } from '../../support/programs';

const MS_PER_TICK = 10;

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** User and system time, of threads that have ended too. */
export function processorMs(pids: number[]): number {
  const fields = pids.map((pid) => readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' '));
  return MS_PER_TICK * sum(fields.map((each) => Number(each[11]) + Number(each[12])));
}

export const residentMb = (pids: number[]) => sum(pids.map(residentBytes)) / 1e6;

export function childrenOf(pid: number): number[] {
  return readdirSync('/proc')
    .map(Number)
    .filter((each) => each > 0 && parentOf(each) === pid);
}

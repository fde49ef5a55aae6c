import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { promisify } from 'node:util';

export interface ProcessEntry {
  pid: number;
  parent: number;
  /** The session leader on Linux. Other systems' `ps` gives only the process group. */
  leader: number;
  /** With the pid, it identifies a process even after the number is reused. */
  started: string;
}

const HAS_PROC = process.platform === 'linux';

/** Each takes some microseconds, and ten times as many through the thread pool. */
const STATS_AT_ONCE = 50;

/** The fields of /proc/PID/stat from the third on. The second, a name, may hold spaces and brackets. */
function statFields(pid: number | string): string[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    return stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  } catch {
    // A process can end at any moment.
    return [];
  }
}

async function listFromProc(): Promise<ProcessEntry[]> {
  const entries: ProcessEntry[] = [];
  for (const [index, name] of (await readdir('/proc')).entries()) {
    if (index % STATS_AT_ONCE === 0) await setImmediate();
    if (!/^\d+$/.test(name)) continue;
    const fields = statFields(name);
    const [state, parent, , leader] = fields;
    if (!state || state === 'Z') continue;
    entries.push({
      pid: Number(name),
      parent: Number(parent),
      leader: Number(leader),
      started: fields[19] ?? '',
    });
  }
  return entries;
}

async function listFromPs(): Promise<ProcessEntry[]> {
  const { stdout } = await promisify(execFile)('ps', ['-axo', 'state=,pid=,ppid=,pgid=,lstart='], {
    timeout: 5000,
    maxBuffer: 16 * 1024 * 1024,
  });
  return stdout.split('\n').flatMap((line) => {
    const [state, pid, parent, leader, ...started] = line.trim().split(/\s+/);
    if (!state || state.startsWith('Z')) return [];
    return { pid: Number(pid), parent: Number(parent), leader: Number(leader), started: started.join(' ') };
  });
}

/** Every running process. */
export const listProcesses = HAS_PROC ? listFromProc : listFromPs;

/** Only Linux can tell. */
export async function startedWithVariable(pid: number, assignment: string): Promise<boolean> {
  // It may have ended, or belong to someone else.
  const environment = HAS_PROC ? await readFile(`/proc/${pid}/environ`, 'latin1').catch(() => '') : '';
  return environment.split('\0').includes(assignment);
}

/** Whether the program has handed its terminal to a job, as a shell does. Only Linux can tell. */
export function hasForegroundJob(pid: number): boolean | undefined {
  if (!HAS_PROC) return undefined;
  const [, , group, , , foreground] = statFields(pid);
  return Number(foreground) > 0 && foreground !== group;
}

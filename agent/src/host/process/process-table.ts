import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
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

/** The fields of /proc/PID/stat from the third on. The second, a name, may hold spaces and brackets. */
const statFields = (stat: string) => stat.slice(stat.lastIndexOf(')') + 2).split(' ');

/** A process can end, or belong to someone else, at any moment. */
const readProc = (pid: number | string, file: string) =>
  readFile(`/proc/${pid}/${file}`, 'latin1').catch(() => '');

async function listFromProc(): Promise<ProcessEntry[]> {
  const entries: ProcessEntry[] = [];
  for (const name of await readdir('/proc')) {
    if (!/^\d+$/.test(name)) continue;
    const fields = statFields(await readProc(name, 'stat'));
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
  return HAS_PROC && (await readProc(pid, 'environ')).split('\0').includes(assignment);
}

/** Whether the program has handed its terminal to a job, as a shell does. Only Linux can tell. */
export function hasForegroundJob(pid: number): boolean | undefined {
  if (!HAS_PROC) return undefined;
  try {
    const [, , group, , , foreground] = statFields(readFileSync(`/proc/${pid}/stat`, 'latin1'));
    return Number(foreground) > 0 && foreground !== group;
  } catch {
    return false;
  }
}

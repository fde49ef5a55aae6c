import { execFile } from 'node:child_process';
import { lstat, readdir, readlink } from 'node:fs/promises';
import { promisify } from 'node:util';
import { listProcesses, type ProcessEntry } from '../../host/process/process-table';

const MAX_PROCESSES = 16;
const MAX_DESCRIPTORS = 4096;
const TABLE_KEPT_MS = 1000;
const OWNER_WRITES = 0o200;

export interface OpenFile {
  path: string;
  isWritten: boolean;
}

let table: { at: number; entries: Promise<ProcessEntry[]> } | undefined;

/**
 * The program and what it started, nearest first, without those that left its terminal's session:
 * a server that one session started may hold the files of others.
 */
export async function processesOf(rootPid: number): Promise<number[]> {
  if (!table || performance.now() - table.at > TABLE_KEPT_MS)
    table = { at: performance.now(), entries: listProcesses() };
  const inSession = (await table.entries).filter(({ leader }) => leader === rootPid);
  const pids = new Set([rootPid]);
  for (const member of pids) for (const { pid, parent } of inSession) if (parent === member) pids.add(pid);
  return [...pids].slice(0, MAX_PROCESSES);
}

async function openFilesFromProc(pid: number): Promise<OpenFile[]> {
  const descriptors = await readdir(`/proc/${pid}/fd`).catch(() => []);
  const files = descriptors.slice(0, MAX_DESCRIPTORS).map(async (descriptor) => {
    const link = `/proc/${pid}/fd/${descriptor}`;
    const path = await readlink(link);
    // The link's own permissions show how the file was opened.
    return { path, isWritten: path.startsWith('/') && ((await lstat(link)).mode & OWNER_WRITES) !== 0 };
  });
  return (await Promise.allSettled(files)).flatMap((file) => (file.status === 'fulfilled' ? file.value : []));
}

async function openFilesFromLsof(pid: number): Promise<OpenFile[]> {
  const listing = promisify(execFile)('/usr/sbin/lsof', ['-nP', '-Fan', '-p', String(pid)], {
    timeout: 5000,
  });
  const { stdout } = await listing.catch(() => ({ stdout: '' }));
  return [...stdout.matchAll(/^a(.)\nn(.*)$/gm)].map(([, access, path = '']) => ({
    path,
    isWritten: access === 'w' || access === 'u',
  }));
}

/** None for a process that has ended, or is someone else's. */
export const openFilesOf = process.platform === 'linux' ? openFilesFromProc : openFilesFromLsof;

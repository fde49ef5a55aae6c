import { readdir, rm, stat, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY_MS } from '@drover/schemas/duration';
import { DroverError } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import type { RecordingSettings } from '../config/schema';
import { storedSessionIds } from '../sessions/store';

export const MIB = 2 ** 20;
const MAX_FILES = 2000;
/** What recordings leave free, since a session cannot take a message on a full disk. The lower one counts. */
const DISK_RESERVE = { bytes: 256 * MIB, share: 0.1 };

/** `sessions/<id>/recordings/<name>.cast`. An empty `<name>.live` stands beside one that a host is writing. */
export interface StoredRecording {
  sessionId: string;
  name: string;
  path: string;
  bytes: number;
  modifiedAt: number;
  isLive: boolean;
}

export const recordingsDir = (sessionsDir: string, sessionId: string) =>
  join(sessionsDir, sessionId, 'recordings');

export const liveMarkOf = (path: string) => path.replace(/\.cast$/, '.live');

/** Sorts by time, which is UTC. */
export function newRecordingName(prefix = ''): string {
  const time = new Date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  return `${prefix}${time}-${newId().slice(0, 4)}`;
}

/** Oldest first. */
export async function storedRecordings(
  sessionsDir: string,
  sessionIds?: string[],
): Promise<StoredRecording[]> {
  const found: StoredRecording[] = [];
  for (const sessionId of sessionIds ?? (await storedSessionIds(sessionsDir))) {
    const dir = recordingsDir(sessionsDir, sessionId);
    const files = await readdir(dir).catch((): string[] => []);
    for (const file of files.filter((each) => each.endsWith('.cast'))) {
      const path = join(dir, file);
      const stats = await stat(path).catch(() => undefined);
      if (!stats?.isFile()) continue;
      const name = file.slice(0, -'.cast'.length);
      const isLive = files.includes(liveMarkOf(file));
      found.push({ sessionId, name, path, bytes: stats.size, modifiedAt: stats.mtimeMs, isLive });
    }
  }
  return found.sort((a, b) => a.modifiedAt - b.modifiedAt);
}

/** For a session whose host is no longer writing, however it stopped. */
export async function clearLiveMarks(sessionsDir: string, sessionIds: string[]): Promise<void> {
  for (const { path, isLive } of await storedRecordings(sessionsDir, sessionIds))
    if (isLive) await rm(liveMarkOf(path), { force: true });
}

export async function requireDiskRoom(path: string, bytes: number): Promise<void> {
  const { bavail, blocks, bsize } = await statfs(path);
  const reserve = Math.min(DISK_RESERVE.bytes, blocks * bsize * DISK_RESERVE.share);
  // Some network file systems report no size at all.
  if (blocks > 0 && bavail * bsize - bytes < reserve)
    throw new DroverError('DISK_FULL', "The machine's disk is nearly full.");
}

export const fileLimitOf = ({ maxFileMiB, maxTotalMiB }: RecordingSettings) =>
  Math.min(maxFileMiB, maxTotalMiB) * MIB;

/**
 * Deletes what is too old, and then as much as the total needs. A file that is being written counts at its
 * full size, so the total holds without another look. Resolves to false, sparing the rest, if those alone exceed it.
 */
export async function prune(
  sessionsDir: string,
  settings: RecordingSettings,
  extraBytes = 0,
): Promise<boolean> {
  const all = await storedRecordings(sessionsDir);
  const live = all.filter(({ isLive }) => isLive);
  const finished = all.filter(({ isLive }) => !isLive);
  const expired = finished.filter(({ modifiedAt }) => modifiedAt < Date.now() - settings.maxAgeDays * DAY_MS);
  for (const { path } of expired) await rm(path, { force: true });

  const reserved = live.reduce((sum, { bytes }) => sum + Math.max(bytes, fileLimitOf(settings)), extraBytes);
  const room = settings.maxTotalMiB * MIB - reserved;
  if (room < 0) return false;

  const kept = finished.slice(expired.length);
  let used = kept.reduce((sum, { bytes }) => sum + bytes, 0);
  let count = kept.length + live.length;
  // A session's earlier files go before anyone's latest, so that one flood cannot push out the rest.
  const latest = new Map([...kept, ...live].filter(isOfSession).map((file) => [file.sessionId, file]));
  const isSuperseded = (file: StoredRecording) => isOfSession(file) && latest.get(file.sessionId) !== file;
  for (const file of [...kept.filter(isSuperseded), ...kept.filter((each) => !isSuperseded(each))]) {
    if (used <= room && count <= MAX_FILES) break;
    await rm(file.path, { force: true });
    used -= file.bytes;
    count--;
  }
  return true;
}

export const MOMENT_PREFIX = 'moment-';
const isOfSession = ({ name }: StoredRecording) => !name.startsWith(MOMENT_PREFIX);

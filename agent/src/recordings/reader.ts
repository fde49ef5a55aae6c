import { open } from 'node:fs/promises';
import { DroverError } from '@drover/schemas/errors';
import {
  CAST_CODES,
  RECORDING_ENDS,
  type RecordingInfo,
  type RecordingPiece,
  type StatusChange,
} from '@drover/schemas/recording';
import { STATUSES } from '@drover/schemas/status';
import { parseHeader } from '../spec/asciicast';
import type { StoredRecording } from './files';

const PIECE_BYTES = 512 * 1024;
const HEADER_BYTES = 4096;
const MAX_CHANGES = 10_000;
const EVENT = /^\[([\d.]+),"(\w)","(?:([a-z-]+)"\]$)?/gm;

export const notFound = () =>
  new DroverError('RECORDING_NOT_FOUND', 'There is no such recording. It may have been deleted, or expired.');

async function readBytes(path: string, position: number, length: number): Promise<Buffer> {
  const file = await open(path).catch((error) => {
    throw error.code === 'ENOENT' ? notFound() : error;
  });
  try {
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, position);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

/** Leaves out a last line that is unfinished, as after a crash. */
const wholeLines = (bytes: Buffer) => bytes.subarray(0, bytes.lastIndexOf('\n') + 1);

export async function readPiece({ path }: StoredRecording, offset: number): Promise<RecordingPiece> {
  const bytes = wholeLines(await readBytes(path, offset, PIECE_BYTES));
  return { text: bytes.toString(), next: offset + bytes.length };
}

async function lastEventOf({ path, bytes }: StoredRecording): Promise<RegExpExecArray | undefined> {
  for (const length of [HEADER_BYTES, PIECE_BYTES]) {
    const tail = wholeLines(await readBytes(path, Math.max(0, bytes - length), length));
    const last = [...tail.toString().matchAll(EVENT)].at(-1);
    if (last) return last;
  }
  return undefined;
}

/** Rejects if the file has no header, as when its host died while creating it. */
export async function infoOf(stored: StoredRecording): Promise<RecordingInfo> {
  const { sessionId, name, path, bytes, modifiedAt, isLive } = stored;
  const [firstLine = ''] = (await readBytes(path, 0, HEADER_BYTES)).toString().split('\n', 1);
  const { size, title = '', timestamp, facts } = parseHeader(firstLine);
  const [, time = 0, code, data] = (await lastEventOf(stored)) ?? [];
  const end = RECORDING_ENDS.find((each) => code === CAST_CODES.end && each === data);
  return {
    name,
    sessionId,
    kind: facts?.moment ? 'moment' : 'session',
    title,
    provider: facts?.provider ?? '',
    startedAt: timestamp === undefined ? Math.round(modifiedAt) : timestamp * 1000,
    duration: Number(time),
    bytes,
    size,
    hasKeystrokes: facts?.keystrokes ?? false,
    end: end ?? (isLive ? null : facts?.moment ? 'stopped' : 'interrupted'),
  };
}

export async function overviewOf(stored: StoredRecording): Promise<RecordingPiece['overview']> {
  const statuses: StatusChange[] = [];
  const markers: StatusChange[] = [];
  for (let offset = 0; offset < stored.bytes; ) {
    const { text, next } = await readPiece(stored, offset);
    if (next === offset) break;
    offset = next;
    for (const [, time, code, data] of text.matchAll(EVENT)) {
      const list = code === CAST_CODES.status ? statuses : code === 'm' ? markers : undefined;
      const status = list && STATUSES.find((each) => each === data);
      if (status && list.length < MAX_CHANGES) list.push({ t: Number(time), status });
    }
  }
  return { info: await infoOf(stored), statuses, markers };
}

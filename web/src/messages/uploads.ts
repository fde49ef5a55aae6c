import { DroverError, type Reason, reasonOf } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import { LIMITS } from '@drover/schemas/limits';
import type { UploadState } from '@drover/schemas/uploads';
import { create } from 'zustand';
import type { SessionAddress } from '../fleet/fleet';
import { machineClient } from '../relay/clients';
import { pause, untilConfirmed } from '../relay/retry';
import { asBase64 } from './image-file';

/** As base64 this is 800 KiB of the 1 MiB a second that the relay allows a socket, which keys and calls share. */
const BYTES_PER_MS = (600 * 1024) / 1000;
const BURST_MS = 2000;
const BUSY_RETRIES = 8;
export const MAX_FILES = 20;

/** A file on the session's machine. */
export interface UploadedFile {
  id: string;
  name: string;
  size: number;
  path: string;
}

export interface Upload extends Omit<UploadedFile, 'path'> {
  session: SessionAddress;
  received: number;
  /** Set once it is whole. */
  path?: string;
  waitingFor?: Reason;
  failure?: Reason;
}

/** Uploads go on while the person is on another page. Their session's message box takes the finished ones. */
export const useUploads = create<{ uploads: Upload[] }>(() => ({ uploads: [] }));

const running = new Map<string, AbortController>();
const lastOnMachine = new Map<string, Promise<void>>();
let paidUntil = 0;

function change(id: string, changes: Partial<Upload>): void {
  useUploads.setState(({ uploads }) => ({
    uploads: uploads.map((upload) => (upload.id === id ? { ...upload, ...changes } : upload)),
  }));
}

function pace(bytes: number): Promise<void> {
  const now = performance.now();
  paidUntil = Math.max(paidUntil, now - BURST_MS) + bytes / BYTES_PER_MS;
  return new Promise((resolve) => setTimeout(resolve, paidUntil - now));
}

async function transfer({ id, session }: Upload, file: File, signal: AbortSignal): Promise<string> {
  const { uploads } = machineClient(session.machineId);
  const ref = { sessionId: session.id, uploadId: id };
  const confirmed = (call: () => Promise<UploadState>) =>
    untilConfirmed(call, { signal, onWaiting: (waitingFor) => change(id, { waitingFor }) });

  let state = await confirmed(() => uploads.start.mutate({ ...ref, name: file.name, size: file.size }));
  for (let refusals = 0; state.received < file.size; ) {
    const offset = state.received;
    change(id, { received: offset, waitingFor: undefined });
    const chunk = file.slice(offset, offset + LIMITS.uploadChunkBytes);
    const base64 = await asBase64(chunk).catch(() => {
      throw new DroverError('INVALID_INPUT', 'It cannot be read. Is it a folder, or has it changed?');
    });
    await pace(chunk.size);
    try {
      state = await confirmed(() => uploads.append.mutate({ ...ref, offset, base64 }));
      refusals = 0;
    } catch (error) {
      // The socket's budget, or the machine's link, is taken up by something else for now.
      if (reasonOf(error).code !== 'LIMIT_EXCEEDED' || refusals >= BUSY_RETRIES) throw error;
      await pause(refusals++, signal);
    }
  }
  return state.path;
}

/** A machine's files go one at a time, in order. */
export function startUpload({ machineId, id: sessionId }: SessionAddress, file: File): void {
  if (file.size > LIMITS.uploadBytes)
    throw new DroverError(
      'LIMIT_EXCEEDED',
      `${file.name} is larger than ${LIMITS.uploadBytes / 2 ** 20} MiB.`,
    );
  const session = { machineId, id: sessionId };
  const upload = { id: newId(), session, name: file.name, size: file.size, received: 0 };
  const cancelling = new AbortController();
  running.set(upload.id, cancelling);
  useUploads.setState(({ uploads }) => ({ uploads: [...uploads, upload] }));
  const settled = (lastOnMachine.get(machineId) ?? Promise.resolve())
    .then(() => transfer(upload, file, cancelling.signal))
    .then(
      (path) => change(upload.id, { path }),
      (error) => change(upload.id, { failure: reasonOf(error) }),
    )
    .finally(() => running.delete(upload.id));
  lastOnMachine.set(machineId, settled);
}

export function forgetUpload(id: string): void {
  useUploads.setState(({ uploads }) => ({ uploads: uploads.filter((upload) => upload.id !== id) }));
}

/** Cancels it, and gives the session its room back. */
export function removeUpload({ machineId, id: sessionId }: SessionAddress, uploadId: string): void {
  running.get(uploadId)?.abort();
  forgetUpload(uploadId);
  // Out of reach, a part is swept up later, and a whole file goes with its session.
  machineClient(machineId)
    .uploads.remove.mutate({ sessionId, uploadId })
    .catch(() => {});
}

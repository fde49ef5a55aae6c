import { z } from 'zod';
import { Id } from './fields';
import { SessionRef } from './session';
import type { Status } from './status';

/** The event codes that Drover adds to asciicast's. Other players skip them. */
export const CAST_CODES = {
  /** The status that the spec read. Unlike a marker, it does not claim to be true. */
  status: 's',
  /** "1" while a job is in the foreground, and "0" after. */
  job: 'j',
  /** The last line of a session's recording, which holds its `RecordingEnd`. */
  end: 'e',
} as const;

export const RECORDING_ENDS = ['exited', 'stopped', 'continued', 'no-room', 'interrupted'] as const;
export type RecordingEnd = (typeof RECORDING_ENDS)[number];

export interface RecordingInfo {
  /** Unique among its session's recordings. */
  name: string;
  sessionId: string;
  /** A `moment` was saved from the inspector, and has the true status marked. */
  kind: 'session' | 'moment';
  title: string;
  provider: string;
  startedAt: number;
  /** In seconds. */
  duration: number;
  bytes: number;
  size: { cols: number; rows: number };
  hasKeystrokes: boolean;
  /** Null while it is being written. */
  end: RecordingEnd | null;
}

/** A status, and the second from which it held. */
export interface StatusChange {
  t: number;
  status: Status;
}

export interface RecordingPiece {
  /** Whole lines of the file. Empty at its end. */
  text: string;
  /** The offset of the next piece. */
  next: number;
  /** Sent with the first piece: what the spec read throughout, and what a person marked. */
  overview?: { info: RecordingInfo; statuses: StatusChange[]; markers: StatusChange[] };
}

export const RecordingRef = SessionRef.extend({ name: Id });
export type RecordingRef = z.infer<typeof RecordingRef>;
export const ReadRecordingInput = RecordingRef.extend({ offset: z.number().int().min(0).default(0) });
export const SetRecordingInput = SessionRef.extend({ recording: z.boolean() });

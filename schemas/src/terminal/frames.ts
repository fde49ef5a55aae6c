/**
 * Terminal frames: binary socket messages with a five-byte header, a kind and a channel number.
 * Each hop renumbers the channel and passes the rest on unread. Numbers are big-endian.
 */
import { DroverError } from '../errors';
import type { TerminalSize } from '../fields';
import { LIMITS } from '../limits';

const HEADER_BYTES = 5;

export const Kind = {
  /** Viewer to host. JSON: an `OpenRequest`. */
  open: 1,
  /** Either way. JSON: a `Reason`, or nothing. */
  close: 2,
  /** Host to viewer. f64 offset, u16 cols, u16 rows, u8 more history, then what repaints a reset terminal. */
  screen: 3,
  /** Host to viewer. f64 offset of the first byte, then the program's output. */
  output: 4,
  /** Host to viewer. u16 cols, u16 rows: the size from here on. It also confirms a resumed stream. */
  resized: 5,
  /** Viewer to host. u32 bytes of screens and output drawn since the last one. */
  ack: 6,
  /** Viewer to host. Typed bytes. */
  input: 7,
  /** Viewer to host. u16 cols, u16 rows that fit its window, u8 whether to take over the size as typing does. */
  size: 8,
  /** Viewer to host. Asks for a screen that includes the scrollback. */
  history: 9,
} as const;
export type Kind = (typeof Kind)[keyof typeof Kind];

export type Side = 'viewer' | 'host';

const JSON_BYTES = 16 * 1024;
const SHAPES: Record<number, { from?: Side; min: number; max: number }> = {
  [Kind.open]: { from: 'viewer', min: 2, max: JSON_BYTES },
  [Kind.close]: { min: 0, max: JSON_BYTES },
  [Kind.screen]: { from: 'host', min: 13, max: 13 + LIMITS.screenFrameBytes },
  [Kind.output]: { from: 'host', min: 9, max: 8 + LIMITS.outputFrameBytes },
  [Kind.resized]: { from: 'host', min: 4, max: 4 },
  [Kind.ack]: { from: 'viewer', min: 4, max: 4 },
  [Kind.input]: { from: 'viewer', min: 1, max: LIMITS.inputFrameBytes },
  [Kind.size]: { from: 'viewer', min: 5, max: 5 },
  [Kind.history]: { from: 'viewer', min: 0, max: 0 },
};

export interface Screen extends TerminalSize {
  /** Output continues from this byte. */
  offset: number;
  /** The host has scrollback that `data` leaves out. */
  hasMoreHistory: boolean;
  data: Uint8Array;
}

export type StreamFrame =
  | ({ kind: typeof Kind.screen } & Screen)
  | { kind: typeof Kind.output; offset: number; data: Uint8Array }
  | ({ kind: typeof Kind.resized } & TerminalSize)
  | { kind: typeof Kind.ack; bytes: number }
  | { kind: typeof Kind.input; data: Uint8Array }
  | ({ kind: typeof Kind.size; claim: boolean } & TerminalSize)
  | { kind: typeof Kind.history };

const viewOf = (frame: Uint8Array, from = 0) =>
  new DataView(frame.buffer, frame.byteOffset + from, frame.byteLength - from);

/** Checks the kind, direction and length. A frame that passes can be decoded by the far end. */
export function readHeader(frame: Uint8Array, sender: Side): { kind: Kind; channel: number } {
  const kind = frame[0] ?? 0;
  const shape = SHAPES[kind];
  const length = frame.length - HEADER_BYTES;
  if (!shape || (shape.from ?? sender) !== sender || length < shape.min || length > shape.max) {
    throw new DroverError('FRAME_INVALID', `A frame of kind ${kind} and ${frame.length} bytes is not valid.`);
  }
  return { kind: kind as Kind, channel: channelOf(frame) };
}

// Every hop reads and writes the channel of every frame, so these two make no view.
function channelOf(frame: Uint8Array): number {
  let channel = 0;
  for (let at = 1; at < HEADER_BYTES; at++) channel = channel * 256 + (frame[at] as number);
  return channel;
}

export function setChannel(frame: Uint8Array, channel: number): void {
  for (let at = 1; at < HEADER_BYTES; at++) frame[at] = channel >>> (8 * (HEADER_BYTES - 1 - at));
}

export function clampSize({ cols, rows }: TerminalSize): TerminalSize {
  return {
    cols: Math.min(LIMITS.maxCols, Math.max(LIMITS.minCols, cols)),
    rows: Math.min(LIMITS.maxRows, Math.max(LIMITS.minRows, rows)),
  };
}

function allocate(kind: Kind, fieldBytes: number, data: Uint8Array = new Uint8Array()) {
  const frame = new Uint8Array(HEADER_BYTES + fieldBytes + data.length);
  frame[0] = kind;
  frame.set(data, HEADER_BYTES + fieldBytes);
  return { frame, fields: viewOf(frame, HEADER_BYTES) };
}

function writeSize(fields: DataView, at: number, size: TerminalSize): void {
  fields.setUint16(at, size.cols);
  fields.setUint16(at + 2, size.rows);
}

const readSize = (fields: DataView, at: number) =>
  clampSize({ cols: fields.getUint16(at), rows: fields.getUint16(at + 2) });

export function encodeFrame(value: StreamFrame): Uint8Array {
  switch (value.kind) {
    case Kind.screen: {
      const { frame, fields } = allocate(value.kind, 13, value.data);
      fields.setFloat64(0, value.offset);
      writeSize(fields, 8, value);
      fields.setUint8(12, Number(value.hasMoreHistory));
      return frame;
    }
    case Kind.output: {
      const { frame, fields } = allocate(value.kind, 8, value.data);
      fields.setFloat64(0, value.offset);
      return frame;
    }
    case Kind.resized: {
      const { frame, fields } = allocate(value.kind, 4);
      writeSize(fields, 0, value);
      return frame;
    }
    case Kind.ack: {
      const { frame, fields } = allocate(value.kind, 4);
      fields.setUint32(0, value.bytes);
      return frame;
    }
    case Kind.size: {
      const { frame, fields } = allocate(value.kind, 5);
      writeSize(fields, 0, value);
      fields.setUint8(4, Number(value.claim));
      return frame;
    }
    case Kind.input:
      return allocate(value.kind, 0, value.data).frame;
    case Kind.history:
      return allocate(value.kind, 0).frame;
  }
}

/** Takes a frame that has passed `readHeader`. */
export function decodeFrame(frame: Uint8Array): StreamFrame {
  const kind = frame[0] as StreamFrame['kind'];
  const fields = viewOf(frame, HEADER_BYTES);
  const rest = (from: number) => frame.subarray(HEADER_BYTES + from);
  switch (kind) {
    case Kind.screen: {
      const hasMoreHistory = fields.getUint8(12) === 1;
      return { kind, offset: fields.getFloat64(0), ...readSize(fields, 8), hasMoreHistory, data: rest(13) };
    }
    case Kind.output:
      return { kind, offset: fields.getFloat64(0), data: rest(8) };
    case Kind.resized:
      return { kind, ...readSize(fields, 0) };
    case Kind.ack:
      return { kind, bytes: fields.getUint32(0) };
    case Kind.size:
      return { kind, ...readSize(fields, 0), claim: fields.getUint8(4) === 1 };
    case Kind.input:
      return { kind, data: rest(0) };
    case Kind.history:
      return { kind };
  }
}

export function encodeJsonFrame(kind: typeof Kind.open | typeof Kind.close, value: unknown): Uint8Array {
  return allocate(kind, 0, new TextEncoder().encode(JSON.stringify(value) ?? '')).frame;
}

export function decodeJsonFrame(frame: Uint8Array): unknown {
  if (frame.length === HEADER_BYTES) return undefined;
  try {
    return JSON.parse(new TextDecoder().decode(frame.subarray(HEADER_BYTES)));
  } catch (cause) {
    throw new DroverError('FRAME_INVALID', `A frame of kind ${frame[0]} does not hold JSON.`, { cause });
  }
}

import { backoffMs } from '../backoff';
import type { Reason, ReasonCode } from '../errors';
import type { TerminalSize } from '../fields';
import { LIMITS } from '../limits';
import { type Channel, type ChannelMux, INTERRUPTED } from './channels';
import { clampSize, decodeFrame, encodeFrame, Kind, type Screen, type StreamFrame } from './frames';
import type { OpenRequest } from './open-request';

/** Well under the host's window, and large enough that a keystroke's echo costs no acknowledgement. */
const ACK_EVERY_BYTES = 16 * 1024;
const RETRY = { firstMs: 100, maxMs: 3000 };

const FINAL: ReadonlySet<ReasonCode> = new Set([
  'SESSION_ENDED',
  'SESSION_NOT_FOUND',
  'FILE_DAMAGED',
  'MACHINE_NOT_FOUND',
  'FORBIDDEN',
  'INVALID_INPUT',
  'NOT_SUPPORTED',
]);

export type ViewerState = { phase: 'live' } | { phase: 'connecting' | 'closed'; reason?: Reason };

/** A terminal to draw on. Calls take effect in order, and `drawn` lets the host send more. */
export interface Display {
  /** Resets the terminal, scrollback included, sizes it and writes the screen. */
  paint(screen: Screen, drawn: () => void): void;
  write(data: Uint8Array, drawn: () => void): void;
  resize(size: TerminalSize): void;
  setState(state: ViewerState): void;
}

export interface ViewerOptions {
  target: Pick<OpenRequest, 'sessionId' | 'machineId' | 'readOnly' | 'size'>;
  /** The channels of the current socket, or nothing while there is none. */
  channels(): ChannelMux | undefined;
  display: Display;
}

/** Keeps a display equal to a session's screen, across any number of reconnects. */
export class TerminalViewer {
  #channel: Channel | undefined;
  #live = false;
  #finished = false;
  #position: OpenRequest['resume'];
  #size: TerminalSize | undefined;
  #attempt = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly options: ViewerOptions) {
    this.#size = options.target.size && clampSize(options.target.size);
    this.connect();
  }

  /** Tries now rather than after the backoff, as when a socket has just opened. */
  connect(): void {
    if (this.#finished || this.#channel?.isOpen) return;
    clearTimeout(this.#retry);
    const size = this.#size;
    const channel = this.options.channels()?.open({ ...this.options.target, size, resume: this.#position });
    if (!channel) {
      this.#lost();
      return;
    }
    this.#channel = channel;
    let unacknowledged = 0;
    const drawn = (bytes: number) => {
      unacknowledged += bytes;
      if (unacknowledged < ACK_EVERY_BYTES) return;
      channel.send(encodeFrame({ kind: Kind.ack, bytes: unacknowledged }));
      unacknowledged = 0;
    };
    channel.onFrame = (frame) => {
      if (!this.#live) this.#becomeLive(size);
      this.#draw(decodeFrame(frame), drawn);
    };
    channel.onClose((reason) => this.#lost(reason));
  }

  /** Returns false while disconnected. Keys are dropped then, since later they could land on another screen. */
  type(data: Uint8Array): boolean {
    for (let at = 0; at < data.length; at += LIMITS.inputFrameBytes) {
      this.#send({ kind: Kind.input, data: data.subarray(at, at + LIMITS.inputFrameBytes) });
    }
    return this.#live;
  }

  /** Reports what fits the window. It applies when this viewer typed last, or at once with `claim`. */
  setSize(size: TerminalSize, { claim = false } = {}): void {
    this.#size = clampSize(size);
    this.#send({ kind: Kind.size, ...this.#size, claim });
  }

  requestHistory(): void {
    this.#send({ kind: Kind.history });
  }

  dispose(): void {
    this.#finished = true;
    clearTimeout(this.#retry);
    this.#channel?.close();
  }

  #becomeLive(sizeAtOpen: TerminalSize | undefined): void {
    this.#live = true;
    this.#attempt = 0;
    if (this.#size && this.#size !== sizeAtOpen) this.setSize(this.#size);
    this.options.display.setState({ phase: 'live' });
  }

  #draw(frame: StreamFrame, drawn: (bytes: number) => void): void {
    const { display } = this.options;
    if (frame.kind === Kind.screen && Number.isSafeInteger(frame.offset) && frame.offset >= 0) {
      this.#position = { offset: frame.offset, cols: frame.cols, rows: frame.rows };
      display.paint(frame, () => drawn(frame.data.length));
    } else if (frame.kind === Kind.resized && this.#position) {
      const size = { cols: frame.cols, rows: frame.rows };
      this.#position = { ...this.#position, ...size };
      display.resize(size);
    } else if (frame.kind === Kind.output && this.#position?.offset === frame.offset) {
      this.#position.offset += frame.data.length;
      display.write(frame.data, () => drawn(frame.data.length));
    } else {
      // A gap or a repeat would corrupt the screen for good, so start again from a fresh one.
      this.#position = undefined;
      this.#channel?.close(INTERRUPTED);
    }
  }

  #send(frame: StreamFrame): void {
    if (this.#live) this.#channel?.send(encodeFrame(frame));
  }

  #lost(reason?: Reason): void {
    this.#live = false;
    if (this.#finished) return;
    this.#finished = reason !== undefined && FINAL.has(reason.code);
    this.options.display.setState({ phase: this.#finished ? 'closed' : 'connecting', reason });
    if (!this.#finished) this.#retry = setTimeout(() => this.connect(), backoffMs(this.#attempt++, RETRY));
  }
}

import { type Reason, reasonOf } from '../errors';
import { LIMITS } from '../limits';
import { clip } from '../text';
import { decodeJsonFrame, encodeJsonFrame, Kind, readHeader, setChannel } from './frames';
import type { OpenRequest } from './open-request';

/** Acknowledgements keep an honest stream far below this. Past it, a channel is cut rather than queued. */
const CONGESTED_BYTES = 4 * LIMITS.screenFrameBytes;

export const INTERRUPTED: Reason = { code: 'STREAM_INTERRUPTED', message: 'The terminal is reconnecting.' };

/** Takes over a channel that a viewer opened. Throwing closes it with the error's reason. */
export type Acceptor = (channel: Channel, request: unknown) => void | Promise<void>;

export interface FramePort {
  send(frame: Uint8Array): void;
  unsentBytes(): number;
  /** How many channels the other end may have open. */
  maxChannels?: number;
}

/** One viewer's stream, on one hop. */
export class Channel {
  /** Frames that arrive before this is set are dropped: a viewer waits for the host to speak first. */
  onFrame: (frame: Uint8Array) => void = () => {};
  readonly #closeListeners: ((reason?: Reason) => void)[] = [];
  #closed: { reason?: Reason } | undefined;

  constructor(
    private readonly number: number,
    private readonly port: FramePort,
  ) {}

  get isOpen(): boolean {
    return !this.#closed;
  }

  /** Writes this channel's number into the frame, so a frame can be sent only once. */
  send(frame: Uint8Array): void {
    if (this.#closed) return;
    if (this.port.unsentBytes() > CONGESTED_BYTES) this.close(INTERRUPTED);
    else this.#write(frame);
  }

  close(reason?: Reason): void {
    if (this.#closed) return;
    const shortened = reason && { code: reason.code, message: clip(reason.message, LIMITS.reasonLength) };
    this.#write(encodeJsonFrame(Kind.close, shortened));
    this.finish(reason);
  }

  /** Called once, whichever end closed it; at once if it is already closed. */
  onClose(listener: (reason?: Reason) => void): void {
    if (this.#closed) listener(this.#closed.reason);
    else this.#closeListeners.push(listener);
  }

  /** Closes without telling the other end, which has closed it or is gone. */
  finish(reason?: Reason): void {
    if (this.#closed) return;
    this.#closed = { reason };
    for (const listener of this.#closeListeners.splice(0)) listener(reason);
  }

  #write(frame: Uint8Array): void {
    setChannel(frame, this.number);
    this.port.send(frame);
  }
}

/** The terminal channels on one socket. The end nearer the viewer opens them, and the other listens. */
export class ChannelMux {
  readonly #channels = new Map<number, Channel>();
  #accept: Acceptor | undefined;
  #lastNumber = 0;
  #ended: Reason | undefined;

  constructor(private readonly port: FramePort) {}

  listen(accept: Acceptor): void {
    this.#accept = accept;
  }

  open(request: OpenRequest): Channel {
    const channel = this.#add(++this.#lastNumber);
    if (this.#ended) channel.finish(this.#ended);
    channel.send(encodeJsonFrame(Kind.open, request));
    return channel;
  }

  /** Throws on a malformed frame, after which the socket should be closed. */
  receive(frame: Uint8Array): void {
    const { kind, channel: number } = readHeader(frame, this.#accept ? 'viewer' : 'host');
    const channel = this.#channels.get(number);
    if (kind === Kind.open) {
      channel?.finish();
      void this.#admit(number, decodeJsonFrame(frame));
    } else if (kind === Kind.close) {
      channel?.finish(asReason(decodeJsonFrame(frame)));
    } else {
      channel?.onFrame(frame);
    }
  }

  end(reason: Reason): void {
    this.#ended = reason;
    for (const channel of [...this.#channels.values()]) channel.finish(reason);
  }

  async #admit(number: number, request: unknown): Promise<void> {
    const channel = this.#add(number);
    if (this.#channels.size > (this.port.maxChannels ?? LIMITS.channelsPerMachine)) {
      return channel.close({ code: 'LIMIT_EXCEEDED', message: 'Too many terminals are open. Close some.' });
    }
    try {
      await this.#accept?.(channel, request);
    } catch (error) {
      channel.close(reasonOf(error));
    }
  }

  #add(number: number): Channel {
    const channel = new Channel(number, this.port);
    this.#channels.set(number, channel);
    channel.onClose(() => this.#channels.delete(number));
    return channel;
  }
}

function asReason(value: unknown): Reason | undefined {
  const { code, message } = (value ?? {}) as Partial<Reason>;
  return typeof code === 'string' && typeof message === 'string'
    ? { code: code.slice(0, 64) as Reason['code'], message }
    : undefined;
}

/** Joins two hops. `admit` sees each frame from the viewer's side, and drops it by returning false. */
export function splice(viewerSide: Channel, hostSide: Channel, admit?: (frame: Uint8Array) => boolean): void {
  viewerSide.onFrame = (frame) => {
    if (!admit || admit(frame)) hostSide.send(frame);
  };
  hostSide.onFrame = (frame) => viewerSide.send(frame);
  viewerSide.onClose(() => hostSide.close());
  hostSide.onClose((reason) => viewerSide.close(reason));
}

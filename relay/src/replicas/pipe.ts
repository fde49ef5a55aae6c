import { Duplex } from 'node:stream';

/** A packet starts with two f64s: how many bytes its sender had sent before it, and how many it has read. */
const HEADER_BYTES = 16;
/** All that one pipe may have inside NATS, whose server drops a client that is 64 MiB behind. */
export const WINDOW_BYTES = 1024 * 1024;
const ACKNOWLEDGE_BYTES = WINDOW_BYTES / 4;
export const SILENT_BEATS = 8;

export interface Port {
  /** It may be lost. An empty one says that the pipe is closed. */
  send(packet: Uint8Array): void;
  maxPacketBytes: number;
}

const NOTHING = Buffer.alloc(0);

/** One end of a byte stream over messages that can be lost. It delivers everything in order, or else closes. */
export class Pipe extends Duplex {
  #sent = 0;
  #acknowledged = 0;
  #received = 0;
  /** What the other end is told has been read. It stands still while the reader is behind. */
  #consumed = 0;
  #reported = 0;
  #silentBeats = 0;
  #writing: { rest: Buffer; done(): void } | undefined;

  constructor(private readonly port: Port) {
    super();
  }

  receive(packet: Uint8Array): void {
    const bytes = Buffer.from(packet.buffer, packet.byteOffset, packet.length);
    if (bytes.length < HEADER_BYTES || bytes.readDoubleBE(0) !== this.#received) return void this.destroy();
    this.#silentBeats = 0;
    this.#acknowledged = bytes.readDoubleBE(8);
    const data = bytes.subarray(HEADER_BYTES);
    this.#received += data.length;
    if (data.length > 0 && this.push(data)) this._read();
    this.#pump();
  }

  /** Call at a steady pace. It shows the other end a loss that nothing has followed, and notices silence. */
  beat(): void {
    if (++this.#silentBeats > SILENT_BEATS) this.destroy();
    else this.#send(NOTHING);
  }

  override _read(): void {
    this.#consumed = this.#received;
    if (this.#consumed - this.#reported >= ACKNOWLEDGE_BYTES) this.#send(NOTHING);
  }

  override _write(rest: Buffer, _encoding: string, done: () => void): void {
    this.#writing = { rest, done };
    this.#pump();
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.port.send(NOTHING);
    done(error);
  }

  #pump(): void {
    const writing = this.#writing;
    if (!writing) return;
    while (writing.rest.length > 0) {
      const room = Math.min(
        WINDOW_BYTES - (this.#sent - this.#acknowledged),
        this.port.maxPacketBytes - HEADER_BYTES,
      );
      if (room <= 0 || this.destroyed) return;
      this.#send(writing.rest.subarray(0, room));
      writing.rest = writing.rest.subarray(room);
    }
    this.#writing = undefined;
    writing.done();
  }

  #send(data: Buffer): void {
    if (this.destroyed) return;
    const packet = Buffer.allocUnsafe(HEADER_BYTES + data.length);
    packet.writeDoubleBE(this.#sent, 0);
    packet.writeDoubleBE(this.#consumed, 8);
    data.copy(packet, HEADER_BYTES);
    this.#sent += data.length;
    this.#reported = this.#consumed;
    this.port.send(packet);
  }
}

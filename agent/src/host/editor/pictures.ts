import { EventEmitter, once } from 'node:events';
import { DroverError } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import type { Picture } from '@drover/schemas/session';
import type { Connection } from '../../editors/cdp/connection';

const FRAME_GAP_MS = 200;
const WAIT_MS = 5000;
/** Long enough for a viewer to show one picture and ask for the next. */
const LINGER_MS = 2000;
const MAX_VIEWERS = 32;
const MAX_BASE64_LENGTH = 512 * 1024;
const CAST = { format: 'jpeg', quality: 70, maxWidth: 1600, maxHeight: 1200 };
/** What is left of the size and the quality each time that a frame is too large. */
const SHRINK = 0.75;

/**
 * An editor's window as JPEG frames. Each viewer asks for the one after the one that it has,
 * so a slow viewer skips frames, and with no viewer the editor makes none.
 */
export class Pictures {
  readonly #events = new EventEmitter().setMaxListeners(0);
  #connection: Connection | undefined;
  #casting: Connection | undefined;
  #latest: Picture | undefined;
  #viewers = 0;
  #scale = 1;
  #lingering: NodeJS.Timeout | undefined;

  /** Call whenever the session's window may have changed. */
  follow(connection: Connection | undefined): void {
    if (connection === this.#connection) return;
    this.#stop();
    this.#connection = connection;
    if (this.#viewers > 0) this.#start();
  }

  /** Resolves to null if there is no newer picture within a few seconds. */
  async next(after: string | undefined): Promise<Picture | null> {
    if (this.#viewers >= MAX_VIEWERS)
      throw new DroverError('LIMIT_EXCEEDED', `${MAX_VIEWERS} viewers are watching this editor already.`);
    const newer = () => (this.#latest?.id === after ? undefined : this.#latest);
    this.#viewers++;
    clearTimeout(this.#lingering);
    this.#start();
    if (!newer()) await once(this.#events, 'frame', { signal: AbortSignal.timeout(WAIT_MS) }).catch(() => {});
    if (--this.#viewers === 0) this.#lingering = setTimeout(() => this.#stop(), LINGER_MS).unref();
    return newer() ?? null;
  }

  #start(): void {
    const connection = this.#connection;
    if (!connection || this.#casting) return;
    this.#casting = connection;
    connection.on('Page.screencastFrame', ({ data, sessionId }) => {
      // The editor sends no more until it is told that this one has arrived.
      setTimeout(
        () => connection.call('Page.screencastFrameAck', { sessionId }).catch(() => {}),
        FRAME_GAP_MS,
      );
      this.#take(data);
    });
    const scaled = (value: number) => Math.ceil(value * this.#scale);
    const cast = {
      ...CAST,
      quality: scaled(CAST.quality),
      maxWidth: scaled(CAST.maxWidth),
      maxHeight: scaled(CAST.maxHeight),
    };
    // After a failure, the next request tries again.
    connection.call('Page.startScreencast', cast).catch(() => this.#casting === connection && this.#stop());
  }

  #take(base64: string): void {
    if (base64.length > MAX_BASE64_LENGTH) {
      this.#scale *= SHRINK;
      this.#stop();
      this.#start();
    } else if (base64 !== this.#latest?.base64) {
      this.#latest = { id: newId(), mediaType: 'image/jpeg', base64 };
      this.#events.emit('frame');
    }
  }

  #stop(): void {
    this.#casting?.removeAllListeners('Page.screencastFrame');
    this.#casting?.call('Page.stopScreencast').catch(() => {});
    this.#casting = undefined;
    this.#latest = undefined;
  }
}

import { EventEmitter, once } from 'node:events';
import { Agent } from 'node:http';
import { DroverError } from '@drover/schemas/errors';
import { WebSocket } from 'ws';

const CALL_MS = 15_000;
const MAX_MESSAGE_BYTES = 64 * 2 ** 20;

/** An agent of its own, so that no proxy setting applies. */
export const direct = new Agent();
export const LOOPBACK = '127.0.0.1';

export const unreachable = (message: string) => new DroverError('EDITOR_UNREACHABLE', message);
const closed = () => unreachable("The editor's window has closed. Waiting for it to come back.");

/** The editor refused a command, as it does for a frame or a context that has gone. */
export class Refusal extends DroverError {
  constructor(readonly reason: string) {
    super('EDITOR_UNREACHABLE', `The editor's window is changing, as in a reload (${reason}).`);
  }
}

export interface CallOptions {
  /** That of a frame which runs in a process of its own. */
  sessionId?: string;
  timeoutMs?: number;
}

/** The Chrome DevTools Protocol, spoken to one window. It emits the window's events by their names. */
export class Connection extends EventEmitter {
  readonly #waiting = new Map<number, (error: Error | undefined, result?: unknown) => void>();
  #calls = 0;

  private constructor(private readonly socket: WebSocket) {
    super();
    socket.on('message', (data) => this.#take(String(data)));
    socket.on('close', () => {
      for (const settle of this.#waiting.values()) settle(closed());
    });
  }

  /** The address that the editor gives for a window is not used, since it could name any host and port. */
  static async open(port: number, targetId: string): Promise<Connection> {
    const socket = new WebSocket(`ws://${LOOPBACK}:${port}/devtools/page/${encodeURIComponent(targetId)}`, {
      agent: direct,
      handshakeTimeout: CALL_MS,
      maxPayload: MAX_MESSAGE_BYTES,
      perMessageDeflate: false,
    });
    // A close follows each error.
    socket.on('error', () => {});
    await once(socket, 'open').catch(() => Promise.reject(closed()));
    return new Connection(socket);
  }

  get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  call<Result = unknown>(method: string, params: object = {}, options: CallOptions = {}): Promise<Result> {
    const { sessionId, timeoutMs = CALL_MS } = options;
    if (!this.isOpen) return Promise.reject(closed());
    const id = ++this.#calls;
    return new Promise((resolve, reject) => {
      const settle = (error: Error | undefined, result?: unknown) => {
        clearTimeout(timer);
        this.#waiting.delete(id);
        if (error) reject(error);
        else resolve(result as Result);
      };
      const late = () => new DroverError('TIMEOUT', `The editor did not answer in ${timeoutMs / 1000} s.`);
      const timer = setTimeout(() => settle(late()), timeoutMs);
      this.#waiting.set(id, settle);
      this.socket.send(JSON.stringify({ id, method, params, sessionId }));
    });
  }

  close(): void {
    this.socket.terminate();
  }

  #take(text: string): void {
    try {
      const { id, error, result, method, params, sessionId } = JSON.parse(text);
      if (id !== undefined) this.#waiting.get(id)?.(error && new Refusal(String(error.message)), result);
      else if (sessionId === undefined) this.emit(method, params);
    } catch {
      this.close();
    }
  }
}

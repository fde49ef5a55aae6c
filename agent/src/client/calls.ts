/** How a procedure is called. This file is published as it stands, so it imports nothing. */

export interface Observer<T> {
  onData(value: T): void;
  /** Also when the socket or the machine's link drops. Nothing subscribes again by itself. */
  onError?(error: Error): void;
  onComplete?(): void;
}

export interface Query<Input, Output> {
  query(input: Input): Promise<Output>;
}

export interface Mutation<Input, Output> {
  mutate(input: Input): Promise<Output>;
}

export interface Subscription<Input, Output> {
  subscribe(input: Input, observer: Observer<Output>): { unsubscribe(): void };
}

export interface TerminalTarget {
  machineId: string;
  sessionId: string;
  /** A viewer's terminal is always read-only. */
  readOnly?: boolean;
}

export interface Terminal {
  type(keys: string): void;
  /** Takes over the session's size. */
  resize(size: { cols: number; rows: number }): void;
  close(): void;
}

export interface TerminalObserver {
  /** Output, escape sequences included. A `fresh` piece repaints a reset terminal, as the first one does. */
  onData(bytes: Uint8Array, fresh: boolean): void;
  /** The session ended, or the connection was lost. */
  onClose?(reason: { code: string; message: string }): void;
}

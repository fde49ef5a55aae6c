import { DroverError } from '@drover/schemas/errors';
import type { Caller, TerminalSize } from '@drover/schemas/fields';
import { LIMITS } from '@drover/schemas/limits';
import { type Channel, INTERRUPTED } from '@drover/schemas/terminal/channels';
import { decodeFrame, Kind, type StreamFrame } from '@drover/schemas/terminal/frames';
import type { OpenRequest } from '@drover/schemas/terminal/open-request';
import type { Screen } from '../../screen/screen';
import { isPassiveReport } from '../../screen/sequences';
import { ViewerStream } from './stream';

const MAX_VIEWERS = 100;
/** A flood goes out in one frame this often, rather than in a frame for each read. */
const COALESCE_MS = 2;
/** Output that heavy waits to nearly fill a frame, as each frame costs three processes a turn. */
const HEAVY = { fromBytes: 8 * 1024, waitMs: 8, untilBytes: LIMITS.outputFrameBytes - 4096 };

interface Viewer {
  channel: Channel;
  stream: ViewerStream;
  caller?: Caller;
  readOnly: boolean;
  /** What fits its window. */
  size?: TerminalSize;
}

interface ViewersOptions {
  screen: Screen;
  /** `typed` is false for reports of focus and mouse movement. */
  onInput(data: Uint8Array, typed: boolean, from: Caller | undefined): void;
  onResize(size: TerminalSize): void;
  onChange(): void;
  onFault(error: unknown): void;
}

/**
 * Everyone attached to one session. The size follows whoever typed last;
 * while that viewer is gone, the next one who may type and reports a size takes it.
 */
export class Viewers {
  readonly #all = new Set<Viewer>();
  #sizeHolder: Viewer | undefined;
  #willFollow = false;
  #flushTimer: NodeJS.Timeout | undefined;
  #flushedAt = Number.NEGATIVE_INFINITY;
  #flushedTo = 0;
  #waitMs = COALESCE_MS;

  constructor(private readonly options: ViewersOptions) {}

  /** Each person once, however many windows they have open. */
  get people(): Caller[] {
    const callers = [...this.#all].flatMap(({ caller }) => caller ?? []);
    return [...new Map(callers.map((caller) => [caller.id, caller])).values()];
  }

  attach(channel: Channel, request: OpenRequest): void {
    if (this.#all.size >= MAX_VIEWERS) {
      throw new DroverError('LIMIT_EXCEEDED', `A session can have ${MAX_VIEWERS} viewers at most.`);
    }
    const stream = new ViewerStream(channel, this.options.screen, request.resume);
    const viewer: Viewer = { channel, stream, caller: request.caller, readOnly: request.readOnly ?? false };
    this.#all.add(viewer);
    channel.onFrame = (frame) => {
      try {
        this.#handle(viewer, decodeFrame(frame));
      } catch (error) {
        this.options.onFault(error);
      }
    };
    channel.onClose(() => {
      this.#all.delete(viewer);
      if (this.#sizeHolder === viewer) this.#sizeHolder = undefined;
      this.options.onChange();
    });
    stream.pump();
    if (request.size) this.#handle(viewer, { kind: Kind.size, ...request.size, claim: false });
    this.options.onChange();
  }

  /** Output after a pause or a keystroke goes out at once. */
  noteOutput(): void {
    const isFull = this.options.screen.output.end - this.#flushedTo >= HEAVY.untilBytes;
    if (isFull || performance.now() - this.#flushedAt >= this.#waitMs) this.#flush();
    else this.#flushTimer ??= setTimeout(() => this.#flush(), this.#waitMs);
  }

  /** Viewers then ask again, and the daemon gives them the final screen from disk. */
  closeAll(): void {
    this.#flush();
    for (const { channel } of [...this.#all]) channel.close(INTERRUPTED);
  }

  #flush(): void {
    clearTimeout(this.#flushTimer);
    this.#flushTimer = undefined;
    this.#flushedAt = performance.now();
    const { end } = this.options.screen.output;
    this.#waitMs = end - this.#flushedTo >= HEAVY.fromBytes ? HEAVY.waitMs : COALESCE_MS;
    this.#flushedTo = end;
    for (const { stream } of this.#all) stream.pump();
  }

  #handle(viewer: Viewer, frame: StreamFrame): void {
    if (frame.kind === Kind.ack) viewer.stream.acknowledge(frame.bytes);
    if (frame.kind === Kind.history) viewer.stream.requestHistory();
    if (viewer.readOnly) return;
    if (frame.kind === Kind.size) {
      viewer.size = { cols: frame.cols, rows: frame.rows };
      if (frame.claim || (this.#sizeHolder ?? viewer) === viewer) this.#follow(viewer);
    }
    if (frame.kind === Kind.input) {
      const typed = !isPassiveReport(Buffer.from(frame.data).toString('latin1'));
      if (typed) this.#follow(viewer);
      this.#flushedAt = Number.NEGATIVE_INFINITY;
      this.options.onInput(frame.data, typed, viewer.caller);
    }
  }

  #follow(viewer: Viewer): void {
    const { size } = viewer;
    if (!size) return;
    this.#sizeHolder = viewer;
    const { screen } = this.options;
    if (size.cols === screen.size.cols && size.rows === screen.size.rows) return;
    if (screen.isResizing) {
      this.#followLater();
      return;
    }
    this.#flush();
    screen.resize(size);
    this.options.onResize(size);
    for (const { stream } of this.#all) stream.resized(size);
    this.options.onChange();
  }

  /** Reflowing is slow, so sizes that arrive during it collapse into the last one. */
  #followLater(): void {
    if (this.#willFollow) return;
    this.#willFollow = true;
    this.options.screen.whenParsed(() => {
      this.#willFollow = false;
      if (this.#sizeHolder) this.#follow(this.#sizeHolder);
    });
  }
}

import { DroverError, type Reason, reasonOf } from '@drover/schemas/errors';
import type { TerminalSize } from '@drover/schemas/fields';
import type { RecordingPiece, StatusChange } from '@drover/schemas/recording';
import { STATUSES } from '@drover/schemas/status';
import { clampSize } from '@drover/schemas/terminal/frames';
import { createStore } from 'zustand';
import { RESET } from '../terminal/reset';

/** Above the largest file that a machine can be set to write. */
export const MAX_RECORDING_BYTES = 65 * 2 ** 20;
const FRAME_MS = 33;
const FOLLOW_MS = 1000;
const WRITE_LENGTH = 256 * 1024;
/** What is left of a pause that is skipped. */
const LONGEST_PAUSE_S = 2;

type CastEvent = [t: number, code: string, data: string];

export interface Stage {
  write(data: string): Promise<void>;
  resize(size: TerminalSize): void;
}

export interface PlaybackState {
  overview?: RecordingPiece['overview'];
  /** In seconds. */
  time: number;
  isPlaying: boolean;
  /** While it waits for a piece that it needs. */
  isLoading: boolean;
  speed: number;
  skipsPauses: boolean;
  error?: Reason;
}

/** A crash can leave a line that is not an event, and the header is none. */
function eventsIn(text: string): CastEvent[] {
  return text.split('\n').flatMap((line): CastEvent[] => {
    try {
      const [t, code, data] = JSON.parse(line);
      return typeof t === 'number' && typeof data === 'string' ? [[t, code, data]] : [];
    } catch {
      return [];
    }
  });
}

/** Plays a recording on a stage, and reads only as far into the file as it has to. */
export class Playback {
  readonly store = createStore<PlaybackState>(() => ({
    time: 0,
    isPlaying: false,
    isLoading: true,
    speed: 1,
    skipsPauses: true,
  }));
  readonly #events: CastEvent[] = [];
  #offset = 0;
  #length = 0;
  #isAllRead = false;
  /** How many events the stage shows. */
  #drawn = 0;
  #needsReset = true;
  #running: Promise<void> | undefined;
  #isDirty = false;
  #isClosed = false;

  constructor(
    private readonly read: (offset: number) => Promise<RecordingPiece>,
    private readonly stage: Stage,
  ) {}

  /** Resolves once the stage shows that time and playback has paused. */
  seek(time: number): Promise<void> {
    const duration = this.#state.overview?.info.duration ?? Infinity;
    return this.#update({ time: Math.min(Math.max(0, time), duration) });
  }

  play(): Promise<void> {
    const { time, overview } = this.#state;
    const isOver = overview?.info.end && time >= overview.info.duration;
    return this.#update({ isPlaying: true, time: isOver ? 0 : time });
  }

  pause(): void {
    this.store.setState({ isPlaying: false });
  }

  close(): void {
    this.#isClosed = true;
  }

  get #state(): PlaybackState {
    return this.store.getState();
  }

  #update(change: Partial<PlaybackState>): Promise<void> {
    this.store.setState({ ...change, error: undefined });
    this.#isDirty = true;
    this.#running ??= this.#run();
    return this.#running;
  }

  async #run(): Promise<void> {
    try {
      while (!this.#isClosed && (this.#isDirty || this.#state.isPlaying)) {
        this.#isDirty = false;
        const before = performance.now();
        const waited = await this.#draw();
        if (this.#state.isPlaying && !this.#isDirty) await this.#advance(waited ? performance.now() : before);
      }
    } catch (error) {
      this.store.setState({ error: reasonOf(error), isPlaying: false, isLoading: false });
    }
    this.#running = undefined;
  }

  /** Brings the stage to the current time. Resolves to whether that took a read. */
  async #draw(): Promise<boolean> {
    let waited = false;
    while (!this.#isClosed) {
      const { time, overview } = this.#state;
      const next = this.#events[this.#drawn];
      if (!overview || (!next && !this.#isAllRead)) {
        this.store.setState({ isLoading: true });
        await this.#readMore();
        waited = true;
      } else if (this.#needsReset || (this.#events[this.#drawn - 1]?.[0] ?? 0) > time) {
        this.#needsReset = false;
        this.#drawn = 0;
        this.stage.resize(clampSize(overview.info.size));
        await this.stage.write(RESET);
      } else if (next && next[0] <= time) await this.#drawSome(time);
      else break;
    }
    if (this.#state.isLoading) this.store.setState({ isLoading: false });
    return waited;
  }

  async #drawSome(time: number): Promise<void> {
    let output = '';
    for (
      let event = this.#events[this.#drawn];
      event && event[0] <= time;
      event = this.#events[this.#drawn]
    ) {
      const [, code, data] = event;
      if (output.length >= WRITE_LENGTH || (code === 'r' && output !== '')) break;
      this.#drawn++;
      if (code === 'o') output += data;
      const [cols, rows] = code === 'r' ? data.split('x').map(Number) : [];
      if (cols && rows) this.stage.resize(clampSize({ cols, rows }));
    }
    await this.stage.write(output);
  }

  async #advance(since: number): Promise<void> {
    const { time, overview } = this.#state;
    const isAtEnd = time >= (overview?.info.duration ?? 0);
    if (isAtEnd && overview?.info.end) return this.pause();
    await new Promise((resolve) => setTimeout(resolve, isAtEnd ? FOLLOW_MS : FRAME_MS));
    if (isAtEnd && !this.#isClosed) await this.#readMore();
    const { speed, skipsPauses, isPlaying } = this.#state;
    if (this.#isDirty || !isPlaying) return;
    const later = time + ((performance.now() - since) / 1000) * speed;
    const nextAt = this.#events[this.#drawn]?.[0] ?? 0;
    const target = skipsPauses ? Math.max(later, nextAt - LONGEST_PAUSE_S) : later;
    this.store.setState({ time: Math.min(target, this.#state.overview?.info.duration ?? 0) });
  }

  async #readMore(): Promise<void> {
    const piece = await this.read(this.#offset);
    const overview = this.#state.overview ?? piece.overview;
    this.#length += piece.text.length;
    if (!overview || this.#length > MAX_RECORDING_BYTES)
      throw new DroverError('INVALID_INPUT', 'The machine did not send a recording that can be played.');
    const events = eventsIn(piece.text);
    for (const event of events) this.#events.push(event);
    this.#offset = piece.next;
    this.#isAllRead = piece.text === '';
    this.store.setState({ overview: overview.info.end ? overview : extended(overview, events) });
  }
}

/** A recording that is still being written grows past what its overview said. */
function extended(overview: NonNullable<RecordingPiece['overview']>, events: CastEvent[]): typeof overview {
  const { info, statuses } = overview;
  const known = statuses.at(-1)?.t ?? -1;
  const changes = events.flatMap(([t, code, data]): StatusChange[] => {
    const status = code === 's' && t > known && STATUSES.find((each) => each === data);
    return status ? [{ t, status }] : [];
  });
  const [last = 0, code] = events.at(-1) ?? [];
  return {
    ...overview,
    info: { ...info, duration: Math.max(info.duration, last), end: code === 'e' ? 'stopped' : null },
    statuses: [...statuses, ...changes],
  };
}

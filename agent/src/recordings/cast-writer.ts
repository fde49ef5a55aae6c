import { type FileHandle, mkdir, open, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { CAST_CODES, type RecordingEnd } from '@drover/schemas/recording';
import { eventLine, MAX_DURATION_S } from '../spec/asciicast';
import { liveMarkOf, requireDiskRoom } from './files';
import { type EventCode, linesOf, MAX_KEYFRAME_BYTES } from './tape';

/** How much of its end a crash can cost a recording. */
const FLUSH_MS = 250;
const FLUSH_BYTES = 256 * 1024;
/** Room for the header and the last line. */
const FRAME_BYTES = 4096;

interface CastWriterOptions {
  path: string;
  maxBytes: number;
  /** The header and the keyframe. */
  opening: Promise<string>;
  /** The file is created once this has settled. */
  after: Promise<unknown>;
  /** Called once the file exists. Rejects if there is no room for it. */
  makeRoom(): Promise<void>;
  onFailure(error: unknown): void;
}

/** One file of a recording. Adding never waits, and the file only ever ends in a whole line. */
export class CastWriter {
  /** Resolves once the file can be read, or has failed. */
  readonly opened: Promise<void>;
  readonly closed: Promise<void>;
  readonly #startedAt = performance.now();
  #waiting = '';
  /** The keyframe is counted at its largest until it is known. */
  #bytes = FRAME_BYTES + MAX_KEYFRAME_BYTES;
  #unwrittenBytes = 0;
  #written = 0;
  #isEnding = false;
  #wake = () => {};
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly options: CastWriterOptions) {
    let markOpened = () => {};
    this.opened = new Promise((resolve) => {
      markOpened = resolve;
    });
    this.closed = this.#run(markOpened).finally(markOpened);
  }

  get unwrittenBytes(): number {
    return this.#unwrittenBytes;
  }

  /** False if the file has no room or time left for it. */
  add(code: EventCode, data: string): boolean {
    const ms = performance.now() - this.#startedAt;
    const lines = linesOf(ms, code, data);
    const bytes = Buffer.byteLength(lines);
    if (this.#bytes + bytes > this.options.maxBytes || ms > MAX_DURATION_S * 1000) return false;
    this.#bytes += bytes;
    this.#unwrittenBytes += bytes;
    this.#waiting += lines;
    if (this.#waiting.length >= FLUSH_BYTES) this.#wake();
    else this.#timer ??= setTimeout(() => this.#wake(), FLUSH_MS);
    return true;
  }

  end(why: RecordingEnd): void {
    this.#waiting += this.#lastLine(why);
    this.#isEnding = true;
    this.#wake();
  }

  #lastLine(why: RecordingEnd): string {
    return eventLine(
      Math.min(performance.now() - this.#startedAt, MAX_DURATION_S * 1000),
      CAST_CODES.end,
      why,
    );
  }

  async #run(markOpened: () => void): Promise<void> {
    const { path, after, makeRoom } = this.options;
    let file: FileHandle | undefined;
    try {
      const [opening] = await Promise.all([this.options.opening, after]);
      this.#bytes += Buffer.byteLength(opening) - MAX_KEYFRAME_BYTES;
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await writeFile(liveMarkOf(path), '', { mode: 0o600 });
      file = await open(path, 'ax', 0o600);
      await makeRoom();
      await this.#append(file, opening);
      markOpened();
      while (!this.#isEnding || this.#waiting !== '') {
        if (!this.#isEnding && this.#waiting === '') await this.#nextFlush();
        const text = this.#waiting;
        this.#waiting = '';
        await this.#append(file, text);
        this.#unwrittenBytes = Buffer.byteLength(this.#waiting);
      }
    } catch (error) {
      await this.#salvage(file).catch(() => {});
      this.options.onFailure(error);
    } finally {
      clearTimeout(this.#timer);
      await Promise.allSettled([file?.close(), rm(liveMarkOf(path), { force: true })]);
    }
  }

  #nextFlush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }

  async #append(file: FileHandle, text: string): Promise<void> {
    const bytes = Buffer.byteLength(text);
    await requireDiskRoom(dirname(this.options.path), bytes);
    await file.appendFile(text);
    this.#written += bytes;
  }

  /** A full disk takes part of a write. */
  async #salvage(file: FileHandle | undefined): Promise<void> {
    if (!file || this.#written === 0) return rm(this.options.path, { force: true });
    await file.truncate(this.#written);
    await file.appendFile(this.#lastLine('no-room')).catch(() => file.truncate(this.#written));
  }
}

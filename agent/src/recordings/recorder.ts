import { join } from 'node:path';
import { DroverError, knownReason, type Reason } from '@drover/schemas/errors';
import { CAST_CODES, type RecordingEnd } from '@drover/schemas/recording';
import type { Log } from '../log';
import { eventLine, headerLine } from '../spec/asciicast';
import { CastWriter } from './cast-writer';
import { fileLimitOf, newRecordingName, prune, recordingsDir } from './files';
import type { RecordingPlan } from './plan';
import type { EventCode, Tape } from './tape';

/** Past this the disk is not keeping up. Output is then skipped until it has, rather than held or slowed. */
const MAX_UNWRITTEN_BYTES = 8 * 1024 * 1024;

const NO_ROOM =
  'Other recordings that are being written take all of recordings.maxTotalMiB. Stop one, or raise the limit.';

interface RecorderOptions {
  tape: Tape;
  sessionsDir: string;
  sessionId: string;
  provider: string;
  log: Log;
  describe(): { title: string; status: string };
  onChange(): void;
}

/** Records one session's terminal while it is switched on. Nothing that goes wrong here reaches the session. */
export class Recorder {
  /** Why it stopped by itself. */
  failure: Reason | undefined;
  /** Absent while it is off, or waiting for the disk. */
  #writer: CastWriter | undefined;
  readonly #unclosed = new Set<CastWriter>();
  #allClosed: Promise<unknown> = Promise.resolve();
  #plan: RecordingPlan | undefined;
  #stopListening: (() => void) | undefined;

  constructor(private readonly options: RecorderOptions) {}

  get isOn(): boolean {
    return this.#stopListening !== undefined;
  }

  /** Resolves once the recording can be read, or has failed. */
  async start(plan: RecordingPlan): Promise<void> {
    if (!this.isOn) {
      this.#plan = plan;
      this.failure = undefined;
      this.#stopListening = this.options.tape.listen((code, data) => this.#note(code, data));
      this.#beginFile(plan);
    }
    await this.#writer?.opened;
  }

  /** Resolves once the recording is on disk. */
  async stop(why: RecordingEnd): Promise<void> {
    this.#stopListening?.();
    this.#stopListening = undefined;
    this.#endFile(why);
    await this.#allClosed;
  }

  #note(code: EventCode, data: string): void {
    const plan = this.#plan;
    if (!this.#writer || !plan || (code === 'i' && !plan.keystrokes)) return;
    const unwritten = [...this.#unclosed].reduce((sum, writer) => sum + writer.unwrittenBytes, 0);
    if (unwritten <= MAX_UNWRITTEN_BYTES && this.#writer.add(code, data)) return;
    this.#endFile('continued');
    if (unwritten <= MAX_UNWRITTEN_BYTES) this.#beginFile(plan).add(code, data);
    else void this.#allClosed.then(() => this.isOn && !this.#writer && this.#beginFile(plan));
  }

  #beginFile(plan: RecordingPlan): CastWriter {
    const { tape, sessionsDir, sessionId, provider, describe } = this.options;
    const { programVersion, keystrokes } = plan;
    const { title, status } = describe();
    const timestamp = Date.now() / 1000;
    const writer = new CastWriter({
      path: join(recordingsDir(sessionsDir, sessionId), `${newRecordingName()}.cast`),
      maxBytes: fileLimitOf(plan),
      after: this.#allClosed,
      opening: tape.keyframe().then(({ size, state: startState, lines }) => {
        const facts = { format: 1 as const, provider, programVersion, startState, keystrokes };
        const header = headerLine({ size, title, timestamp: Math.floor(timestamp), facts });
        return header + lines + eventLine(0, CAST_CODES.status, status);
      }),
      makeRoom: async () => {
        if (!(await prune(sessionsDir, plan))) throw new DroverError('LIMIT_EXCEEDED', NO_ROOM);
      },
      onFailure: (error) => this.#fail(error),
    });
    this.#writer = writer;
    this.#unclosed.add(writer);
    this.#allClosed = writer.closed.then(() => this.#unclosed.delete(writer));
    return writer;
  }

  #endFile(why: RecordingEnd): void {
    this.#writer?.end(why);
    this.#writer = undefined;
  }

  #fail(error: unknown): void {
    const { log, sessionId, onChange } = this.options;
    const { code } = error as NodeJS.ErrnoException;
    log.warn(`The recording of session ${sessionId} has stopped: ${(error as Error).message}`);
    const message = `The recording could not be written (${code ?? "see the machine's host log"}).`;
    this.failure = knownReason(error) ?? { code: 'LIMIT_EXCEEDED', message };
    void this.stop('no-room');
    onChange();
  }
}

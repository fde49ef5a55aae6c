import { dirname } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import type { SessionDetail } from '@drover/schemas/session';
import type { Program } from '../host/program';
import type { LaunchPlan } from '../host/protocol';
import type { Log } from '../log';
import type { SessionFolder } from '../sessions/store';
import type { RecordingPlan } from './plan';
import { Recorder } from './recorder';

interface Options {
  plan: LaunchPlan;
  folder: SessionFolder;
  program: Program;
  log: Log;
  title(): string;
  onChange(): void;
}

/** Whether a session is recorded: as a person chose, or else as its machine does by default. */
export class SessionRecording {
  /** What a person chose last, which a resumed session keeps. */
  choice: boolean | undefined;
  readonly #recorder: Recorder;

  constructor(private readonly options: Options) {
    const { plan, folder, program, log, title, onChange } = options;
    this.choice = plan.record;
    this.#recorder = new Recorder({
      tape: program.tape,
      sessionsDir: dirname(folder.pathOf('.')),
      sessionId: plan.sessionId,
      provider: plan.provider.type,
      log,
      describe: () => ({ title: title(), status: program.tracker.reading.status }),
      onChange,
    });
    if (plan.recording && (plan.record ?? plan.recording.byDefault))
      void this.#recorder.start(plan.recording);
  }

  get state(): Pick<SessionDetail, 'recording' | 'recordingNote'> {
    return { recording: this.#recorder.isOn, recordingNote: this.#recorder.failure?.message };
  }

  async set(on: boolean, plan: RecordingPlan): Promise<void> {
    const recorder = this.#recorder;
    if (this.options.program.hasExited) throw new DroverError('SESSION_ENDED', 'The session has ended.');
    this.choice = on;
    await (on ? recorder.start(plan) : recorder.stop('stopped'));
    this.options.onChange();
    if (on && recorder.failure) throw DroverError.from(recorder.failure);
  }

  async finish(): Promise<void> {
    await this.#recorder.stop('exited');
  }
}

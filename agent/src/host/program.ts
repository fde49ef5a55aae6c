import { setTimeout as sleep } from 'node:timers/promises';
import { DroverError } from '@drover/schemas/errors';
import { CAST_CODES } from '@drover/schemas/recording';
import type { CliLaunchable } from '../providers/launch';
import { Tape } from '../recordings/tape';
import { Screen } from '../screen/screen';
import { type Reading, StatusTracker } from '../spec/tracker';
import type { Spec } from '../spec/types';
import { hasForegroundJob } from './process/process-table';
import { ProcessTree, TREE_VARIABLE } from './process/process-tree';
import { Pty } from './process/pty';
import type { LaunchPlan } from './protocol';

const WRITE_TIMEOUT_MS = 30_000;
/** Programs that read keys in batches take several at once for a paste. */
const KEY_GAP_MS = 40;
const POLL_MS = 15;
/** A program that opens a synchronized frame and then falls silent is not waited for any longer. */
const FRAME_TIMEOUT_MS = 2000;
/** Each run of a resumed session numbers its output apart, so no viewer takes one for the other. */
const OFFSETS_PER_RUN = 2 ** 40;

/** They describe the terminal that the daemon was started from, and would mislead the program. */
const OUTER_TERMINAL = /^(?:TMUX|TMUX_PANE|STY|WINDOW|WINDOWID|TERMCAP|COLUMNS|LINES|TERM_PROGRAM.*)$/;

function environmentFor(plan: LaunchPlan<CliLaunchable>, treeMark: string): Record<string, string> {
  const inherited = Object.entries(plan.provider.env).filter(([name]) => !OUTER_TERMINAL.test(name));
  return {
    LANG: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8',
    ...Object.fromEntries(inherited),
    TERM: 'xterm-256color',
    COLORTERM: 'truecolor',
    ...plan.provider.spec.env,
    DROVER_SESSION_ID: plan.sessionId,
    [TREE_VARIABLE]: treeMark,
  };
}

interface ProgramEvents {
  onOutput(): void;
  onReading(reading: Reading): void;
  onExit(exit: { exitCode: number; signal?: number }): void;
  onFault(error: unknown): void;
}

/** A running program: its PTY, the screen that it draws, and the status that its spec reads from that. */
export class Program {
  readonly pty: Pty;
  readonly screen: Screen;
  readonly tracker: StatusTracker;
  readonly tree: ProcessTree;
  readonly tape: Tape = new Tape(this);
  spec: Spec;
  isStopping = false;
  hasExited = false;
  lastOutputAt = 0;
  /** Grows with each change of status, so that even a brief one can be noticed afterwards. */
  statusChanges = 0;

  constructor(plan: LaunchPlan<CliLaunchable>, treeMark: string, events: ProgramEvents) {
    const { command, args, spec } = plan.provider;
    const reply = (data: string) => this.pty.write(data);
    this.spec = spec;
    this.screen = new Screen({
      size: plan.size,
      firstOffset: (plan.launch.resumed?.count ?? 0) * OFFSETS_PER_RUN,
      reply,
      onFault: events.onFault,
      onParsed: () => {
        if (!this.screen.isBehind) this.pty.setPaused(false);
        if (!this.hasExited) this.tracker.noteOutput();
      },
    });
    this.pty = new Pty({
      command,
      args,
      cwd: plan.cwd,
      size: plan.size,
      env: environmentFor(plan, treeMark),
      onOutput: (text) => {
        try {
          this.lastOutputAt = performance.now();
          this.tape.note('o', text);
          this.screen.write(text);
          if (this.screen.isBehind) this.pty.setPaused(true);
          events.onOutput();
        } catch (error) {
          events.onFault(error);
        }
      },
      onExit: (exit) => {
        this.hasExited = true;
        this.tracker.dispose();
        events.onExit(exit);
      },
    });
    this.tree = new ProcessTree(treeMark, this.pty.pid);

    let status: Reading['status'] | undefined;
    let ownName: string | undefined;
    this.tracker = new StatusTracker({
      spec,
      terminal: this.screen.terminal,
      write: reply,
      hasForegroundJob: () => {
        if (status === undefined || status === 'starting') ownName = this.pty.foregroundName;
        const hasJob = hasForegroundJob(this.pty.pid) ?? this.pty.foregroundName !== ownName;
        this.tape.noteJob(hasJob);
        return hasJob;
      },
      onReading: (reading) => {
        if (reading.status !== status) {
          this.statusChanges++;
          this.tape.note(CAST_CODES.status, reading.status);
        }
        status = reading.status;
        // Later, so that listeners are never inside the tracker or this constructor.
        queueMicrotask(() => events.onReading(this.tracker.reading));
      },
    });
    status = this.tracker.reading.status;
  }

  /** Whether the screen shows only part of a frame. */
  get isDrawing(): boolean {
    return this.screen.terminal.modes.synchronizedOutputMode && !this.isQuietFor(FRAME_TIMEOUT_MS);
  }

  /** Resolves once no output is waiting to be drawn, and the frame is whole. */
  async drawn(): Promise<void> {
    await this.screen.parsed();
    if (!this.isDrawing) return;
    await this.until(() => !this.isDrawing && this.screen.unparsedBytes === 0, FRAME_TIMEOUT_MS);
  }

  /** What is on the screen at this instant. */
  async read(): Promise<Reading> {
    await this.drawn();
    if (this.hasExited) throw new DroverError('SESSION_ENDED', 'The session has ended.');
    return this.tracker.refresh();
  }

  /** Resolves to whether the terminal took it all in time. */
  write(text: string): Promise<boolean> {
    this.tape.note('i', text);
    return new Promise((resolve) => {
      const timeout = setTimeout(resolve, WRITE_TIMEOUT_MS, false);
      this.pty.write(text, (written) => {
        clearTimeout(timeout);
        resolve(written);
      });
    });
  }

  async press(keys: string[]): Promise<void> {
    for (const [index, key] of keys.entries()) {
      if (index > 0) await sleep(KEY_GAP_MS);
      if (!(await this.write(key))) throw new DroverError('TIMEOUT', 'The program is not reading its input.');
    }
  }

  /** Resolves to whether `holds` came true before the time ran out or the program exited. */
  async until(holds: () => boolean, timeoutMs: number): Promise<boolean> {
    const deadline = performance.now() + timeoutMs;
    while (!holds()) {
      if (this.hasExited || performance.now() >= deadline) return false;
      await sleep(POLL_MS);
    }
    return true;
  }

  /** A shell's job that has left the terminal in line mode is probably not reading, and only the kernel would echo. */
  async hasDeafJob(): Promise<boolean> {
    return hasForegroundJob(this.pty.pid) === true && this.pty.readsWholeLines();
  }

  isQuietFor(ms: number): boolean {
    return performance.now() - this.lastOutputAt >= ms;
  }
}

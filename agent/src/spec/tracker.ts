import { isDeepStrictEqual } from 'node:util';
import { DroverError } from '@drover/schemas/errors';
import type { Explanation } from '@drover/schemas/inspector';
import type { Terminal } from '@xterm/headless';
import { Alarm, type Clock, realClock } from './clock';
import { holds } from './conditions';
import { type Extraction, extractDialog } from './dialog';
import { type Evaluation, evaluate, type Moment } from './evaluate';
import { Fingerprints } from './fingerprint';
import { Graph } from './graph';
import { History } from './history';
import { inspect } from './inspect';
import { enter, factsAt, type Position } from './machine';
import { keysToChoose, type MenuRow } from './menu';
import { Nudges } from './nudges';
import { type Picker, readPicker } from './picker';
import { readScreen, readWholeBuffer, type Screen } from './screen';
import { Page } from './sections';
import { SignalWatcher } from './signals';
import { TimeLimit } from './time-limit';
import {
  ADHDEV_FORMAT,
  type Condition,
  type DialogReading,
  type PickerAction,
  type Reading,
  type Spec,
} from './types';

export type { Clock } from './clock';
export type { Reading } from './types';

/** From the start of some output to the look at it: long enough for a redraw to finish. */
const SETTLE_MS = 80;
/** While a program says that it is in the middle of a frame, a look is put off by this much, so many times. */
const FRAME_WAIT_MS = 20;
const MAX_FRAME_WAITS = 10;
const PAST_DEADLINE_MS = 30;
const MIN_WAIT_MS = 50;
const DIALOG_POLL_MS = 2000;
/** A job can take or leave the foreground without printing anything. */
const JOB_POLL_MS = 500;
const RETRY_MS = 250;
/** After an explanation ran into the time limit, so that a watcher cannot keep the process busy. */
const INSPECT_RETRY_MS = 5000;
/** `refresh` follows this many transitions at most, in case two states lead to each other. */
const MAX_REFRESH_STEPS = 4;

const TOO_SLOW = 'The provider’s patterns took too long on this screen. Trying again.';
const SUSPENDED =
  'The provider’s spec is suspended, because its patterns keep running into the time limit. ' +
  'The terminal still works. Correct the spec to get the status back.';

export interface TrackerOptions {
  spec: Spec;
  terminal: Terminal;
  /** Called when the reading changes, and never from the constructor. */
  onReading(reading: Reading): void;
  /** Writes to the PTY. */
  write(data: string): void;
  /** Whether the PTY's foreground process group is not the program's own. */
  hasForegroundJob?(): boolean;
  clock?: Clock;
  /** The id of a state to begin in. Without it, or if the spec has no such state, the initial one. */
  startState?: string;
}

/** Follows one terminal with one spec. Create it before the terminal gets any output. */
export class StatusTracker {
  #graph: Graph;
  #limit: TimeLimit;
  #position: Position;
  #reading: Reading;
  /** What the open dialog's options stand for. */
  #rows: MenuRow[] = [];
  #last = { viewport: '', stillSince: 0, inputs: '' };
  #outputAt = -Infinity;
  #inspectFrom = -Infinity;
  #frameWaits = 0;
  #disposed = false;
  readonly #history = new History();
  readonly #clock: Clock;
  readonly #signals: SignalWatcher;
  readonly #nudges: Nudges;
  readonly #settle: Alarm;
  readonly #wake: Alarm;
  readonly #fingerprints = new Fingerprints();

  constructor(private readonly options: TrackerOptions) {
    const clock = options.clock ?? realClock;
    this.#clock = clock;
    this.#graph = new Graph(options.spec);
    this.#limit = TimeLimit.join(options.spec, this.#giveUp);
    const first = this.#graph.state(options.startState ?? '') ?? this.#graph.initial;
    this.#position = enter(first, clock.now());
    this.#last.stillSince = clock.now();
    this.#signals = new SignalWatcher({ ...options, clock });
    this.#signals.follow(this.#graph);
    this.#nudges = new Nudges({ spec: () => this.#graph.spec, clock, write: (data) => options.write(data) });
    this.#settle = new Alarm(clock, () => this.#lookBetweenFrames(this.#settle));
    this.#wake = new Alarm(clock, () => this.#lookBetweenFrames(this.#wake));

    const status = this.#graph.status(first);
    this.#reading = this.#describe({ status: status === 'approval' ? 'starting' : status });
    this.#wake.set(0);
  }

  get reading(): Reading {
    return this.#reading;
  }

  /** Call after the terminal has parsed a chunk, and after a resize. */
  noteOutput(): void {
    if (!this.#settle.isSet && !this.#disposed && !this.#limit.suspended) this.#settle.set(SETTLE_MS);
  }

  /** Reads the screen as it is now. */
  refresh(): Reading {
    for (let steps = 0; steps < MAX_REFRESH_STEPS; steps++) {
      const { state } = this.#position;
      this.#look();
      if (this.#position.state === state) break;
    }
    return this.#reading;
  }

  /** Whether a condition holds on the screen as it is now. Undefined if its patterns took too long. */
  holds(condition: Condition): boolean | undefined {
    const { frame, cursor } = readScreen(this.options.terminal);
    const page = new Page(frame, this.#graph.spec.sections);
    const observation = { page, cursor, signals: this.#signals.read(), now: this.#clock.now() };
    return this.#limit.run(() => holds(condition, factsAt(this.#position, observation)))?.value;
  }

  get signals(): Explanation['signals'] {
    return this.#signals.describe();
  }

  /** Why the reading is what it is. Asking changes nothing. */
  explain(): Explanation {
    const now = this.#clock.now();
    const screen = readScreen(this.options.terminal);
    const { frame, viewport, cursor } = screen;
    const stillSince = viewport.join('\n') === this.#last.viewport ? this.#last.stillSince : now;
    const moment = { screen, signals: this.#signals.read(), now, stillSince };
    let found: ReturnType<typeof inspect> | undefined;
    if (now >= this.#inspectFrom) {
      found = this.#limit.run(() => inspect(this.#graph, this.#position, moment), { counted: false })?.value;
      if (!found) this.#inspectFrom = now + INSPECT_RETRY_MS;
    }
    const { status, note, state } = this.#reading;
    const firstVisible = frame.length - viewport.length;
    return {
      now,
      status,
      note,
      state: { ...state, since: this.#position.enteredAt },
      screen: { lines: frame, firstVisible, cols: this.options.terminal.cols, cursor },
      tooSlow: !found,
      ...(found ?? { sections: [], exits: [] }),
      signals: this.signals,
      history: this.#history.all,
    };
  }

  /** The separate writes that choose an option of the dialog in the current reading. */
  keysToAnswer(optionId: string): string[] {
    return keysToChoose(optionId, this.#rows, this.#position.state.extract?.buttons ?? {});
  }

  /** The picker that a control's `trigger_keys` opened, or undefined while its `wait_for` is not on screen. */
  readPicker(action: PickerAction): Picker | undefined {
    const page = new Page(readScreen(this.options.terminal).viewport, this.#graph.spec.sections);
    const result = this.#limit.run(() => readPicker(action, page));
    if (!result) throw new DroverError('TIMEOUT', 'The provider’s patterns took too long. Use the terminal.');
    return result.value;
  }

  /** Keeps the state, and the time spent in it, if the new spec has one with the same id. */
  replaceSpec(spec: Spec): void {
    if (this.#disposed || isDeepStrictEqual(spec, this.#graph.spec)) return;
    this.#graph = new Graph(spec);
    this.#limit.leave(this.#giveUp);
    this.#limit = TimeLimit.join(spec, this.#giveUp);
    this.#signals.follow(this.#graph);
    this.#inspectFrom = -Infinity;

    const now = this.#clock.now();
    const state = this.#graph.state(this.#position.state.id);
    const changedAt = new Map(
      this.#graph.leaves.map((leaf) => [leaf, Math.max(this.#last.stillSince, this.#position.enteredAt)]),
    );
    const previous = this.#position.previous && new Page(this.#position.previous.lines, spec.sections);
    this.#position = state
      ? { ...this.#position, state, changedAt, previous }
      : enter(this.#graph.initial, now);
    this.#look();
  }

  dispose(): void {
    this.#disposed = true;
    this.#settle.clear();
    this.#wake.clear();
    this.#nudges.dispose();
    this.#signals.dispose();
    this.#limit.leave(this.#giveUp);
  }

  #lookBetweenFrames(alarm: Alarm): void {
    const isDrawing = this.options.terminal.modes.synchronizedOutputMode;
    if (!isDrawing) this.#frameWaits = 0;
    if (isDrawing && this.#frameWaits++ < MAX_FRAME_WAITS) alarm.set(FRAME_WAIT_MS);
    else this.#look({ afterOutput: alarm === this.#settle });
  }

  #look({ afterOutput = false } = {}): void {
    if (this.#disposed) return;
    const now = this.#clock.now();
    if (afterOutput) this.#outputAt = now;
    const screen = readScreen(this.options.terminal);
    const signals = this.#signals.read();
    const viewport = screen.viewport.join('\n');
    const inputs = JSON.stringify([screen.cursor, { ...signals, osc: [...signals.osc] }]);
    const screenChanged = viewport !== this.#last.viewport;
    const nothingNew = !screenChanged && inputs === this.#last.inputs;
    if (afterOutput && nothingNew && !this.#signals.watchesJobs) return;

    const moment: Moment = { screen, signals, now, stillSince: screenChanged ? now : this.#last.stillSince };
    const result = this.#limit.run(() => ({
      evaluation: evaluate(this.#graph, this.#position, moment),
      hasNotice: this.#nudges.findsNotice(viewport),
    }))?.value;
    const inDialog = result?.evaluation.status === 'approval';
    const extraction = inDialog ? this.#extract(result.evaluation, screen) : undefined;
    if (!result || (inDialog && !extraction)) {
      this.#giveUp();
      return;
    }

    const { evaluation, hasNotice } = result;
    const { status, note } = evaluation;
    const dialog = this.#identify(extraction, evaluation);
    if (evaluation.position.cause !== this.#position.cause) this.#history.add(evaluation);
    this.#position = evaluation.position;
    this.#last = { viewport, inputs, stillSince: moment.stillSince };
    this.#wake.set(this.#timeToNextLook(evaluation, now));
    this.#nudges.noteActivity({ generating: status === 'generating', screenChanged });
    if (hasNotice) this.#nudges.dismissNotice(viewport);
    this.#publish(this.#describe({ status, note, dialog }));
  }

  #extract({ position: { state } }: Evaluation, screen: Screen): Extraction | undefined {
    const { $schema, sections } = this.#graph.spec;
    const searchAround = $schema === ADHDEV_FORMAT;
    let lines = screen.frame;
    if (searchAround) lines = state.modal ? readWholeBuffer(this.options.terminal) : screen.viewport;
    return this.#limit.run(() =>
      extractDialog(state, new Page(lines, sections), { searchAround, terminal: this.options.terminal }),
    )?.value;
  }

  #identify(extraction: Extraction | undefined, evaluation: Evaluation): DialogReading | undefined {
    this.#rows = [];
    if (!extraction) {
      this.#fingerprints.forget();
      return undefined;
    }
    const stateId = evaluation.position.state.id;
    const { cols } = this.options.terminal;
    const fingerprint = this.#fingerprints.of(extraction.question, { stateId, cols });
    const before = this.#reading.state.id === stateId ? this.#reading.dialog : undefined;
    // A state outlasts its dialog by its holds. What replaces the dialog meanwhile is not a new question.
    if (before && before.fingerprint !== fingerprint && !evaluation.dialogShowing)
      return { ...before, options: [] };
    this.#rows = extraction.rows;
    return { ...extraction.dialog, fingerprint };
  }

  #timeToNextLook({ wakeAt, status }: Evaluation, now: number): number {
    const pollsJobs = this.#signals.watchesJobs && (status !== 'idle' || now - this.#outputAt < JOB_POLL_MS);
    return Math.min(
      Math.max(MIN_WAIT_MS, wakeAt - now + PAST_DEADLINE_MS),
      status === 'approval' ? DIALOG_POLL_MS : Infinity,
      pollsJobs ? JOB_POLL_MS : Infinity,
    );
  }

  readonly #giveUp = (): void => {
    const { suspended } = this.#limit;
    this.#rows = [];
    this.#wake.set(suspended ? Infinity : RETRY_MS);
    this.#nudges.noteActivity({ generating: false, screenChanged: false });
    this.#publish(this.#describe({ status: 'unknown', note: suspended ? SUSPENDED : TOO_SLOW }));
  };

  #describe({ status, note, dialog }: Pick<Reading, 'status' | 'note' | 'dialog'>): Reading {
    const { state, cause } = this.#position;
    return {
      status,
      state: { id: state.id, label: state.label },
      ...(note && { note }),
      ...(dialog && { dialog }),
      ...(cause && { cause }),
    };
  }

  #publish(reading: Reading): void {
    // A state that re-enters itself has a new cause and nothing else to tell.
    const changed = !isDeepStrictEqual(
      { ...reading, cause: undefined },
      { ...this.#reading, cause: undefined },
    );
    this.#reading = reading;
    if (changed) this.options.onReading(reading);
  }
}

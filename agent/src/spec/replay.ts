import { setImmediate as yieldTurn } from 'node:timers/promises';
import { createTerminal } from '../screen/terminal';
import type { Recording } from './asciicast';
import { VirtualClock } from './clock';
import { durationOf } from './score';
import { StatusTracker } from './tracker';
import type { Reading, Spec } from './types';

export { type Score, score } from './score';

/** How long the clock runs on after the last event. */
const RUN_ON_S = 5;
/** Work is done in pieces of this size, and pauses this often, so that it never holds up the process that runs it. */
const CLOCK_STEP_MS = 1000;
const WRITE_LENGTH = 64 * 1024;
const TURN_MS = 5;

/** A reading, and the second from which it held. */
export type TimelineEntry = Reading & { t: number };

export interface ReplayOptions {
  /** Seconds, in rising order, at which to call `onStop`. */
  stops?: number[];
  onStop?(tracker: StatusTracker): void;
}

/** Runs a spec over a recording on a virtual clock. It sees neither the input nor the markers. */
export async function replay(
  spec: Spec,
  recording: Recording,
  { stops = [], onStop }: ReplayOptions = {},
): Promise<TimelineEntry[]> {
  const clock = new VirtualClock();
  const terminal = createTerminal(recording.size);
  const timeline: TimelineEntry[] = [];
  const onReading = (reading: Reading) => timeline.push({ t: Math.round(clock.now()) / 1000, ...reading });
  const startState = recording.facts?.startState;
  let hasJob = false;
  const tracker = new StatusTracker({
    spec,
    terminal,
    clock,
    startState,
    onReading,
    write: () => {},
    hasForegroundJob: () => hasJob,
  });
  onReading(tracker.reading);

  let turnEndsAt = 0;
  async function breathe(): Promise<void> {
    if (performance.now() < turnEndsAt) return;
    await yieldTurn();
    turnEndsAt = performance.now() + TURN_MS;
  }

  async function parse(data: string): Promise<void> {
    for (let start = 0; start < data.length; start += WRITE_LENGTH) {
      // xterm parses at once only after a key. Otherwise it waits for a timer, a millisecond for each event.
      terminal.input('', true);
      await new Promise<void>((resolve) => terminal.write(data.slice(start, start + WRITE_LENGTH), resolve));
      await breathe();
    }
  }

  async function advanceTo(ms: number): Promise<void> {
    while (ms - clock.now() > CLOCK_STEP_MS && clock.pending > 0) {
      clock.advanceTo(clock.now() + CLOCK_STEP_MS);
      await breathe();
    }
    clock.advanceTo(ms);
  }

  const remaining = [...stops];
  async function runTo(t: number): Promise<void> {
    for (let stop = remaining[0]; stop !== undefined && stop < t; stop = remaining[0]) {
      await advanceTo(stop * 1000);
      onStop?.(tracker);
      remaining.shift();
    }
    await advanceTo(t * 1000);
  }

  try {
    for (const event of recording.events) {
      if (event.kind === 'input' || event.kind === 'marker') continue;
      // A recording from mid-session opens by painting the screen, which the spec must never see blank.
      if (event.t > 0 || startState === undefined) await runTo(event.t);
      if (event.kind === 'resize') terminal.resize(event.size.cols, event.size.rows);
      else if (event.kind === 'job') hasJob = event.data === '1';
      else await parse(event.data);
      tracker.noteOutput();
    }
    await runTo(durationOf(recording) + RUN_ON_S);
    return timeline;
  } finally {
    tracker.dispose();
    terminal.dispose();
  }
}

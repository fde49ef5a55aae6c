import { onTestFinished } from 'vitest';
import { createTerminal } from '../../screen/terminal';
import { VirtualClock } from '../clock';
import { StatusTracker } from '../tracker';
import { DROVER_FORMAT, type Reading } from '../types';
import { validSpec } from './providers';

export const STATES = [
  { id: 'starting', label: 'Starting', initial: true },
  { id: 'ready', label: 'Ready' },
  { id: 'busy', label: 'Busy' },
];

export function specJson(overrides: object = {}) {
  return {
    $schema: DROVER_FORMAT,
    id: 'demo',
    binary: 'demo',
    send_message: { submit_key: '\r' },
    states: STATES,
    transitions: [
      { from: ['starting', 'busy'], to: 'ready', when: { matches: 'ready>' } },
      { from: 'ready', to: 'busy', when: { matches: 'working' } },
    ],
    ...overrides,
  };
}

/** A tracker on a real emulator and a virtual clock. */
export function rig(overrides: object = {}, size = { cols: 80, rows: 24 }) {
  const clock = new VirtualClock();
  const terminal = createTerminal(size);
  const readings: Reading[] = [];
  const written: string[] = [];
  const job = { running: false };
  const tracker = new StatusTracker({
    spec: validSpec(specJson(overrides)),
    terminal,
    clock,
    onReading: (reading) => readings.push(reading),
    write: (data) => written.push(data),
    hasForegroundJob: () => job.running,
  });
  onTestFinished(() => tracker.dispose());

  const wait = (ms: number) => {
    clock.advanceTo(clock.now() + ms);
    return tracker.reading;
  };
  const print = async (text: string, ms = 100) => {
    await new Promise<void>((resolve) => terminal.write(text.replaceAll('\n', '\r\n'), resolve));
    tracker.noteOutput();
    return wait(ms);
  };
  const show = (text: string, ms = 100) => print(`\x1b[H\x1b[2J${text}`, ms);
  return { tracker, terminal, clock, readings, written, job, wait, print, show };
}

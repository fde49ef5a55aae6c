import { STATUSES, type Status } from '@drover/schemas/status';
import { clip } from '@drover/schemas/text';
import { badLine, type Recording } from './asciicast';
import type { Reading } from './types';

/** How much of the time after the last event is scored. */
const SCORED_TAIL_S = 2.5;
const SAMPLES_PER_S = 10;
/** No sample counts this close to a marker: the screen trails the truth, and specs wait for it to rest. */
const GRACE_BEFORE_S = 1;
const GRACE_AFTER_S = 1.5;
const LEAST_ACCURACY = 0.99;
const MARKABLE = STATUSES.filter((status) => status !== 'lost');

export interface Miss {
  t: number;
  expected: Status;
  actual: Reading['status'];
}

export interface Score {
  samples: number;
  misses: Miss[];
  /** The share of samples that were right. Zero if there were none. */
  accuracy: number;
  /** Misses that would alert someone for nothing. */
  falseApprovals: number;
  /** Misses that would let a message be typed at the wrong time. */
  falseIdles: number;
}

interface Marker {
  t: number;
  status: Status;
  graceFrom: number;
}

export const durationOf = ({ events }: Recording) => events.at(-1)?.t ?? 0;

export const passes = ({ accuracy, falseApprovals, falseIdles }: Score) =>
  accuracy >= LEAST_ACCURACY && falseApprovals + falseIdles === 0;

/** Compares a timeline with the recording's markers, each of which gives the true status from then on. */
export function score(timeline: { t: number; status: Reading['status'] }[], recording: Recording): Score {
  const markers = markersOf(recording);
  const misses: Miss[] = [];
  let samples = 0;
  let current = -1;
  for (const { t, status: expected } of recording.facts?.moment ? markers : samplesOf(markers, recording)) {
    if (expected === 'exited') continue;
    while ((timeline[current + 1]?.t ?? Infinity) <= t) current++;
    const actual = timeline[current]?.status ?? 'starting';
    samples++;
    if (actual !== expected) misses.push({ t: Math.round(t * 1000) / 1000, expected, actual });
  }
  return {
    samples,
    misses,
    accuracy: samples === 0 ? 0 : 1 - misses.length / samples,
    falseApprovals: misses.filter(({ actual }) => actual === 'approval').length,
    falseIdles: misses.filter(({ actual }) => actual === 'idle').length,
  };
}

/** Joins each unbroken stretch of the same miss. */
export function stretchesOf(misses: Miss[]): (Miss & { until: number })[] {
  const stretches: (Miss & { until: number })[] = [];
  for (const miss of misses) {
    const last = stretches.at(-1);
    const isSame = last?.expected === miss.expected && last.actual === miss.actual;
    if (isSame && miss.t - last.until < 1.5 / SAMPLES_PER_S) last.until = miss.t;
    else stretches.push({ ...miss, until: miss.t });
  }
  return stretches;
}

function* samplesOf(markers: Marker[], recording: Recording): Generator<{ t: number; status: Status }> {
  const start = markers[0]?.t ?? Infinity;
  const end = durationOf(recording) + SCORED_TAIL_S;
  let current = 0;
  for (let tick = 0; start + tick / SAMPLES_PER_S <= end; tick++) {
    const t = start + tick / SAMPLES_PER_S;
    while ((markers[current + 1]?.t ?? Infinity) <= t) current++;
    const marker = markers[current];
    const isClear =
      marker && t > marker.t + GRACE_AFTER_S && t < (markers[current + 1]?.graceFrom ?? Infinity);
    if (isClear) yield { t, status: marker.status };
  }
}

export function markersOf({ events }: Recording): Marker[] {
  const markers: Marker[] = [];
  let enterAt = Infinity;
  for (const event of events) {
    if (event.kind === 'input' && event.data.endsWith('\r')) enterAt = event.t;
    if (event.kind !== 'marker') continue;
    const label = event.data.trim().toLowerCase();
    // asciinema's own markers have no label.
    if (label === '') continue;
    const status = MARKABLE.find((each) => each === label);
    if (!status) {
      const fault = `has the marker "${clip(event.data, 40)}", which is not one of ${MARKABLE.join(', ')}`;
      throw badLine(event.line ?? 1, fault);
    }
    // Where Enter caused the change, the truth is in doubt from that key on.
    markers.push({ t: event.t, status, graceFrom: Math.min(enterAt, event.t - GRACE_BEFORE_S) });
    enterAt = Infinity;
  }
  return markers;
}

import { setTimeout as sleep } from 'node:timers/promises';
import { DroverError } from '@drover/schemas/errors';
import { CAST_CODES } from '@drover/schemas/recording';
import { type EventCode, type Keyframe, linesOf, type Tape } from '../recordings/tape';
import type { RecentOutput } from '../screen/recent-output';

const KEPT_BYTES = 512 * 1024;
const KEPT_STRETCHES = 4;
/** A stretch ends at any of these, but not before its least time, so that a flood is not repainted over and over. */
const STRETCH = { bytes: KEPT_BYTES / KEPT_STRETCHES, events: 1000, ms: 10 * 60_000, leastMs: 2000 };
/** Output this close together is one event. */
const JOIN_MS = 15;
/** Longer than any wait of the engine. It keeps a session that rests for days within a recording's 24 hours. */
const LONGEST_PAUSE_MS = 15 * 60_000;
/** How long a spec is given to react to a screen that has just changed. */
const REACTION_MS = 2000;

/** `offset` is where the output stood before it. */
interface Event {
  at: number;
  offset: number;
  code: EventCode;
  data?: string;
}

interface Stretch {
  at: number;
  offset: number;
  keyframe: Promise<Keyframe>;
  events: Event[];
}

/** What led up to a moment, as the body of a recording. */
export interface Excerpt extends Keyframe {
  /** When the moment is, within it. */
  endMs: number;
}

/**
 * The timing of a session's recent output, so that a moment can be saved after the fact.
 * It holds no keystroke, and no output either: the screen keeps that anyway.
 */
export class Trail {
  #stretches: Stretch[] = [];

  constructor(
    private readonly tape: Tape,
    private readonly output: RecentOutput,
  ) {
    this.#beginStretch();
    tape.listen((code, data) => {
      if (code !== 'i' && code !== CAST_CODES.status) this.#note(code, data);
    });
  }

  /** `asked` is on the tracker's clock. */
  async excerpt(asked: number | undefined): Promise<Excerpt> {
    this.#forget();
    if (asked === undefined && this.#stretches.length === 0) this.#beginStretch();
    const at = Math.min(asked ?? Infinity, performance.now());
    const [first] = this.#stretches;
    if (!first || first.at > at) {
      throw new DroverError(
        'LIMIT_EXCEEDED',
        'Too much has been printed since that moment. Save a later one.',
      );
    }

    const events = this.#events().filter((event) => event.at <= at);
    let ms = 0;
    let before = first.at;
    const timeOf = (time: number) => {
      ms += Math.min(time - before, LONGEST_PAUSE_MS);
      before = time;
      return ms;
    };
    const end = this.#events()[events.length]?.offset ?? this.output.end;
    const lines = events.map(({ at, offset, code, data }, index) =>
      linesOf(
        timeOf(at),
        code,
        data ?? this.output.slice(offset, events[index + 1]?.offset ?? end).toString(),
      ),
    );
    const endMs = timeOf(await this.#restedUntil(at, before + REACTION_MS));
    const keyframe = await first.keyframe;
    return { ...keyframe, lines: keyframe.lines + lines.join(''), endMs };
  }

  /** How long after `at` the screen stayed as it was, up to `limit`. The truth holds for that long too. */
  async #restedUntil(at: number, limit: number): Promise<number> {
    for (;;) {
      const next = this.#events().find((event) => event.at > at);
      if (next || performance.now() >= limit) return Math.max(at, Math.min(limit, next?.at ?? limit));
      await sleep(Math.min(50, limit - performance.now()));
    }
  }

  #events(): Event[] {
    return this.#stretches.flatMap(({ events }) => events);
  }

  #note(code: EventCode, data: string): void {
    const at = performance.now();
    const offset = this.output.end;
    let stretch = this.#stretches.at(-1);
    if (!stretch || this.#isFull(stretch, at)) stretch = this.#beginStretch();
    const last = stretch.events.at(-1);
    if (code === 'o' && last?.code === 'o' && at - last.at < JOIN_MS) return;
    stretch.events.push({ at, offset, code, data: code === 'o' ? undefined : data });
  }

  #isFull({ at, offset, events }: Stretch, now: number): boolean {
    const isLong = now - at >= STRETCH.ms || events.length >= STRETCH.events;
    return now - at >= STRETCH.leastMs && (isLong || this.output.end - offset >= STRETCH.bytes);
  }

  #beginStretch(): Stretch {
    const keyframe = this.tape.keyframe();
    // Nobody may ever ask for it.
    keyframe.catch(() => {});
    const stretch = { at: performance.now(), offset: this.output.end, keyframe, events: [] };
    this.#stretches.push(stretch);
    this.#forget();
    return stretch;
  }

  #forget(): void {
    const oldest = this.output.end - KEPT_BYTES;
    this.#stretches = this.#stretches.filter(({ offset }) => offset >= oldest).slice(-KEPT_STRETCHES);
  }
}

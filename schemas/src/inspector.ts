import { z } from 'zod';
import type { RecordingInfo } from './recording';
import { SessionRef } from './session';
import type { Status } from './status';

/** A condition of a transition, as it stands. */
export interface ConditionView {
  /** In words. */
  text: string;
  holds: boolean;
  /** What `all`, `any` and `not` are made of. */
  parts?: ConditionView[];
  /** When it comes true by time alone, if nothing changes. */
  dueAt?: number;
  /** The text that its pattern matched. */
  found?: string;
}

/** A transition out of the current state. */
export interface ExitView {
  /** Its place in the spec's `transitions`. */
  transition: number;
  label?: string;
  to: string;
  toStatus: Status;
  holds: boolean;
  /** Absent when it has no condition. */
  condition?: ConditionView;
  /** When its `min_hold_ms` is over, while that is still to come. */
  heldUntil?: number;
  /** What must change before it can fire, in words. */
  waitsFor: string[];
}

export interface FiredTransition {
  transition: number;
  label?: string;
  from: string;
  to: string;
  toStatus: Status;
  at: number;
  /** The conditions that held, in words. */
  because: string[];
  /** How often it fired in a row. The rest describes the last time. */
  times: number;
}

/** Lines `start` up to `end` of the explanation's screen. */
export interface SectionView {
  name: string;
  start: number;
  end: number;
  /** Whether it has an anchor that no line matched. */
  missed: boolean;
}

/** Why a spec reads what it does. Every time is in milliseconds on the clock that gives `now`. */
export interface Explanation {
  now: number;
  status: Status;
  note?: string;
  state: { id: string; label: string; since: number };
  /** What conditions see. The lines before `firstVisible` have scrolled off the terminal. */
  screen: { lines: string[]; firstVisible: number; cols: number; cursor: { row: number; col: number } };
  /** Set when the patterns ran into the time limit, which leaves `sections` and `exits` empty. */
  tooSlow: boolean;
  sections: SectionView[];
  /** In the order that they are tried. */
  exits: ExitView[];
  signals: {
    title: string;
    /** The latest of each code. `used` says whether the spec listens to it. */
    osc: { code: number; payload: string; at: number; used: boolean }[];
    bracketedPaste: boolean;
    /** Absent unless the spec asks about it. */
    foregroundJob?: boolean;
  };
  /** The latest ones, oldest first. */
  history: FiredTransition[];
}

/** What a person can say that the status really was. */
export const TRUE_STATUSES = ['starting', 'idle', 'generating', 'approval'] as const;
export type TrueStatus = (typeof TRUE_STATUSES)[number];

export const MomentInput = SessionRef.extend({
  status: z.enum(TRUE_STATUSES),
  /** The `now` of the explanation that was wrong. Without it, this instant. */
  at: z.number().min(0).optional(),
});
export type MomentInput = z.infer<typeof MomentInput>;

export interface SavedMoment {
  recording: RecordingInfo;
  /** What the provider's spec reads when the recording is replayed. Null if the provider has gone. */
  replayedAs: Status | null;
  /** Where it is on the machine. */
  path: string;
  /** Whether that is among the provider's own recordings, which `provider test` scores unasked. */
  inProviderFolder: boolean;
  /** The command that scores it. */
  command: string;
}

/** What brought the spec into its state, and when. A transition from the state to itself did not. */
export function arrivalOf({ history, state }: Explanation): { fired?: FiredTransition; at: number } {
  const fired = history.findLast(({ from, to }) => from !== to);
  return fired?.to === state.id ? { fired, at: fired.at } : { at: state.since };
}

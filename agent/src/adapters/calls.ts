import type { ReasonCode } from '@drover/schemas/errors';
import { MAX_MODELS, Preflight } from '@drover/schemas/readiness';
import { z } from 'zod';
import {
  type Calls,
  Description,
  Health,
  Methods,
  RuntimeState,
  SettingsIssues,
  TurnResult,
  UsageReports,
} from './protocol';

export interface Expectation {
  /** The adapter's part that is called, as in "The adapter's factory failed". */
  what: string;
  schema: z.ZodType;
  /** The reason if it throws or exits. */
  code: ReasonCode;
  /** The reason if it takes too long, where that differs. */
  lateCode?: ReasonCode;
  /** A turn has none: a person can interrupt it, or stop the session. */
  timeoutMs?: number;
}

const IN_SESSION = { code: 'PROVIDER_RUNTIME_INVALID', timeoutMs: 10_000 } as const;
const Ignored = z.unknown();

/** For each call to an adapter: what a good answer is, how long it may take, and the reason if it fails. */
export const EXPECTED = {
  describe: { what: 'entry point', schema: Description, code: 'ADAPTER_LOAD_FAILED', timeoutMs: 10_000 },
  checkSettings: {
    what: 'settings model',
    schema: SettingsIssues,
    code: 'ADAPTER_LOAD_FAILED',
    timeoutMs: 10_000,
  },
  preflight: {
    what: 'preflight',
    // A long message or list is not refused. A message is cut once its secrets are masked.
    schema: Preflight.extend({
      message: z.string().nullable().default(null),
      models: z
        .array(z.string())
        .default([])
        .transform((models) => models.slice(0, MAX_MODELS)),
    }),
    code: 'PREFLIGHT_FAILED',
    lateCode: 'PREFLIGHT_TIMED_OUT',
    timeoutMs: 10_000,
  },
  create: { what: 'factory', schema: Methods, code: 'PROVIDER_CREATE_FAILED', timeoutMs: 30_000 },
  turn: { what: 'turn', schema: TurnResult, code: 'AGENT_REFUSED' },
  answer: { ...IN_SESSION, what: 'question', schema: Ignored },
  cancel: { ...IN_SESSION, what: 'cancel()', schema: Ignored },
  state: { ...IN_SESSION, what: 'state()', schema: RuntimeState, lateCode: 'TIMEOUT' },
  health: { ...IN_SESSION, what: 'health()', schema: Health },
  usage: { ...IN_SESSION, what: 'usage()', schema: UsageReports },
  close: { ...IN_SESSION, what: 'close()', schema: Ignored, timeoutMs: 2000 },
} satisfies Record<keyof Calls, Expectation>;

export type Answer<M extends keyof Calls> = z.output<(typeof EXPECTED)[M]['schema']>;

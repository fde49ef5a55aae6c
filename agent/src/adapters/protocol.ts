/** What passes between an adapter's process and the process that started it. Its answers are parsed, as code that is not ours made them. */
import { LIMITS } from '@drover/schemas/limits';
import { UsageFigures } from '@drover/schemas/usage';
import { z } from 'zod';
import type { LaunchContext, PreflightContext } from '../sdk';
import { MAX_USAGE_REPORTS } from './runner/limits';

const Name = z.string().min(1).max(512);

export const Description = z.object({
  manifest: z.unknown(),
  /** Absent if the settings model is not one. */
  modelSchema: z.unknown().optional(),
  missing: z.array(z.string()),
  conformance: z.unknown().optional(),
});
export type Description = z.infer<typeof Description>;

export const SettingsIssues = z.array(z.object({ path: z.array(z.string()), message: z.string() }));
export type SettingsIssues = z.infer<typeof SettingsIssues>;

export const TurnResult = z.object({
  outcome: z.enum(['completed', 'cancelled', 'failed']),
  text: z.string().optional(),
  message: z.string().optional(),
  conversationId: Name.optional(),
});
export type TurnResult = z.infer<typeof TurnResult>;

export const UsageReport = z.strictObject({
  ...UsageFigures.shape,
  id: Name,
  series: Name.optional(),
  model: z.string().min(1).max(LIMITS.titleLength).optional(),
});
export type UsageReport = z.infer<typeof UsageReport>;
export const UsageReports = z.array(UsageReport).max(MAX_USAGE_REPORTS);

export const RuntimeState = z.enum(['idle', 'working', 'unknown']);
export const Health = z.object({ healthy: z.boolean(), message: z.string().optional() });
export const Methods = z.array(z.string());

/** What the runner can be asked, with each call's input. */
export interface Calls {
  describe: undefined;
  checkSettings: { settings: unknown };
  preflight: { context: PreflightContext; settings: unknown };
  /** Answers with the names of the runtime's methods. */
  create: { context: LaunchContext; settings: unknown };
  turn: { id: string; text: string; resumed?: { conversationId?: string } };
  answer: { askId: number; optionId?: string };
  cancel: undefined;
  state: undefined;
  health: undefined;
  usage: undefined;
  close: undefined;
}

export type Request = { [M in keyof Calls]: { callId: number; method: M; input: Calls[M] } }[keyof Calls];

export const Failure = z.object({
  /** The message of an `AdapterError`. */
  shown: z.string().optional(),
  /** For the machine's log. */
  detail: z.string(),
});
export type Failure = z.infer<typeof Failure>;

export const TurnEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('taken') }),
  z.object({ type: z.literal(['say', 'think']), text: z.string() }),
  z.object({
    type: z.literal('tool'),
    call: z.object({
      id: Name,
      title: z.string().optional(),
      status: z.enum(['pending', 'running', 'done', 'failed']).optional(),
      input: z.string().optional(),
      output: z.string().optional(),
    }),
  }),
  z.object({
    type: z.literal('ask'),
    askId: z.number(),
    question: z.object({
      kind: z.enum(['permission', 'choice']).default('permission'),
      title: z.string().min(1),
      excerpt: z.string().default(''),
      options: z
        .array(z.object({ id: Name, label: z.string() }))
        .min(1)
        .max(LIMITS.dialogOptions),
    }),
  }),
]);
export type TurnEvent = z.infer<typeof TurnEvent>;

export const Report = z.discriminatedUnion('drover', [
  z.object({ drover: z.literal('result'), callId: z.number(), result: z.unknown().optional() }),
  z.object({ drover: z.literal('failure'), callId: z.number(), failure: Failure }),
  z.object({ drover: z.literal('event'), event: z.unknown() }),
  z.object({ drover: z.literal('crash'), failure: Failure }),
]);
export type Report = z.infer<typeof Report>;

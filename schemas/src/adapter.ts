import { z } from 'zod';
import type { Reason } from './errors';

export const ADAPTER_API_VERSION = '1.0';

export const Identifier = z
  .string()
  .max(63)
  .regex(
    /^[a-z][a-z0-9]*(?:[._-][a-z0-9]+)*$/,
    'Start with a letter, and use a-z and 0-9, with single ".", "_" or "-" between them',
  );

export const SUPPORT_LEVELS = ['supported', 'conditional', 'unsupported'] as const;
export type Support = (typeof SUPPORT_LEVELS)[number];

const capability = (usual: Support, description: string) =>
  z.enum(SUPPORT_LEVELS).default(usual).describe(description);

export const Capabilities = z
  .strictObject({
    start_turn: capability('supported', 'It takes a message and works on it.'),
    resume_turn: capability('conditional', 'It takes a further message in the same conversation.'),
    cancel: capability('supported', 'A running turn can be interrupted.'),
    health: capability('supported', 'It reports whether it is still working.'),
    structured_completion: capability('conditional', 'It says when a turn has ended, and how.'),
    session_persistence: capability('conditional', 'A conversation can be resumed in a new process.'),
    model_selection: capability('conditional', 'A launch can name a model.'),
    model_discovery: capability('unsupported', 'Its preflight lists the models on offer.'),
    reasoning_controls: capability('unsupported', 'A launch can name a thinking level.'),
    usage: capability('unsupported', 'It reports what it used.'),
    input_tokens: capability('unsupported', 'Its usage has input tokens.'),
    output_tokens: capability('unsupported', 'Its usage has output tokens.'),
    cached_input_tokens: capability('unsupported', 'Its usage has cached input tokens.'),
  })
  .meta({
    title: 'Drover provider capabilities',
    description: 'What a provider can do. "conditional" depends on its settings, version or account.',
  });
export type Capabilities = z.infer<typeof Capabilities>;

export const AdapterManifest = z
  .strictObject({
    schema_version: z.literal(1).describe('The version of this format.'),
    adapter_id: Identifier.describe('Never changes: configurations, secrets and sessions refer to it.'),
    display_name: z.string().min(1).max(120).describe('The name that people see.'),
    plugin_api_version: z.literal(ADAPTER_API_VERSION).describe('The adapter API that it is written for.'),
    implementation_version: z.string().min(1).max(64).describe("The adapter's own version."),
    description: z.string().max(500).describe('What it connects to.'),
    capabilities: Capabilities,
    configuration_schema: z
      .record(z.string(), z.unknown())
      .describe("The JSON Schema of its settings. It must equal the settings model's."),
  })
  .meta({ title: 'Drover adapter manifest', description: 'Who an adapter is, and what it can do.' });
export type AdapterManifest = z.infer<typeof AdapterManifest>;

/** One entry point of an installed package, as `adapters.list` returns it. */
export interface AdapterInfo {
  /** Its `adapter_id`, or the entry point's name if it did not get as far as saying. */
  id: string;
  package: { name: string; version: string };
  enabled: boolean;
  /** Null unless it loaded. */
  manifest: AdapterManifest | null;
  /** Why it did not load. */
  fault: Reason | null;
}

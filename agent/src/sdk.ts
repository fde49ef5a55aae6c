/** Adapter API 1.0. This file imports nothing, so that its declarations stand alone. */

export const ADAPTER_API_VERSION = '1.0';

type Awaitable<T> = T | Promise<T>;
export type JsonSchema = Record<string, unknown>;

/** `conditional` depends on the settings, version or account, and is offered. */
export type Support = 'supported' | 'conditional' | 'unsupported';

export interface Capabilities {
  start_turn: Support;
  resume_turn: Support;
  cancel: Support;
  health: Support;
  structured_completion: Support;
  session_persistence: Support;
  model_selection: Support;
  model_discovery: Support;
  reasoning_controls: Support;
  usage: Support;
  input_tokens: Support;
  output_tokens: Support;
  cached_input_tokens: Support;
}

export interface AdapterManifest {
  schema_version: 1;
  /** Never changes: configurations, secrets and sessions refer to it. */
  adapter_id: string;
  display_name: string;
  plugin_api_version: typeof ADAPTER_API_VERSION;
  implementation_version: string;
  description: string;
  /** One that is left out has the default in capabilities.schema.json. */
  capabilities: Partial<Capabilities>;
  /** Must equal `configurationSchemaOf(settings)`. */
  configuration_schema: JsonSchema;
}

export interface SettingsIssue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

/** A schema from a library that implements Standard Schema and Standard JSON Schema, such as Zod. */
export interface StandardSettings<Settings> {
  readonly '~standard': {
    readonly validate: (
      value: unknown,
    ) => Awaitable<
      | { readonly value: Settings; readonly issues?: undefined }
      | { readonly issues: readonly SettingsIssue[] }
    >;
    readonly jsonSchema: { readonly input: (options: { target: 'draft-2020-12' }) => JsonSchema };
  };
}

export interface SchemaSettings<Settings> {
  readonly configurationSchema: JsonSchema;
  /** Only carries the type. */
  readonly type?: Settings;
}

export type SettingsModel<Settings> = StandardSettings<Settings> | SchemaSettings<Settings>;

/** A settings model with no library: Drover checks values against the schema, and fills in its defaults. */
export function settingsFromSchema<Settings>(configurationSchema: JsonSchema): SchemaSettings<Settings> {
  return { configurationSchema };
}

export function configurationSchemaOf(model: SettingsModel<unknown>): JsonSchema {
  return '~standard' in model
    ? model['~standard'].jsonSchema.input({ target: 'draft-2020-12' })
    : model.configurationSchema;
}

export interface PreflightContext {
  /** Absent when the adapter runs on its defaults. */
  configuration?: { config_id: string; display_name: string };
  /** The values of the configuration's `secret_refs`, under the same keys. */
  secrets: Readonly<Record<string, string>>;
}

export interface Preflight {
  state: 'connected' | 'not_configured' | 'disabled' | 'error' | 'incompatible';
  installed: boolean;
  /** `unknown` unless given. */
  authentication?: 'authenticated' | 'not_authenticated' | 'unknown' | 'not_applicable';
  version?: string | null;
  compatible?: boolean;
  models?: string[];
  /** Capitals and underscores. */
  reason_code?: string | null;
  message?: string | null;
}

export interface LaunchContext extends PreflightContext {
  sessionId: string;
  cwd: string;
  model?: string;
  thinkingLevel?: string;
}

export interface ToolCall {
  /** A later report with the same id updates the call. */
  id: string;
  title?: string;
  status?: 'pending' | 'running' | 'done' | 'failed';
  input?: string;
  output?: string;
}

export interface Question {
  /** `permission` unless given. */
  kind?: 'permission' | 'choice';
  title: string;
  /** What it is about, such as the command. */
  excerpt?: string;
  options: { id: string; label: string }[];
}

export interface Turn {
  /** Unique within the session. A turn is never given twice. */
  id: string;
  text: string;
  /** Aborted when a person interrupts the turn, or the session stops. */
  signal: AbortSignal;
  /** Adds Markdown to the answer. */
  say(text: string): void;
  think(text: string): void;
  tool(call: ToolCall): void;
  /** Waits for a person, in the session and the inbox. Resolves to the option's id, or to nothing if withdrawn. */
  ask(question: Question): Promise<string | undefined>;
}

export interface ResumedTurn extends Turn {
  /** The latest that a result gave, if any did. It may come from an earlier process. */
  conversationId?: string;
}

export interface TurnResult {
  /** After `failed`, the session takes the next message. */
  outcome: 'completed' | 'cancelled' | 'failed';
  /** Added to the answer, as by `say`. */
  text?: string;
  /** Why it failed. */
  message?: string;
  /** Stored with the session. With `session_persistence`, it lets an ended session be resumed. */
  conversationId?: string;
}

/** Give only what the provider reported. A figure that is left out shows as unavailable. */
export interface UsageReport {
  /** The provider's own id for the request or checkpoint. A repeated one replaces the earlier. */
  id: string;
  /** Makes the figures a running total of this series, instead of one request's own. */
  series?: string;
  model?: string;
  inputTokens?: number;
  outputTokens?: number;
  cachedInputTokens?: number;
  cacheWriteTokens?: number;
  reasoningTokens?: number;
  totalTokens?: number;
  cost?: { amount: number; currency: string };
}

export interface Health {
  healthy: boolean;
  message?: string;
}

/** One session's connection to the provider. It is given one turn at a time. */
export interface AdapterRuntime {
  /** The first message of a conversation. Resolves when the turn has ended. */
  startTurn(turn: Turn): Awaitable<TurnResult>;
  /** Every later one. With `resume_turn` unsupported, each goes to `startTurn` instead. */
  resumeTurn?(turn: ResumedTurn): Awaitable<TurnResult>;
  /** Called after the turn's signal is aborted. The turn lasts until it resolves. */
  cancel?(): Awaitable<void>;
  /** Between turns, messages wait unless this is `idle`. */
  state(): Awaitable<'idle' | 'working' | 'unknown'>;
  /** The reports of at least the latest turn. It is read often, and repeats count once. */
  usage?(): Awaitable<UsageReport[]>;
  health?(): Awaitable<Health>;
  /** Called as the session stops. Whatever processes are left are then ended. */
  close?(): Awaitable<void>;
}

/** What `drover adapter test` says to the adapter, and expects of it. */
export interface Conformance {
  /** Used unless the test is given a configuration. */
  settings?: Record<string, unknown>;
  /** The keys of `secrets` that get a made-up value. */
  secrets?: string[];
  /** A message whose turn completes. */
  prompt?: string;
  /** One whose turn lasts until it is cancelled. */
  slowPrompt?: string;
  /** One whose turn fails. */
  failingPrompt?: string;
  /** Exactly what the first turn, of `prompt`, uses. */
  usage?: Omit<UsageReport, 'id' | 'series' | 'model'>;
}

/** The default export of an entry point. */
export interface AdapterDefinition<Settings = unknown> {
  manifest: AdapterManifest;
  settings: SettingsModel<Settings>;
  /** Finds out whether a launch would work. It changes nothing, and signs no one in. */
  preflight(context: PreflightContext, settings: Settings): Awaitable<Preflight>;
  /** The factory, called once in each session's own process. */
  create(context: LaunchContext, settings: Settings): Awaitable<AdapterRuntime>;
  conformance?: Conformance;
}

export function defineAdapter<Settings>(
  definition: AdapterDefinition<Settings>,
): AdapterDefinition<Settings> {
  return definition;
}

/** An error whose message is for people. That of any other error stays in the machine's log. */
export class AdapterError extends Error {
  override readonly name = 'AdapterError';
}

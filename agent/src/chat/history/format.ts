/** A spec's `native_history`. schemas/v1/native-history.schema.json describes each key. */
export interface NativeHistory {
  source?: Source;
  reader?: string;
  override_path?: string;
}

export type Source = JsonlSource | SqliteSource;

export interface AnySource {
  path: string;
  message_filter?: { where?: string };
  message_map?: MessageMap;
  records?: { where?: string; message_map: MessageMap }[];
  parts?: PartRule[];
  pid_file?: { path: string; session_id_path: string };
  open_file?: string;
  usage?: UsageSource;
}

/** Every string in these is an expression, except `path`, `query` and `note`. */
export interface UsageSource {
  at: string;
  model?: string;
  records: UsageRule[];
  subagents?: { path: string; where?: string };
  query?: string;
  note?: string;
}

export interface UsageRule {
  each?: string;
  with?: string;
  where?: string;
  id?: string;
  model?: string;
  cumulative?: boolean;
  fallback?: boolean;
  input_tokens?: string;
  output_tokens?: string;
  cached_input_tokens?: string;
  cache_write_tokens?: string;
  reasoning_tokens?: string;
  total_tokens?: string;
  cost?: string;
  currency?: string;
}

export interface JsonlSource extends AnySource {
  kind: 'jsonl';
  file_pattern?: string;
  session_id_from?: 'filename_uuid' | 'dir_uuid' | 'first_record';
  session_id_path?: string;
  workspace_from_sidecar?: { rel_path: string; workspace_path: string };
  session_where?: string;
  workspace_where?: string;
}

export interface SqliteSource extends AnySource {
  kind: 'sqlite';
  session_query: string;
  message_query?: string;
  session_cluster_query?: string;
  page_query?: string;
}

export interface MessageMap {
  role?: string;
  content?: string;
  timestamp_ms?: string;
  kind?: string;
  workspace?: string;
  content_strip?: string[];
  content_unwrap?: string[];
  content_strip_literals?: string[];
  tools?: {
    block_type?: string;
    call_types?: string[];
    result_types?: string[];
    call_name?: string;
    call_args?: string;
    result_content?: string;
  };
}

/** Every string in these is an expression, except `kind`, `strip` and `unwrap`. */
export interface Selection {
  each?: string;
  with?: string;
  where?: string;
}

export interface DiffRule extends Selection {
  path: string;
  patch?: string;
  before?: string;
  after?: string;
}

export interface PartRule extends Selection {
  parts?: PartRule[];
  kind?: 'user' | 'assistant' | 'thought' | 'system' | 'tool' | 'plan';
  id?: string;
  at?: string;
  text?: string;
  strip?: string[];
  unwrap?: string[];
  name?: string;
  title?: string;
  status?: string;
  input?: string;
  output?: string;
  diffs?: DiffRule[];
  steps?: Selection & { text: string; status: string };
}

/** The keys of a source that only Drover's own spec format has. */
export const EXTENSIONS = [
  'parts',
  'pid_file',
  'open_file',
  'session_where',
  'workspace_where',
  'page_query',
  'usage',
] as const;

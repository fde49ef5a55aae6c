import type { DialogKind } from '@drover/schemas/status';

export const ADHDEV_FORMAT = 'adhdev:cli/spec@4';
export const DROVER_FORMAT = 'drover:cli/spec@1';

/** A validated spec file. Plain data, so it can travel as JSON. docs/spec-reference.md explains each key. */
export interface Spec {
  $schema: typeof ADHDEV_FORMAT | typeof DROVER_FORMAT;
  id: string;
  name?: string;
  cli_version_range?: string;
  binary: string;
  spawn_args?: string[];
  env?: Record<string, string>;
  send_message: SendMessage;
  send_on_spawn?: string[];
  send_on_spawn_delay_ms?: number;
  refocus_when_stalled_ms?: number;
  startup_dismiss?: StartupDismiss;
  sections?: Record<string, Section>;
  states: State[];
  transitions: Transition[];
  background_marker?: { patterns: ScreenPattern[] };
  control_bar?: Control[];
  notifications?: { id: string; when_state: string; title: string; body?: string }[];

  // Drover's format only.
  /** Separate writes that end the current turn. */
  interrupt_keys?: string[];
  osc_replies?: { osc: number; query: string; reply: string }[];

  // Accepted, and not acted on.
  pre_launch_trust?: { scheme?: string; settings_path?: string; key?: string };
  interactive_prompts?: { scheme?: string };
  signal_rules?: Record<string, unknown>[];
  delegate?: Record<string, unknown>[];
  native_history?: Record<string, unknown>;
  requiresFinalAssistantBeforeIdle?: boolean;
  holdCompletionForTranscript?: boolean;
}

export interface SendMessage {
  submit_key: string;
  delay_ms_before_submit?: number;
  delay_ms_per_char?: number;
  echo_confirm?: 'head_and_tail' | 'tail';
  max_submit_resends?: number;
  posix_bracketed_paste_text?: boolean;
  posix_bracketed_paste_for_images?: boolean;
  mid_generation_queue?: boolean;
  win32_input_mode_non_ascii?: boolean;

  // Drover's format only.
  /** Holds while the program's input has text in it. */
  draft_when?: Condition;
  /** Separate writes that erase the input, or a line of it. */
  clear_keys?: string[];
  /** Characters that, in the last word, would make Enter do something else. A space is typed after it. */
  space_after?: string;
  /** A longer text goes as several pastes. */
  max_paste_bytes?: number;
}

export interface Pattern {
  regex: string;
  flags?: string;
}

export interface ScreenPattern extends Pattern {
  section?: string;
}

export interface StartupDismiss {
  patterns: Pattern[];
  key: string;
  max_attempts?: number;
  window_ms?: number;
}

export interface AnchorContext {
  prev?: string;
  next?: string;
  prev_flags?: string;
  next_flags?: string;
}

export interface Section {
  anchor?: string | string[];
  anchor_flags?: string;
  anchor_last?: boolean;
  anchor_context?: AnchorContext | (AnchorContext | null)[];
  anchor_miss?: string;
  above?: number;
  lines?: number;
  until_regex?: string;
  until_regex_flags?: string;
  /** A number of lines, or a share such as "25%". */
  from_top?: number | string;
  from_bottom?: number | string;
  until?: string;
}

export type StateStatus =
  'idle' | 'generating' | 'approval' | 'waiting_external' | 'owner_attention' | 'waiting_choice' | 'unknown';

export interface State {
  id: string;
  label: string;
  initial?: boolean;
  status?: StateStatus;
  modal?: boolean;
  modal_kind?: 'approval' | 'picker' | 'confirm' | 'choice';
  owner_attention?: boolean;
  dialog_kind?: DialogKind;
  extract?: Extract;
}

export interface Extract {
  title?: TitleRule;
  excerpt?: ExcerptRule;
  buttons?: ButtonsRule;
  /** Finds a side panel in the last row. */
  left_of?: string;
  /** What to take out of each line, such as a box's sides. */
  strip?: string;
}

export interface TitleRule extends Partial<ScreenPattern> {
  first_line?: boolean;
  detail_until?: string;
}

export interface ExcerptRule extends Partial<ScreenPattern> {
  cut_when?: string;
}

/** How the rows of a menu are read. */
export interface MenuRule {
  section?: string;
  pattern: string;
  flags?: string;
  label_group?: number;
  key_group?: number;
  continuation_lines?: boolean;
  cursor_marker?: string;
  min_count?: number;
}

/** How a row of a menu is chosen. */
export interface Selection {
  select_mode?: 'index' | 'arrow_keys';
  key_for_index?: string;
  cursor_keys?: { up?: string; down?: string };
  shortcuts?: { label: string; keys: string }[];
}

export type ButtonsRule = MenuRule & Selection & { cursor_highlight?: boolean };

export interface Transition {
  from: string | string[];
  to: string;
  label?: string;
  when?: Condition;
  min_hold_ms?: number;
  priority?: number;
}

/** The first key present, in the order of CONDITION_KINDS, decides what a condition is. */
export interface Condition {
  all?: Condition[];
  any?: Condition[];
  not?: Condition;
  signal?: string;
  equals?: unknown;
  elapsed_ms?: number;
  stable_ms?: number;
  ignore_lines?: string;
  cursor_above?: number;
  changed?: boolean;
  title?: string;
  osc?: number;
  since_entry?: boolean;
  foreground_job?: boolean;
  bracketed_paste?: boolean;
  matches?: string;
  flags?: string;
  section?: string;
  cursor_row_min?: number;
  cursor_row_max?: number;
  cursor_col_min?: number;
  cursor_col_max?: number;
  cursor_inside?: boolean;
  section_absent?: string;
}

export interface PickerAction extends Omit<Selection, 'key_for_index'> {
  type: 'open_picker';
  trigger_keys: string;
  wait_for: Partial<ScreenPattern>;
  extract_choices: MenuRule;
  submit_key?: string;
}

export interface Control {
  id: string;
  label: string;
  visible_when_state?: string[];
  action:
    | { type: 'send_keys'; keys: string }
    | PickerAction
    | { type: 'attach_image'; method?: 'tempfile_then_keys'; keys_template: string };
}

export interface DialogReading {
  kind: DialogKind;
  title: string;
  excerpt: string;
  /** Empty when they cannot be read or pressed. */
  options: { id: string; label: string }[];
  /** Stays the same for as long as the same question is on screen. */
  fingerprint: string;
}

export interface Reading {
  status: 'starting' | 'idle' | 'generating' | 'approval' | 'unknown';
  state: { id: string; label: string };
  /** For people: why the status is what it is, when that needs saying. */
  note?: string;
  /** Present exactly when the status is `approval`. */
  dialog?: DialogReading;
  /** The transition that led to this state. */
  cause?: Cause;
}

export interface Cause {
  from: string;
  /** Its place in the spec's `transitions`. */
  transition: number;
  label?: string;
  /** The clock's time when it fired. */
  at: number;
  /** The conditions that held, in words. */
  because: string[];
}

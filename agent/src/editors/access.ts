import type { DeclaredControl, EditorKeys } from './manifest';
import type { ScriptSet } from './scripts/protocol';

export interface EditorProgram {
  command: string;
  /** `{{workingDir}}` is still to be filled. */
  args: string[];
  env: Record<string, string>;
  processNames: string[];
}

/** An editor that an enabled provider declares. */
export interface Editor {
  name: string;
  ports: number[];
  filter: EditorKeys['targetFilter'];
  /** Absent if it can only be attached to. */
  program?: EditorProgram;
  /** The driving provider's, for this editor's version. */
  scripts: ScriptSet;
}

/** All that a host is told of an `ide` or `extension` provider. */
export interface EditorAccess {
  /** In order of preference. None once the provider is disabled or gone. */
  editors: Editor[];
  /** Present for an extension, whose scripts run in its webview. */
  webviewPattern?: { source: string; flags: string };
  webviewText?: string;
  inputSelector?: string;
  /** Set while the machine's policy limits folders, since another window may show one that it does not allow. */
  ownWindowOnly?: boolean;
  controls: DeclaredControl[];
  timeoutMs: number;
}

export const NO_ACCESS: EditorAccess = { editors: [], controls: [], timeoutMs: 0 };

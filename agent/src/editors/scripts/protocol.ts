import type { Params } from './template';

export const MODULE_FILE = 'scripts.js';
/** What CommonJS gives a module. */
export const MODULE_SCOPE = ['exports', 'require', 'module', '__filename', '__dirname'];

/** One folder's scripts, as they were when they were checked. */
export interface ScriptSet {
  dir: string;
  /** By file name: either scripts.js alone, or one for each script. */
  texts: Record<string, string>;
  /** Also of the files that a scripts.js may read from its folder. */
  digest: string;
}

export interface ScriptCall {
  name: string;
  params?: Params;
}

/** `load` is answered with the scripts' names, and `call` with source for the page. */
export type Request = { load: ScriptSet } | { call: ScriptCall };
export type Reply = { result: unknown } | { error: string; stack?: string };

import { createHash } from 'node:crypto';
import { dirname, join, posix } from 'node:path';
import { compileFunction, Script } from 'node:vm';
import { JsonFileError } from '../../config/json-file';
import type { FileProblem } from '../../config/problem';
import type { Manifest } from '../../providers/manifest';
import type { Snapshot } from '../../providers/snapshot';
import { error, type Finding, warning } from '../../spec/findings';
import { MODULE_FILE, MODULE_SCOPE, type ScriptSet } from './protocol';
import { scriptNameOf, withBlanksFilled } from './template';

/** A set travels to the host in one message. */
const MAX_SET_LENGTH = 2 ** 20;
const MAX_FILES = 200;
const MAX_DEPTH = 2;

/** A folder of scripts that exists, and the versions of the editor that it is for. */
export interface ScriptChoice {
  /** Relative to the provider's folder. */
  folder: string;
  /** Absent for a fallback, which suits any version. */
  range?: string;
  set: ScriptSet;
}

interface Loading {
  root: string;
  manifestFile: string;
  snapshot: Snapshot;
  /** Gets what is wrong in the scripts' files. */
  problems: FileProblem[];
  /** Gets what is wrong in the manifest. */
  findings: Finding[];
}

/** Compiles a script, which runs none of it. */
function syntaxFault(file: string, text: string): Pick<FileProblem, 'line' | 'message'> | undefined {
  try {
    if (file === MODULE_FILE) compileFunction(text, MODULE_SCOPE, { filename: 'script' });
    else new Script(withBlanksFilled(text), { filename: 'script' });
  } catch (cause) {
    const { stack = '', message } = cause as Error;
    return { line: Number(/^script:(\d+)/.exec(stack)?.[1]) || undefined, message: `${message}.` };
  }
  return undefined;
}

function filesIn(snapshot: Snapshot, dir: string, depth = 0): string[] {
  return snapshot.list(dir).flatMap((name) => {
    if (name.startsWith('.') || name === 'node_modules/') return [];
    if (!name.endsWith('/')) return /\.js(on)?$/.test(name) ? name : [];
    return depth < MAX_DEPTH ? filesIn(snapshot, join(dir, name), depth + 1).map((file) => name + file) : [];
  });
}

function loadSet(folder: string, { root, manifestFile, snapshot, problems }: Loading): ScriptSet | undefined {
  const place = join(dirname(manifestFile), folder);
  const dir = join(root, place);
  const files = filesIn(snapshot, dir);
  const isModule = files.includes(MODULE_FILE);
  const isScript = (file: string) => /^[^/]+\.js$/.test(file);
  if (!isModule && (folder === '.' || !files.some(isScript))) return undefined;

  const digest = createHash('sha256').update(dir);
  const texts: ScriptSet['texts'] = {};
  for (const file of files.slice(0, MAX_FILES)) {
    // What else lies beside a scripts.js is its own business, and may be only a fragment.
    const isRun = isModule ? file === MODULE_FILE : isScript(file);
    const severity = isRun ? 'error' : 'warning';
    try {
      const text = snapshot.read(join(dir, file)) ?? '';
      const fault = isScript(file) && syntaxFault(file, text);
      if (fault) problems.push({ severity, file: join(place, file), ...fault });
      if (isRun) texts[file] = text;
      digest.update(JSON.stringify([file, text]));
    } catch (cause) {
      if (!(cause instanceof JsonFileError)) throw cause;
      problems.push({ ...cause.in(join(place, file)), severity });
    }
  }
  if (files.length > MAX_FILES || Object.values(texts).join('').length > MAX_SET_LENGTH) {
    const message = `A folder of scripts can have at most ${MAX_FILES} files, and 1 MiB of scripts.`;
    problems.push({ severity: 'error', file: place, message });
  }
  return { dir, texts, digest: digest.digest('hex') };
}

function* missingScripts({ folder, set: { texts } }: ScriptChoice, manifest: Manifest): Generator<Finding> {
  // What a scripts.js exports is only certain once it has run.
  const source = texts[MODULE_FILE];
  const names = (source ?? Object.keys(texts).map(scriptNameOf).join(' ')).toLowerCase();
  const lacks = (name: string) => !new RegExp(`\\b(webview)?${name.toLowerCase()}\\b`).test(names);
  const where = source === undefined ? `${folder} has no` : `${join(folder, MODULE_FILE)} does not name a`;
  if (lacks('readChat'))
    yield (source === undefined ? error : warning)(
      '',
      `${where} readChat script, which every session needs.`,
    );
  if (lacks('sendMessage') && !manifest.inputSelector)
    yield warning('', `${where} sendMessage script, without which no message can be sent.`);
  if (lacks('resolveAction'))
    yield warning(
      '',
      `${where} resolveAction script, without which dialogs are answered only in the editor.`,
    );
}

/** Reads and checks an editor provider's folders of scripts, in order of preference. It runs nothing. */
export function loadScripts(manifest: Manifest, loading: Loading): ScriptChoice[] {
  const { type, category, compatibility = [], defaultScriptDir } = manifest;
  const declared = compatibility.map(({ scriptDir, ideVersion }, index) => ({
    folder: scriptDir,
    range: ideVersion,
    pointer: `/compatibility/${index}/scriptDir`,
  }));
  const candidates: { folder?: string; range?: string; pointer?: string }[] = [
    ...declared,
    { folder: defaultScriptDir, pointer: '/defaultScriptDir' },
    { folder: declared.some(({ folder }) => folder) ? undefined : '.' },
  ];
  const sets = new Map<string, ScriptSet | undefined>();
  const choices: ScriptChoice[] = [];
  const empty: Finding[] = [];
  for (const { folder: written, range, pointer } of candidates) {
    if (!written) continue;
    const folder = posix.join(written, '.').replace(/\/$/, '');
    const isNew = !sets.has(folder);
    const set = isNew ? loadSet(folder, loading) : sets.get(folder);
    sets.set(folder, set);
    if (set) choices.push({ folder, range, set });
    if (set && isNew) loading.findings.push(...missingScripts({ folder, set }, manifest));
    if (!set && pointer) empty.push(warning(pointer, `${folder} has no scripts.`));
  }
  const none = error('', `${type} has no scripts, and an ${category} provider cannot run without them.`);
  loading.findings.push(...(choices.length > 0 ? empty : [none]));
  return choices;
}

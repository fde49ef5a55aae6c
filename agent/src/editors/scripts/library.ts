import { createRequire } from 'node:module';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import { MODULE_FILE, MODULE_SCOPE, type ScriptCall, type ScriptSet } from './protocol';
import { fillTemplate, type Params, scriptNameOf, withTwins } from './template';

type Export = (argument?: unknown) => unknown;
export type Library = Map<string, (params: ScriptCall['params']) => unknown>;

/** The scripts that may take this one parameter bare, rather than an object. */
const BARE: Record<string, string> = { sendmessage: 'message', switchsession: 'id' };
const MARK = 'drover0probe';
/** Whoever encodes this, in whichever way, changes it. */
const PROBE = `${MARK}'"\`\\`;
const HARMLESS = /^[\p{L}\p{N} _.,:?!@-]*$/u;

async function tryOut(make: Export, argument: unknown): Promise<string> {
  try {
    return String(await make(argument));
  } catch {
    return '';
  }
}

/** An export builds its source itself, so a probe shows which form of argument it takes, and whether it encodes it. */
async function callExport(name: string, make: Export, params: Params | undefined): Promise<unknown> {
  if (!params) return make({});
  const bare = params[BARE[name.toLowerCase().replace(/^webview/, '')] ?? ''];
  const probes = Object.entries(params).map(([key, value]) => [
    key,
    typeof value === 'string' ? PROBE : value,
  ]);
  const withObject = await tryOut(make, withTwins(Object.fromEntries(probes)));
  const withText = bare === undefined ? '' : await tryOut(make, PROBE);
  const isBare = withText.includes(MARK) || (withText !== '' && !withObject.includes(MARK));
  const isRaw = (isBare ? withText : withObject).includes(PROBE);
  if (isRaw && !Object.values(params).every((value) => HARMLESS.test(String(value))))
    throw new Error('It puts its parameter into the page unencoded. Wrap it in JSON.stringify.');
  return make(isBare ? bare : withTwins(params));
}

/** Runs a provider's code, so it belongs in the scripts' own process. */
export function openLibrary({ dir, texts }: ScriptSet): Library {
  const source = texts[MODULE_FILE];
  if (source === undefined) {
    return new Map(
      Object.entries(texts).map(([file, text]) => [
        scriptNameOf(file),
        (params = {}) => fillTemplate(text, withTwins(params)),
      ]),
    );
  }
  const filename = join(dir, MODULE_FILE);
  const module = { exports: {} as Record<string, unknown> };
  const scope = [module.exports, createRequire(filename), module, filename, dir];
  compileFunction(source, MODULE_SCOPE, { filename }).apply(module.exports, scope);
  const library: Library = new Map();
  for (const [name, make] of Object.entries(module.exports)) {
    if (typeof make === 'function')
      library.set(name, (params) => callExport(name, make.bind(module.exports), params));
  }
  return library;
}

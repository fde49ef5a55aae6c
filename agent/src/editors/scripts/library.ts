import { createRequire } from 'node:module';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import { MODULE_FILE, MODULE_SCOPE, type ScriptCall, type ScriptSet } from './protocol';
import { fillTemplate, type Params, scriptNameOf, withTwins } from './template';

type Export = (argument?: unknown) => unknown;
export type Library = Map<string, (params: ScriptCall['params']) => unknown>;

/** The scripts that may take this one parameter bare, rather than an object. */
const BARE: Record<string, string> = { sendmessage: 'message', switchsession: 'id' };
/** Whoever encodes this, in whichever way, changes it. */
const PROBE = 'probe\'"`\\';
const HARMLESS = /^[\p{L}\p{N} _.,:?!@-]*$/u;

async function tryOut(make: Export, argument: unknown): Promise<string> {
  try {
    return String(await make(argument));
  } catch {
    return '';
  }
}

/** Whether it picks a parameter out of an object. Encoding the argument whole, as one does with text, is not that. */
async function takesObject(make: Export, probes: Params): Promise<boolean> {
  const asked: (string | symbol)[] = [];
  const get = (target: Params, key: string | symbol) => {
    if (key === 'toJSON' || Object.hasOwn(target, key)) asked.push(key);
    return Reflect.get(target, key);
  };
  await tryOut(make, new Proxy(probes, { get }));
  return asked.length > 0 && asked[0] !== 'toJSON';
}

/** An export builds its source itself, so a probe shows which form of argument it takes, and whether it encodes it. */
async function callExport(name: string, make: Export, params: Params | undefined): Promise<unknown> {
  if (!params) return make({});
  const bare = params[BARE[name.toLowerCase().replace(/^webview/, '')] ?? ''];
  const probes = withTwins(
    Object.fromEntries(
      Object.entries(params).map(([key, value]) => [key, typeof value === 'string' ? PROBE : value]),
    ),
  );
  const isBare = bare !== undefined && !(await takesObject(make, probes));
  const isRaw = (await tryOut(make, isBare ? PROBE : probes)).includes(PROBE);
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

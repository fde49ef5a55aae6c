import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { DISK_FULL, DroverError } from '@drover/schemas/errors';
import { withLock } from '../config/lock';
import { expandTilde, type Home } from '../home';
import { AGENT_VERSION, SDK_SCRIPT } from '../package';
import { findExecutable } from '../providers/program';
import { adapterEnvironment } from './environment';
import {
  type EntryPoint,
  entryPointsIn,
  folderNameOf,
  type Installation,
  installationIn,
  packageRootOf,
  RECORD_FILE,
} from './packages';

const INSTALL_TIMEOUT_MS = 10 * 60_000;
const QUOTED_LINES = 8;
const NPM_FLAGS = [
  // A folder is copied as npm would pack it, so that what runs does not change under the operator.
  '--install-links',
  // An adapter names the agent as a peer, and no registry's package of that name may be fetched.
  '--legacy-peer-deps',
  '--omit=dev',
  '--save-prod',
  '--global=false',
  '--no-audit',
  '--no-fund',
  '--no-update-notifier',
  '--loglevel=error',
];

/** A package that has been fetched, and is not yet among the machine's adapters. */
export interface Staged extends AsyncDisposable {
  dir: string;
  name: string;
  entryPoints: EntryPoint[];
}

const failed = (message: string) => new DroverError('ADAPTER_INSTALL_FAILED', message);

/** To npm, `a/b` means a repository on GitHub, even if there is such a folder. */
function specOf(typed: string): string {
  const spec = typed.trim();
  const path = resolve(expandTilde(spec));
  if (spec && existsSync(path)) return `file:${path}`;
  if (!spec || /^[-.~/]/.test(spec) || /^[^@:][^:]*(\/|\.tgz$|\.tar\.gz$)/.test(spec))
    throw failed(`There is no file or folder "${spec}". Give a package's folder, tarball or name.`);
  return spec;
}

async function npmInstall(spec: string, dir: string, runScripts: boolean): Promise<void> {
  const env = await adapterEnvironment();
  const npm = findExecutable({ command: 'npm', searchPath: `${dirname(process.execPath)}:${env.PATH}` });
  if (!npm) throw failed('npm was not found. Install it, and try again.');
  const args = ['install', '--prefix', dir, `--ignore-scripts=${!runScripts}`, ...NPM_FLAGS, '--', spec];
  await promisify(execFile)(npm, args, { cwd: dir, env, timeout: INSTALL_TIMEOUT_MS }).catch((error) => {
    const printed = String(error.stderr).trim().split('\n').slice(0, QUOTED_LINES).join('\n');
    if (printed.includes('ENOSPC')) throw DroverError.from(DISK_FULL);
    throw failed(error.killed ? 'npm took more than 10 minutes.' : `npm could not install it.\n${printed}`);
  });
}

/** What `import '@drover/agent/sdk'` finds. */
export async function supplySdk(dir: string): Promise<void> {
  const root = packageRootOf(dir, '@drover/agent');
  await rm(root, { recursive: true, force: true });
  await mkdir(root, { recursive: true });
  await copyFile(SDK_SCRIPT, join(root, 'sdk.js'));
  const json = {
    name: '@drover/agent',
    version: AGENT_VERSION,
    type: 'module',
    exports: { './sdk': './sdk.js' },
  };
  await writeFile(join(root, 'package.json'), JSON.stringify(json));
}

/** Fetches a package into a new folder in `parent`, which disposing of it removes. */
export async function stage(typed: string, parent: string, { runScripts = false } = {}): Promise<Staged> {
  const spec = specOf(typed);
  await mkdir(parent, { recursive: true, mode: 0o700 });
  const dir = await mkdtemp(join(parent, '.adapter-'));
  const discard = () => rm(dir, { recursive: true, force: true });
  try {
    await writeFile(join(dir, 'package.json'), JSON.stringify({ name: 'drover-adapter', private: true }));
    await npmInstall(spec, dir, runScripts);
    const { dependencies = {} } = JSON.parse(await readFile(join(dir, 'package.json'), 'utf8'));
    const [name] = Object.keys(dependencies);
    if (!name) throw failed('npm installed no package.');
    await supplySdk(dir);
    const entryPoints = entryPointsIn(dir, { name, installedAt: Date.now() });
    return { dir, name, entryPoints, [Symbol.asyncDispose]: discard };
  } catch (error) {
    await discard();
    throw error;
  }
}

/** Replaces any earlier version of the package, which keeps its place in the order. */
export function commit(home: Home, { dir, name }: Staged): Promise<void> {
  return withLock(home.adapters, async () => {
    const place = join(home.adapters, folderNameOf(name));
    const record: Installation = {
      format: 1,
      name,
      installedAt: installationIn(place)?.installedAt ?? Date.now(),
    };
    await writeFile(join(dir, RECORD_FILE), JSON.stringify(record), { flush: true });
    const old = `${dir}-old`;
    if (existsSync(place)) await rename(place, old);
    await rename(dir, place).catch(async (error) => {
      if (existsSync(old)) await rename(old, place);
      throw error;
    });
    await rm(old, { recursive: true, force: true });
  });
}

export function uninstall(home: Home, dir: string): Promise<void> {
  return withLock(home.adapters, async () => {
    // Hidden first, so that an interrupted removal leaves no half of a package.
    const hidden = await mkdtemp(join(home.adapters, '.removed-'));
    await rename(dir, join(hidden, 'package'));
    await rm(hidden, { recursive: true, force: true });
  });
}

import { randomUUID } from 'node:crypto';
import { userInfo } from 'node:os';
import { delimiter, isAbsolute } from 'node:path';
import type { Log } from '../log';
import { runBounded } from './run';

const MAX_PROFILE_OUTPUT = 1024 * 1024;
const FALLBACK_PATH = '/usr/local/bin:/usr/bin:/bin';
/** What a service manager's PATH is made of. */
const SYSTEM_DIR = /^(\/usr(\/local)?|\/snap)?\/s?bin\/?$/;

/** Version managers often set themselves up only in an interactive shell, where a profile may also hang. */
const ATTEMPTS = [
  { flags: ['-i', '-l', '-c'], timeoutMs: 4000 },
  { flags: ['-l', '-c'], timeoutMs: 2000 },
  // csh takes -l only by itself.
  { flags: ['-c'], timeoutMs: 1000 },
];

let asked: Promise<void> | undefined;
let asking: Promise<void> | undefined;
let loginPath: string | undefined;

function loginShell(): string {
  try {
    return process.env.SHELL || userInfo().shell || '/bin/sh';
  } catch {
    // A container's user may have no entry in the password file.
    return '/bin/sh';
  }
}

/** The PATH that a shell has after its profiles, or nothing if it does not say. */
export async function askShellForPath(shell: string, attempts = ATTEMPTS): Promise<string | undefined> {
  const mark = randomUUID();
  // Every shell can start sh, which spares knowing how fish or csh would write a list.
  const script = `/bin/sh -c 'printf "%s<%s>%s" ${mark} "$PATH" ${mark}'`;
  const { DROVER_API_KEY: _secret, ...env } = process.env;
  for (const { flags, timeoutMs } of attempts) {
    const argv = [shell, ...flags, script];
    const { stdout } = await runBounded({ argv, env, timeoutMs, maxOutputLength: MAX_PROFILE_OUTPUT });
    const path = new RegExp(`${mark}<(.+)>${mark}`).exec(stdout)?.[1];
    if (path) return path;
  }
  return undefined;
}

async function ask(log: Log): Promise<void> {
  const shell = loginShell();
  const answer = await askShellForPath(shell);
  if (answer === undefined) {
    const fallback = loginPath === undefined ? "only the daemon's own" : 'its last answer';
    log.warn(`The login shell ${shell} did not report its PATH, so ${fallback} is used.`);
  } else if (answer !== loginPath) {
    loginPath = answer;
    log.info(`Programs are looked for on the PATH ${userPath()}`);
  }
}

/** Asks again, since installing a tool often adds its folder to a profile. Callers share one question. */
export function relearnLoginPath(log: Log): Promise<void> {
  asking ??= ask(log).finally(() => {
    asking = undefined;
  });
  return asking;
}

/** Asks the user's login shell for its PATH, unless this process has already. */
export function learnLoginPath(log: Log): Promise<void> {
  asked ??= relearnLoginPath(log);
  return asked;
}

/** Folders that were put in front of the system's on purpose stay in front. The login PATH comes next. */
export function mergePaths(own: string, login: string): string {
  const dirs = own.split(delimiter);
  const firstSystemDir = dirs.findIndex((dir) => SYSTEM_DIR.test(dir));
  const leading = firstSystemDir < 0 ? dirs : dirs.slice(0, firstSystemDir);
  // A relative entry would find a different program in each session's folder.
  return [...new Set([...leading, ...login.split(delimiter), ...dirs])].filter(isAbsolute).join(delimiter);
}

let merged: { own: string; login: string; path: string } | undefined;

/** The one PATH of detection and launch. */
export function userPath(): string {
  const [own, login] = [process.env.PATH ?? FALLBACK_PATH, loginPath ?? ''];
  if (merged?.own !== own || merged.login !== login) merged = { own, login, path: mergePaths(own, login) };
  return merged.path;
}

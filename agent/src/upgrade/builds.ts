/**
 * Each upgrade is unpacked into `agent/VERSION` in the home, and `agent/current.json` tells bin/drover.js to run it.
 * So it needs no right to npm's folders, and changes no file under a running daemon or host.
 */
import { execFile } from 'node:child_process';
import { mkdir, open, readdir, readFile, realpath, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { AgentPackage } from '@drover/schemas/agent-package';
import { DISK_FULL, DroverError } from '@drover/schemas/errors';
import { clip } from '@drover/schemas/text';
import type { Home } from '../home';
import { listProcesses } from '../host/process/process-table';
import type { Enrolment } from '../link/enrolment';
import { replaceFile } from '../local/replace-file';
import { runBounded } from '../readiness/run';
import type { Installation } from './installation';
import { download } from './served';

const STEP_TIMEOUT_MS = 120_000;
const POINTER = 'current.json';

async function attempt(failure: string, argv: string[]): Promise<string> {
  const limits = { timeoutMs: STEP_TIMEOUT_MS, maxOutputLength: 1024 * 1024 };
  const { end, exitCode, stdout, stderr } = await runBounded({ argv, env: process.env, ...limits });
  if (exitCode === 0) return stdout.trim();
  if (/no space left|quota exceeded|wrote only \d+ of/i.test(stderr)) throw DroverError.from(DISK_FULL);
  const cause = end === 'not-started' ? `${argv[0]} is not installed` : (stderr || stdout).trim() || end;
  throw new DroverError('UPGRADE_FAILED', `${failure}: ${clip(cause, 1000)}`);
}

/** Or a power cut could leave the pointer naming empty files. */
async function flush(dir: string): Promise<void> {
  for (const name of await readdir(dir, { recursive: true })) {
    await using handle = await open(join(dir, name));
    await handle.sync();
  }
}

/** Downloads a build, and keeps it only if it runs here. Nothing uses it yet. */
export async function addBuild(home: Home, enrolment: Enrolment, served: AgentPackage): Promise<void> {
  const staging = join(home.agent, '.staging');
  const [tarball, unpacked] = [join(staging, 'agent.tgz'), join(staging, 'package')];
  await rm(staging, { recursive: true, force: true });
  await mkdir(staging, { recursive: true, mode: 0o700 });
  try {
    await download(enrolment, served, tarball);
    await attempt('The package could not be unpacked', ['tar', '-xzof', tarball, '-C', staging]);
    const drover = [process.execPath, join(unpacked, 'dist/drover.js')];
    const failure = `${served.version} does not work here, on Node ${process.version}`;
    const version = await attempt(failure, [...drover, '--version']);
    if (version !== served.version)
      throw new DroverError('UPGRADE_FAILED', `The relay's package is not ${served.version}, as it says.`);
    await attempt(failure, [...drover, 'doctor', 'pty']);
    await flush(unpacked);
    await rm(join(home.agent, version), { recursive: true, force: true });
    await rename(unpacked, join(home.agent, version));
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

/** Makes an installation run a build, and resolves to what undoes that. It lapses when npm installs another. */
export async function switchTo(home: Home, { launcher, build }: Installation, version: string) {
  const file = join(home.agent, POINTER);
  const before = await readFile(file, 'utf8').catch(() => undefined);
  const pointer = { format: 1, version, replaces: { launcher, build } };
  await replaceFile(file, `${JSON.stringify(pointer, null, 2)}\n`);
  // With no room to write the old pointer, npm's copy is the one that can still be gone back to.
  return () => (before ? replaceFile(file, before).catch(() => rm(file)) : rm(file));
}

async function commandLines(): Promise<string> {
  if (process.platform !== 'linux')
    return (await promisify(execFile)('ps', ['-xww', '-o', 'args='], { maxBuffer: 16 * 1024 * 1024 })).stdout;
  let lines = '';
  for (const { pid } of await listProcesses())
    lines += await readFile(`/proc/${pid}/cmdline`, 'utf8').catch(() => '');
  return lines;
}

/** Deletes the other builds, apart from those that a host still runs. */
export async function pruneBuilds(home: Home, kept: (string | undefined)[]): Promise<void> {
  const [dir, running] = await Promise.all([realpath(home.agent), commandLines()]);
  for (const name of await readdir(dir)) {
    if (name !== POINTER && !kept.includes(name) && !running.includes(join(dir, name, 'dist')))
      await rm(join(dir, name), { recursive: true, force: true });
  }
}

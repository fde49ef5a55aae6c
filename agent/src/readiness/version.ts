import { stripVTControlCharacters } from 'node:util';
import splitWords from 'string-argv';
import type { Manifest } from '../providers/manifest';
import { findExecutable, type Program } from '../providers/program';
import { type Ask, isPackageRunner } from './queue';

/** An agent written for Node can take 5 s to print its version while a machine is starting others. */
const LIMITS = { timeoutMs: 10_000, maxOutputLength: 64 * 1024 };
/** How `env` and the shells say that they could not run an interpreter or a wrapped program. */
const COULD_NOT_RUN: (number | null)[] = [126, 127];

/** An installed program that can be probed. */
export interface Subject {
  manifest: Manifest;
  program: Program;
  executable: string;
}

export interface Installation {
  version: string | null;
  /** False if the file is there and cannot be run. */
  starts: boolean;
  /** It ran out of time or was killed, as on a busy machine, so it is worth asking again. */
  wasCutShort?: boolean;
}

export function versionIn(output: string): string | null {
  const match = /(?<![\d.])(\d{1,9}\.\d{1,9})(\.\d{1,9})?(-[\w.-]{0,40}\w)?/.exec(
    stripVTControlCharacters(output),
  );
  return match && `${match[1]}${match[2] ?? '.0'}${match[3] ?? ''}`;
}

function commandsOf({ manifest, program, executable }: Subject): string[][] {
  const { versionCommand, binary, spawn } = manifest;
  const line = typeof versionCommand === 'object' ? versionCommand[process.platform] : versionCommand;
  const [name, ...args] = splitWords(line ?? '');
  // The machine may have replaced the program, and it is the replacement's version that counts.
  const isOwn = [binary, spawn?.command, program.binary].includes(name);
  const command =
    name && (isOwn ? executable : findExecutable({ searchPath: program.searchPath, command: name }));
  const usual = [executable, '--version'];
  const declared = command && [command, ...args].join('\0') !== usual.join('\0') ? [[command, ...args]] : [];
  return isPackageRunner(executable) ? declared : [...declared, usual];
}

export async function askVersion(subject: Subject, ask: Ask): Promise<Installation> {
  let starts = true;
  let wasCutShort = false;
  for (const command of commandsOf(subject)) {
    const { end, exitCode, stdout, stderr } = await ask(command, LIMITS);
    // A version in an error is usually something else's.
    const version = exitCode || end === 'signalled' ? null : versionIn(`${stdout}\n${stderr}`);
    if (version) return { version, starts: true };
    starts = end !== 'not-started' && !COULD_NOT_RUN.includes(exitCode);
    wasCutShort ||= end === 'timed-out' || end === 'signalled';
  }
  return { version: null, starts: starts || isPackageRunner(subject.executable), wasCutShort };
}

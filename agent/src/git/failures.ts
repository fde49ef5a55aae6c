import { stripVTControlCharacters } from 'node:util';
import { DISK_FULL, DroverError, type ReasonCode } from '@drover/schemas/errors';
import { tellsOfFullDisk } from './no-room';
import { GitExit } from './run';

const QUOTED_LENGTH = 1500;

export type Cause = [pattern: RegExp, code: ReasonCode, message: string];

const COMMON: Cause[] = [
  [
    /not a git repository|must be run in a work tree/i,
    'NOT_A_REPOSITORY',
    'The folder is not in a git repository.',
  ],
  [
    /dubious ownership/i,
    'GIT_FAILED',
    "Another user owns the repository. Add it to git's safe.directory on the machine.",
  ],
  [
    /\.lock': File exists|cannot lock ref 'HEAD'/,
    'GIT_BUSY',
    'Another git command is changing the repository. Try again in a moment.',
  ],
];

/** The end of what git or a hook printed, without addresses or the folders of absolute paths. */
function quote(output: string): string {
  const text = stripVTControlCharacters(output)
    .replace(/^hint:.*\n?/gm, '')
    .replace(/\b[a-z][a-z+]{1,15}:\/\/[^\s'"]+/gi, '(address)')
    .replace(/(['"])\/[^'"\n]*\/(?=[^'"\n/]*\1)/g, '$1…/')
    .replace(/(?<![\w.…~-])\/(?:[^\s/'":]+\/)+/g, '…/')
    .replace(/[^\P{Cc}\n\t]/gu, '')
    .trim();
  return text.length > QUOTED_LENGTH ? `…${text.slice(-QUOTED_LENGTH)}` : text;
}

export function withOutput(code: ReasonCode, message: string, cause: GitExit): DroverError {
  return new DroverError(code, `${message}\n${quote(cause.stderr)}`.trim(), { cause });
}

/** For `catch`: turns git's failure into an error that may leave the machine. */
export function explainGit(what: string, causes: Cause[] = []): (cause: unknown) => never {
  return (cause) => {
    if (!(cause instanceof GitExit)) throw cause;
    if (tellsOfFullDisk(cause.stderr)) throw new DroverError(DISK_FULL.code, DISK_FULL.message, { cause });
    const known = [...causes, ...COMMON].find(([pattern]) => pattern.test(cause.stderr + cause.stdout));
    if (known) throw new DroverError(known[1], known[2], { cause });
    throw withOutput('GIT_FAILED', `git could not ${what}.`, cause);
  };
}

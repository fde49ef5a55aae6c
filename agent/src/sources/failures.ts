import { DISK_FULL, DroverError, knownReason, type ReasonCode } from '@drover/schemas/errors';
import { tellsOfFullDisk } from '../git/no-room';
import { GitFailure } from './git';

const CAUSES: [RegExp, ReasonCode, string][] = [
  [
    /host key verification failed|host identification has changed/i,
    'SOURCE_AUTH_FAILED',
    'The machine does not trust the ssh host\'s key. Connect once with "ssh" there, to check and store it.',
  ],
  [
    /could not read (username|password)|unable to get password|authentication failed|permission denied \(|error: 40[13]|access denied/i,
    'SOURCE_AUTH_FAILED',
    'The repository needs credentials that the machine does not have. Set up a git credential helper or an ssh key there.',
  ],
  [
    /couldn't find remote ref HEAD/i,
    'SOURCE_REF_NOT_FOUND',
    'The repository is empty or has no default branch. Push a commit, or name a branch.',
  ],
  [
    /couldn't find remote ref|invalid refspec/i,
    'SOURCE_REF_NOT_FOUND',
    'The repository has no such branch or tag. Check the ref.',
  ],
  [
    /dubious ownership/i,
    'SOURCE_UNREACHABLE',
    "Another user owns the repository. Add it to git's safe.directory on the machine.",
  ],
  [
    /not appear to be a git repository|not found|is this a git repository/i,
    'SOURCE_UNREACHABLE',
    "There is no git repository at that URL, or the machine's credentials cannot see it. Check the URL.",
  ],
  [
    /could not resolve/i,
    'SOURCE_UNREACHABLE',
    "The machine cannot resolve the host's name. Check the URL and its network.",
  ],
  [
    /certificate|\bssl\b|\btls\b|gnutls/i,
    'SOURCE_UNREACHABLE',
    "A secure connection could not be made. Check the host's certificate.",
  ],
  [
    /connect|timed out|too slow|unreachable|hung up|early eof/i,
    'SOURCE_UNREACHABLE',
    'The connection to the host failed. Check that the machine can reach it.',
  ],
  [
    /error: 30\d|not allowed|not supported or disabled/i,
    'SOURCE_UNREACHABLE',
    "The URL redirects to a place that is refused. Give the repository's own URL.",
  ],
];

/** An error that may leave the machine: it has none of git's or the file system's own words. */
export function explain(cause: unknown): DroverError {
  if (cause instanceof DroverError) return cause;
  const known = knownReason(cause);
  if (known) return DroverError.from(known);
  if (cause instanceof GitFailure) {
    if (tellsOfFullDisk(cause.message)) return new DroverError(DISK_FULL.code, DISK_FULL.message, { cause });
    const [, code, message] = CAUSES.find(([pattern]) => pattern.test(cause.message)) ?? [];
    const fallback = "git could not fetch the repository. The machine's log has the details.";
    return new DroverError(code ?? 'SOURCE_UNREACHABLE', message ?? fallback, { cause });
  }
  const code = (cause as NodeJS.ErrnoException | undefined)?.code ?? 'an unexpected error';
  const message = `The source could not be stored (${code}). The machine's log has the details.`;
  return new DroverError('INTERNAL', message, { cause });
}

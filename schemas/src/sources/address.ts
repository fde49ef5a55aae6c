/** Where a source is and what it is called. No message here repeats its input, which may hold a secret. */
import { z } from 'zod';

const MAX_URL_LENGTH = 2048;

const FORMS =
  'Use https://host/path, ssh://host/path, user@host:path, file:///path or a full path, starting with "/"';
const CREDENTIALS =
  'Credentials in a URL are refused. Leave them out: each machine uses its own git credential helper or ssh key';
const OPTION =
  'A URL, and its user, host and path, must not start with "-", which git would take for an option';

const HOST_AND_PORT = /^(\w[\w.-]*|\[[0-9a-f:.]+\])(:\d{1,5})?$/i;
const LOOPBACK = /^(localhost|127(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}|\[::1\])(:\d+)?$/i;

function remoteFault(scheme: string, authority: string, path: string): string | undefined {
  const at = authority.lastIndexOf('@');
  const user = at < 0 ? undefined : authority.slice(0, at);
  const host = authority.slice(at + 1);
  // Over HTTP, a user name alone is often a token.
  if (user !== undefined && (scheme !== 'ssh' || /:|%3a/i.test(user))) return CREDENTIALS;
  if ([user, host, path.replace(/^\//, '')].some((part) => part?.startsWith('-'))) return OPTION;
  if (!HOST_AND_PORT.test(host) || !/^\w[\w.+@-]*$/.test(user ?? 'git'))
    return path.includes('@') ? CREDENTIALS : `The host or user is not valid. ${FORMS}`;
  if (/[?#]/.test(path)) return 'Leave out "?" or "#" and what follows. Give a branch or tag as the ref';
  if (/[\s\\]/.test(path)) return 'A URL must not contain spaces or backslashes';
  if (scheme === 'http' && !LOOPBACK.test(host))
    return 'Plain http is only for loopback addresses. Use https';
  return undefined;
}

function urlFault(url: string): string | undefined {
  if (url.length > MAX_URL_LENGTH) return `Use at most ${MAX_URL_LENGTH} characters`;
  if (/[\p{Cc}\p{Cf}]/u.test(url)) return 'A URL must be one line, without control or invisible characters';
  if (url.startsWith('-')) return OPTION;
  if (/^[\w+.-]*::/.test(url)) return `Transports that run a command, such as "ext::", are refused. ${FORMS}`;
  if (url.startsWith('/') || url.startsWith('file:///')) return undefined;

  const [, scheme, authority = '', path = ''] = /^([\w+.-]+):\/\/([^/]*)(.*)$/.exec(url) ?? [];
  if (scheme) return ['https', 'http', 'ssh'].includes(scheme) ? remoteFault(scheme, authority, path) : FORMS;

  const [, login, folder = ''] = /^((?:[^/:[]*\[[^\]/]*\])|[^/:]+):(.+)$/.exec(url) ?? [];
  if (!login || /^(https?|ssh|file)$/i.test(login)) return FORMS;
  return /^[^/]*@/.test(folder) ? CREDENTIALS : remoteFault('ssh', login, folder);
}

export const SourceUrl = z
  .string()
  .trim()
  .overwrite((url) => url.replace(/^[a-z]{1,8}:\/\//i, (scheme) => scheme.toLowerCase()))
  .superRefine((url, context) => {
    const message = urlFault(url);
    if (message) context.addIssue({ code: 'custom', message });
  });

/** Whether a valid URL names an index in the ACP registry's format, rather than a git repository. */
export const isIndexUrl = (url: string) => /^(https?:\/\/[^/]+\/|file:\/\/\/|\/).*\.json$/i.test(url);

export const INDEX_HAS_NO_REF = 'An index has no branches or tags. Leave the ref out';

/** A branch, tag or commit. Blank or absent becomes null: the remote's default branch. */
export const GitRef = z
  .string()
  .trim()
  .max(255, 'Use at most 255 characters')
  .refine((ref) => !/^[-+]/.test(ref), 'A ref must not start with "-" or "+"')
  .refine(
    (ref) => !/[\p{Cc}\p{Cf}\s~^:?*[\\]|\.\.|@\{|\/\/|^[/.]|[/.]$/u.test(ref),
    'Name one branch, tag or commit, such as "main" or "v1.2"',
  )
  .nullish()
  .transform((ref) => ref || null);

/** It names a folder. */
export const SourceName = z
  .string()
  .trim()
  .toLowerCase()
  .regex(
    /^@?[a-z0-9][a-z0-9._-]{0,62}$/,
    'A name has up to 63 letters, digits, ".", "_" and "-", and starts with a letter or digit, after an optional "@"',
  );

/** `@owner-repo`, from the end of a valid URL's path. */
export function defaultSourceName(url: string): string {
  const path = url.replace(/^\w+:\/\/[^/]*|^[^/]*:/, '').replace(/\/?\.git\/*$|\.json$/i, '');
  const words = path.split('/').filter(Boolean).slice(-2).join('-').toLowerCase();
  const name = words.replace(/[^a-z0-9._]+/g, '-').slice(-63);
  return `@${name.replace(/^[._-]+|[.-]+$/g, '') || 'source'}`;
}

import { realpath } from 'node:fs/promises';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { escapePath, glob } from 'tinyglobby';

/** Where a session runs. */
export interface Surroundings {
  cwd: string;
  env: Record<string, string | undefined>;
  /** Files and folders that its spec may not read. */
  offLimits: string[];
}

const TOKEN = /\$\{(\w+)(?::-([^}]*))?\}|\{(\w+)\}|\*\*\/|\*|\?|[^$*?{]+|./gs;
const MAX_DEPTH = 8;
const SEARCH_MS = 10_000;

/** Text that stands for itself, or a wildcard as a glob and as a regex. */
type Piece = string | { glob: string; regex: string };

const digits = (count: number) => ({ glob: '[0-9]'.repeat(count), regex: `\\d{${count}}` });
const WILDCARDS = new Map<string, Piece>([
  ['**/', { glob: '**/', regex: '(?:[^/]+/)*' }],
  ['*', { glob: '*', regex: '[^/]*' }],
  ['?', { glob: '?', regex: '[^/]' }],
  ['{session_id}', { glob: '*', regex: '([^/]+)' }],
  // Any day, since a conversation can outlast midnight or be resumed a week later.
  ['{yyyy}', digits(4)],
  ['{mm}', digits(2)],
  ['{dd}', digits(2)],
]);

export const PLACEHOLDERS = [
  'cwd',
  'cwd_dashed',
  'cwd_claude_project',
  'session_id',
  'yyyy',
  'mm',
  'dd',
  'pid',
];

function piecesOf(template: string, { cwd, env }: Surroundings, given: Record<string, string>): Piece[] {
  const values = new Map(
    Object.entries({
      cwd,
      cwd_dashed: cwd.replaceAll('/', '-'),
      cwd_claude_project: cwd.replace(/[^\w-]/g, '-'),
      ...given,
    }),
  );
  return [...template.trim().matchAll(TOKEN)].map(([token, variable, fallback = '', name = '']) =>
    variable ? env[variable] || fallback : (values.get(name) ?? WILDCARDS.get(token) ?? token),
  );
}

/** The files that a path in a spec stands for, in one session. */
export class PathPattern {
  /** The folder before the first wildcard. */
  readonly #root: string;
  readonly #rest: Piece[];

  constructor(template: string, surroundings: Surroundings, given: Record<string, string> = {}) {
    const pieces = piecesOf(template, surroundings, given);
    const wildcard = pieces.findIndex((piece) => typeof piece !== 'string');
    const start = pieces.splice(0, wildcard < 0 ? pieces.length : wildcard).join('');
    const nameAt = start.lastIndexOf('/') + 1;
    const folder = start.slice(0, nameAt).replace(/^~(?=\/)/, () => surroundings.env.HOME || homedir());
    this.#root = resolve(surroundings.cwd, folder);
    this.#rest = [start.slice(nameAt), ...pieces];
  }

  /** Real paths, as the system reports those of open files. One without wildcards need not exist. */
  async files(): Promise<string[]> {
    const root = await this.#realRoot();
    if (this.#rest.length === 1) return [resolve(root, this.#rest.join(''))];
    const pattern = this.#rest.map((piece) => (typeof piece === 'string' ? escapePath(piece) : piece.glob));
    return glob(pattern.join('').replace(/\/{2,}/g, '/'), {
      cwd: root,
      absolute: true,
      dot: true,
      expandDirectories: false,
      deep: MAX_DEPTH,
      signal: AbortSignal.timeout(SEARCH_MS),
    });
  }

  /** Those of the real paths that fit, each with what stands in the place of `{session_id}`. */
  async among(paths: string[]): Promise<{ path: string; id?: string }[]> {
    const literal = (text: string) => text.replace(/[^\w/]/g, '\\$&');
    const pieces = [await this.#realRoot(), '/', ...this.#rest];
    const source = pieces.map((piece) => (typeof piece === 'string' ? literal(piece) : piece.regex)).join('');
    const regex = new RegExp(`^${source.replace(/\/{2,}/g, '/')}$`);
    return paths.filter((path) => regex.test(path)).map((path) => ({ path, id: regex.exec(path)?.[1] }));
  }

  #realRoot(): Promise<string> {
    return realpath(this.#root).catch(() => this.#root);
  }
}

import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { BASE_PATH_MARK } from '@drover/schemas/base-path';
import { lookup } from 'mrmime';
import { policyFor } from './page-policy';

/** Next cuts a page's data into several scripts, and may do so in the middle of the mark. */
const DATA_SEAM = '"])</script><script>self.__next_f.push([1,"';

export interface BuiltFile {
  body: Buffer;
  headers: Record<string, string> & { etag: string };
}

/** The dashboard's files as they are served. Each is read, given the base path and hashed once. */
export class BuiltFiles {
  readonly #prepared = new Map<string, { version: string; file: BuiltFile }>();

  constructor(
    private readonly dir: string,
    private readonly basePath: string,
  ) {}

  /** Looks at the disk each time, so that a rebuild under a running relay is safe. */
  async get(name: string): Promise<BuiltFile | undefined> {
    const path = join(this.dir, name);
    const stats = path.startsWith(this.dir + sep) ? await stat(path).catch(() => undefined) : undefined;
    if (!stats?.isFile()) return undefined;
    const version = `${stats.mtimeMs} ${stats.size}`;
    const known = this.#prepared.get(path);
    if (known?.version === version) return known.file;
    const file = this.#prepare(await readFile(path), lookup(path) ?? 'application/octet-stream');
    this.#prepared.set(path, { version, file });
    return file;
  }

  #prepare(built: Buffer, type: string): BuiltFile {
    const isPage = type === 'text/html';
    const isText = type.startsWith('text/');
    const body = isText ? Buffer.from(this.#rebase(built.toString(), isPage)) : built;
    return {
      body,
      headers: {
        'content-type': isText ? `${type};charset=utf-8` : type,
        etag: `W/"${createHash('sha256').update(body).digest('base64url')}"`,
        ...(isPage && { 'content-security-policy': policyFor(body.toString()) }),
      },
    };
  }

  #rebase(text: string, isPage: boolean): string {
    return (isPage ? text.replaceAll(DATA_SEAM, '') : text).replaceAll(BASE_PATH_MARK, this.basePath);
  }
}

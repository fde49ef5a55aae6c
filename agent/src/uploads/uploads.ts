import { appendFile, lstat, mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import type { UploadState } from '@drover/schemas/uploads';
import type { SessionFolder } from '../sessions/store';
import { safeName } from './safe-name';

/** Until it is whole, a file is `.SIZE.NAME`, so that an upload can go on under a new daemon. */
const UNFINISHED = /^\.(\d+)\.(.+)$/;
const ABANDONED_MS = 60 * 60_000;

interface Stored extends UploadState {
  /** Where its bytes are now. */
  file: string;
  writtenAt: number;
}

const stateOf = ({ path, size, received }: Stored): UploadState => ({ path, size, received });

/** The files that people give one session, each `uploads/ID/NAME`. The caller runs one change at a time. */
export class Uploads {
  readonly #dir: string;

  constructor(folder: SessionFolder) {
    this.#dir = folder.pathOf('uploads');
  }

  /** Sets room aside for a file. Repeating it tells how much has arrived. */
  async start(id: string, name: string, size: number): Promise<UploadState> {
    const dir = join(this.#dir, id);
    const path = join(dir, safeName(name));
    const known = await this.#find(id);
    if (known && (known.path !== path || known.size !== size))
      throw new DroverError(
        'INVALID_INPUT',
        `Another file already has the id "${id}". Give this one its own.`,
      );
    if (known) return this.#finishIfWhole(known);
    await this.#requireRoom(size);
    await mkdir(dir, { recursive: true, mode: 0o700 });
    const file = size === 0 ? path : join(dir, `.${size}.${safeName(name)}`);
    await writeFile(file, '', { flag: 'wx', mode: 0o600 });
    return { path, size, received: 0 };
  }

  /** Bytes that have arrived before are passed over, so a retry is harmless. */
  async append(id: string, offset: number, data: Buffer): Promise<UploadState> {
    const known = await this.#find(id);
    if (!known) throw new DroverError('NOT_FOUND', 'That upload was removed. Attach the file again.');
    const { file, size, received } = known;
    if (offset > received)
      throw new DroverError('INVALID_INPUT', `The upload has ${received} bytes. Go on from there.`);
    if (offset + data.length > size)
      throw new DroverError('INVALID_INPUT', `The upload was started with a size of ${size} bytes.`);
    const fresh = data.subarray(received - offset);
    if (fresh.length > 0) await appendFile(file, fresh);
    return this.#finishIfWhole({ ...known, received: received + fresh.length });
  }

  remove(id: string): Promise<void> {
    return rm(join(this.#dir, id), { recursive: true, force: true });
  }

  async #finishIfWhole(upload: Stored): Promise<UploadState> {
    if (upload.received === upload.size && upload.file !== upload.path)
      await rename(upload.file, upload.path);
    return stateOf(upload);
  }

  async #find(id: string): Promise<Stored | undefined> {
    const dir = join(this.#dir, id);
    const [name] = await readdir(dir).catch(() => []);
    if (name === undefined) return undefined;
    const file = join(dir, name);
    const { size: received, mtimeMs: writtenAt } = await lstat(file);
    const [, size = received, finalName = name] = UNFINISHED.exec(name) ?? [];
    return { file, path: join(dir, finalName), size: Number(size), received, writtenAt };
  }

  /** Images that went with messages lie in the same folder, and count too. */
  async #requireRoom(size: number): Promise<void> {
    const sizes = [size];
    for (const name of await readdir(this.#dir).catch(() => [])) {
      const upload = await this.#find(name);
      const isAbandoned =
        upload && upload.received < upload.size && Date.now() - upload.writtenAt > ABANDONED_MS;
      if (isAbandoned) await this.remove(name);
      else sizes.push((upload ?? (await lstat(join(this.#dir, name)))).size);
    }
    const total = sizes.reduce((sum, each) => sum + each);
    if (sizes.length <= LIMITS.sessionUploads && total <= LIMITS.sessionUploadBytes) return;
    throw new DroverError(
      'LIMIT_EXCEEDED',
      `A session can be given ${LIMITS.sessionUploads} files, of ${LIMITS.sessionUploadBytes / 2 ** 20} MiB together.`,
    );
  }
}

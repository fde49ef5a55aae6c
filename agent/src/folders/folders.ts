import { constants } from 'node:fs';
import { access, opendir, realpath, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import { clip } from '@drover/schemas/text';
import { expandTilde } from '../home';
import { isWithin } from '../providers/places';

const MAX_LISTED = 500;
const MAX_SCANNED = 20_000;

export interface FolderListing {
  path: string;
  /** Null at the top of what may be browsed. */
  parent: string | null;
  folders: { name: string; path: string }[];
  truncated: boolean;
}

const absolute = (path: string) => resolve(homedir(), expandTilde(path));
const isFolder = async (path: string) => (await stat(path).catch(() => undefined))?.isDirectory() ?? false;

/** The folders that can be browsed and launched in. Without `allowed`, that is all of them. */
export class Folders {
  constructor(private readonly allowed: string[] | undefined) {}

  /** The real path of a folder as someone typed it. Blank means the home folder, or the first allowed one. */
  async open(typed = ''): Promise<string> {
    const roots = await this.#roots();
    const path = (await isFolder(absolute(typed))) ? absolute(typed) : absolute(typed.trim());
    const real = await realpath(path).catch(() => path);
    const shown = clip(typed.trim() || '~', 300);
    // Checked first, so that the error does not tell what exists outside the allowed folders.
    if (roots && !roots.some((root) => isWithin(real, root))) {
      if (typed.trim() === '' && roots[0]) return this.open(roots[0]);
      throw new DroverError('POLICY_FORBIDS', `This machine's policy does not allow the folder ${shown}.`);
    }
    if (!(await isFolder(real)))
      throw new DroverError('FOLDER_NOT_FOUND', `There is no folder ${shown} on this machine.`);
    await access(real, constants.R_OK | constants.X_OK).catch(() => {
      throw new DroverError('FOLDER_NOT_READABLE', `The daemon's user may not open the folder ${shown}.`);
    });
    return real;
  }

  async list(typed?: string): Promise<FolderListing> {
    const path = await this.open(typed);
    const names: string[] = [];
    let scanned = 0;
    for await (const entry of await opendir(path)) {
      if (++scanned > MAX_SCANNED) break;
      if (entry.isDirectory() || (entry.isSymbolicLink() && (await isFolder(join(path, entry.name))))) {
        names.push(entry.name);
      }
    }
    const isHidden = (name: string) => Number(name.startsWith('.'));
    names.sort((a, b) => isHidden(a) - isHidden(b) || a.localeCompare(b));
    const roots = await this.#roots();
    const parent = dirname(path);
    const canGoUp = parent !== path && (!roots || roots.some((root) => isWithin(parent, root)));
    return {
      path,
      parent: canGoUp ? parent : null,
      folders: names.slice(0, MAX_LISTED).map((name) => ({ name, path: join(path, name) })),
      truncated: names.length > MAX_LISTED || scanned > MAX_SCANNED,
    };
  }

  /** Those of `paths` that can still be opened. */
  async usable(paths: string[]): Promise<string[]> {
    const opened = await Promise.all(paths.map((path) => this.open(path).catch(() => [])));
    return opened.flat();
  }

  async #roots(): Promise<string[] | undefined> {
    return (
      this.allowed && Promise.all(this.allowed.map(absolute).map((root) => realpath(root).catch(() => root)))
    );
  }
}

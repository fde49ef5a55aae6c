import {
  cpSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statfsSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { Running, run } from './programs';

const AS_ROOT = process.getuid() === 0;
const MOUNT = 'mount -t tmpfs -o "size=$1,mode=700" tmpfs "$0" && echo mounted && exec sleep 3600';

function unless(codes: string[], act: () => void): void {
  try {
    act();
  } catch (error) {
    if (!codes.includes(error.code)) throw error;
  }
}

/** A small tmpfs over a folder, in a mount namespace of its own. Only programs started through it see it there. */
export class SmallDisk {
  #holder: Running;

  constructor(
    readonly dir: string,
    private readonly bytes: number,
  ) {}

  /** It begins with a copy of what the folder holds. */
  async mount(): Promise<void> {
    mkdirSync(this.dir, { recursive: true });
    const namespaces = AS_ROOT ? ['--mount'] : ['--map-root-user', '--mount'];
    this.#holder = new Running('unshare', [...namespaces, 'sh', '-c', MOUNT, this.dir, `${this.bytes}`], {
      env: { PATH: process.env.PATH },
    });
    await this.#holder.printed(/mounted/);
    cpSync(this.dir, this.pathOf(), { recursive: true });
  }

  /** Where the test finds a file that is on it. */
  pathOf(name = ''): string {
    return join(`/proc/${this.#holder.child.pid}/root`, this.dir, name);
  }

  run(command: string, args: string[], options) {
    return run('nsenter', [...this.#entering, command, ...args], options);
  }

  start(command: string, args: string[], options): Running {
    return new Running('nsenter', [...this.#entering, command, ...args], options);
  }

  fill({ leaving = 0 } = {}): void {
    const filler = mkdtempSync(this.pathOf('filler-'));
    // With a second link to every file, a program that replaces or deletes one makes no room.
    for (const [index, name] of readdirSync(this.pathOf(), { recursive: true }).entries())
      unless(['ENOENT', 'EPERM'], () => linkSync(this.pathOf(name), join(filler, `${index}`)));
    const { blocks, bavail, bsize } = statfsSync(filler);
    if (blocks * bsize !== this.bytes) throw new Error('That is not the small disk.');
    const zeros = Buffer.alloc(leaving > 0 ? Math.max(0, bavail * bsize - leaving) : this.bytes);
    unless(['ENOSPC'], () => writeFileSync(join(filler, 'zeros'), zeros));
  }

  free(): void {
    for (const name of readdirSync(this.pathOf()))
      if (name.startsWith('filler-')) rmSync(this.pathOf(name), { recursive: true });
  }

  async unmount(): Promise<void> {
    await this.#holder?.kill();
  }

  get #entering(): string[] {
    const user = AS_ROOT ? [] : ['--user', '--preserve-credentials'];
    return ['--target', `${this.#holder.child.pid}`, '--mount', ...user];
  }
}

import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inRepo } from './programs';

/** A real git repository of providers. */
export class TestRepository {
  readonly url: string;

  constructor(readonly dir: string) {
    mkdirSync(dir, { recursive: true });
    this.url = pathToFileURL(dir).href;
    this.#git('init', '--initial-branch=main');
  }

  #git(...args: string[]): string {
    const author = ['-c', 'user.name=Author', '-c', 'user.email=author@example.com'];
    const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
    return execFileSync('git', [...author, ...args], { cwd: this.dir, env, encoding: 'utf8' }).trim();
  }

  write(path: string, text: string): this {
    mkdirSync(dirname(join(this.dir, path)), { recursive: true });
    writeFileSync(join(this.dir, path), text);
    return this;
  }

  /** The fake agent under another type, with these fields of its manifest replaced. */
  provider(type: string, fields = {}): this {
    const manifest = JSON.parse(readFileSync(inRepo('e2e/fake-agent/provider.v1.json'), 'utf8'));
    cpSync(inRepo('e2e/fake-agent/specs'), join(this.dir, 'cli', type, 'specs'), { recursive: true });
    return this.write(
      `cli/${type}/provider.v1.json`,
      `${JSON.stringify({ ...manifest, type, ...fields }, null, 2)}\n`,
    );
  }

  /** Returns the commit's id, shortened as the dashboard shows it. */
  commit(): string {
    this.#git('add', '--all');
    this.#git('commit', '--message', 'Change the providers');
    return this.#git('rev-parse', 'HEAD').slice(0, 7);
  }
}

import { join } from 'node:path';
import { freePort } from '../../scripts/testing/servers';
import { DROVER_RELAY, parsed, Running, run } from './programs';

export const OWNER = { name: 'Owner', email: 'owner@example.com', password: 'correct horse battery' };

export { QUICK_START } from '../../scripts/testing/quick-start';

/** The built relay, on a free port that it keeps across restarts. */
export class TestRelay {
  url = '';
  /** The owner's. */
  apiKey = '';
  process: Running;
  readonly #env;

  /** `env` is for its commands as well, as `DATABASE_URL` must be. */
  constructor(
    readonly dir: string,
    env = {},
    readonly nodeFlags: string[] = [],
  ) {
    this.#env = {
      PATH: process.env.PATH,
      DROVER_HOME: join(dir, 'home'),
      DROVER_ALLOW_PRIVATE_DESTINATIONS: '1',
      ...env,
    };
  }

  async start(env = {}): Promise<void> {
    const port = this.url ? new URL(this.url).port : `${await freePort()}`;
    const args = [...this.nodeFlags, DROVER_RELAY, 'serve', '--port', port];
    this.process = new Running(process.execPath, args, { env: { ...this.#env, ...env } });
    [, this.url] = await this.process.printed(/listening on (\S+)/);
  }

  async addUser(user: typeof OWNER, role = 'member'): Promise<string> {
    const args = [
      'user',
      'add',
      user.email,
      '--name',
      user.name,
      '--role',
      role,
      '--password-stdin',
      '--json',
    ];
    return parsed(await run(DROVER_RELAY, args, { env: this.#env, input: user.password })).apiKey;
  }

  async addToken(...flags: string[]): Promise<string> {
    return parsed(await run(DROVER_RELAY, ['token', 'add', '--json', ...flags], { env: this.#env })).token;
  }

  /** The variables with which the CLI reaches this relay. */
  cliEnv(apiKey = this.apiKey) {
    return { ...this.#env, DROVER_URL: this.url, DROVER_API_KEY: apiKey };
  }
}

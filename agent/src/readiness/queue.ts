import { setMaxListeners } from 'node:events';
import { basename } from 'node:path';
import pLimit from 'p-limit';
import { environmentOf, type Program } from '../providers/program';
import { type Command, type Outcome, runBounded, withoutOutput } from './run';

const MAX_PARALLEL_PROBES = 4;

/** Keeps npx, pnpx and uvx from downloading, also where a wrapper script calls them. */
const OFFLINE = { npm_config_offline: 'true', pnpm_config_offline: 'true', UV_OFFLINE: '1' };
const RUNNERS_KEPT_OFFLINE = ['npx', 'npm', 'pnpx', 'pnpm', 'uvx', 'uv'];
const OTHER_RUNNERS = ['bunx', 'pipx', 'yarn'];

/** Its own arguments and version are not those of the package that it runs. */
export const isPackageRunner = (executable: string) =>
  [...RUNNERS_KEPT_OFFLINE, ...OTHER_RUNNERS].includes(basename(executable));

/** Runs one probe in a provider's environment. */
export type Ask = (
  argv: string[],
  limits: Pick<Command, 'timeoutMs' | 'maxOutputLength'>,
) => Promise<Outcome>;

/** Runs probes a few at a time. Providers that share a program share a probe that has not begun. */
export class ProbeQueue {
  readonly #limit = pLimit(MAX_PARALLEL_PROBES);
  readonly #waiting = new Map<string, { outcome: Promise<Outcome>; askers: (() => boolean)[] }>();
  readonly #closed = new AbortController();

  constructor() {
    setMaxListeners(MAX_PARALLEL_PROBES, this.#closed.signal);
  }

  /** `mayRun` is asked when the probe's turn comes, as its provider may have been disabled by then. */
  asker(program: Program, mayRun: () => boolean = () => true): Ask {
    return async (argv, limits) => {
      if (OTHER_RUNNERS.includes(basename(argv[0] ?? ''))) return withoutOutput('cancelled');
      const key = JSON.stringify([argv, program.env, program.searchPath, limits]);
      const shared = this.#waiting.get(key);
      shared?.askers.push(mayRun);
      if (shared) return shared.outcome;
      const askers = [mayRun];
      const outcome = this.#limit(() => {
        this.#waiting.delete(key);
        if (!askers.some((each) => each())) return withoutOutput('cancelled');
        return runBounded(
          { argv, env: { ...environmentOf(program), ...OFFLINE }, ...limits },
          this.#closed.signal,
        );
      });
      this.#waiting.set(key, { outcome, askers });
      return outcome;
    };
  }

  close(): void {
    this.#closed.abort();
  }
}

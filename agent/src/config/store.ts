import { DroverError } from '@drover/schemas/errors';
import type { Home } from '../home';
import { replaceFile } from '../local/replace-file';
import { checkConfig } from './check';
import { JsonFileError, lineFinder, MAX_FILE_BYTES, parseObject, readText, repeatedKeys } from './json-file';
import { withLock } from './lock';
import { describeProblem, type FileProblem, isError } from './problem';
import { CLOSED_CONFIG, CONFIG_VERSION, type Config, DEFAULT_CONFIG } from './schema';

const FILE = 'config.json';
const WATCH_INTERVAL_MS = 400;
const MAX_PROBLEMS = 20;

type Edit = (json: Record<string, unknown>, config: Config) => void;

/** The machine's `config.json`. Every read looks at the file, so a hand edit counts at once. */
export class ConfigStore {
  #text: string | undefined;
  #revision = 0;
  #good: Config | undefined;
  #problems: FileProblem[] = [];
  #writes: Promise<unknown> = Promise.resolve();

  constructor(private readonly home: Home) {}

  /** The same object for as long as the file is unchanged. A broken file leaves the last good value. */
  get current(): Config {
    this.#read();
    return this.#good ?? (this.#problems.length > 0 ? CLOSED_CONFIG : DEFAULT_CONFIG);
  }

  get problems(): FileProblem[] {
    this.#read();
    return this.#problems;
  }

  /** Says what is wrong while the file is broken. */
  get failure(): DroverError | undefined {
    this.#read();
    return this.#failure();
  }

  /** Calls `changed` soon after the file changes, until the function that it returns is called. */
  watch(changed: () => void): () => void {
    // `fs.watchFile` takes its first look later, and would miss a change that is made before then.
    this.#read();
    let heard = this.#revision;
    const timer = setInterval(() => {
      this.#read();
      if (heard === this.#revision) return;
      heard = this.#revision;
      changed();
    }, WATCH_INTERVAL_MS).unref();
    return () => clearInterval(timer);
  }

  /** Lets `edit` change the file's JSON in place, and saves the result if it is valid. */
  update(edit: Edit): Promise<void> {
    const written = this.#writes.then(() => withLock(this.home.config, () => this.#write(edit)));
    this.#writes = written.catch(() => undefined);
    return written;
  }

  async #write(edit: Edit): Promise<void> {
    const before = this.current;
    const failure = this.#failure();
    if (failure) throw failure;
    const json = { version: CONFIG_VERSION, ...parseObject(this.#text ?? '{}') };
    edit(json, before);
    const wrong = checkConfig(json).findings.find(isError);
    if (wrong) throw new DroverError('INVALID_INPUT', wrong.message);
    const text = `${JSON.stringify(json, null, 2)}\n`;
    if (Buffer.byteLength(text) > MAX_FILE_BYTES) {
      throw new DroverError(
        'LIMIT_EXCEEDED',
        `${FILE} would be larger than 1 MiB. Remove something from it.`,
      );
    }
    await replaceFile(this.home.config, text).catch((cause: NodeJS.ErrnoException) => {
      throw new DroverError('CONFIG_INVALID', `${FILE} could not be saved (${cause.code}).`, { cause });
    });
  }

  #failure(): DroverError | undefined {
    const problem = this.#problems.find(isError);
    return problem && new DroverError('CONFIG_INVALID', `${describeProblem(problem)} Fix the file by hand.`);
  }

  #read(): void {
    const problemBefore = this.#problems[0]?.message;
    let text: string | undefined;
    try {
      text = readText(this.home.config);
      if (text === undefined) {
        // The defaults are no last good value: an editor may be about to put a broken file here.
        this.#good = undefined;
        this.#problems = [];
      } else if (text !== this.#text) {
        this.#accept(text);
      }
    } catch (error) {
      if (!(error instanceof JsonFileError)) throw error;
      this.#problems = [error.in(FILE)];
    }
    // Only the problem tells a file that cannot be read from one that is missing.
    if (text !== this.#text || this.#problems[0]?.message !== problemBefore) this.#revision++;
    this.#text = text;
  }

  #accept(text: string): void {
    const json = parseObject(text);
    const [repeated] = repeatedKeys(text);
    if (repeated) throw new JsonFileError(`"${repeated.key}" appears twice. Keep one.`, repeated.line);
    const { config, findings } = checkConfig(json);
    const lineOf = lineFinder(text);
    this.#good = config ?? this.#good;
    this.#problems = findings
      .slice(0, MAX_PROBLEMS)
      .map(({ severity, path, message }) => ({ severity, file: FILE, line: lineOf(path), message }));
  }
}

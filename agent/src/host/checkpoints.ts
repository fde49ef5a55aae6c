import { RetryForRoom } from '../local/retry-for-room';
import type { Screen } from '../screen/screen';
import { screenText } from '../screen/text';
import type { SessionFolder } from '../sessions/store';

/** How stale the last line in lists, and the screen of a session that is lost, can be. */
const INTERVAL_MS = 500;

interface CheckpointOptions {
  screen: Screen;
  folder: SessionFolder;
  beforeSave(): void;
  saveRecord(): Promise<void>;
  onError(error: unknown): void;
}

/** Saves what has changed in a session, one save at a time, so that a crash or a reboot leaves its last screen. */
export class Checkpoints {
  #screenIsStale = true;
  #recordIsStale = false;
  #timer: NodeJS.Timeout | undefined;
  #finished = false;
  readonly #retry = new RetryForRoom({
    again: () => {
      this.screenChanged();
      this.recordChanged();
    },
    onError: (error) => this.options.onError(error),
  });

  constructor(private readonly options: CheckpointOptions) {}

  screenChanged(): void {
    this.#screenIsStale = true;
    this.#schedule();
  }

  recordChanged(): void {
    this.#recordIsStale = true;
    this.#schedule();
  }

  /** The last save. Only it includes the scrollback, which is too slow to paint twice a second. */
  async finish(): Promise<void> {
    this.#finished = true;
    clearTimeout(this.#timer);
    this.#screenIsStale = true;
    this.#recordIsStale = true;
    await this.#save();
  }

  #schedule(): void {
    if (this.#timer || this.#finished) return;
    this.#timer = setTimeout(async () => {
      await this.options.screen.parsed();
      if (!this.#finished) await this.#save();
      this.#timer = undefined;
      if (this.#screenIsStale || this.#recordIsStale) this.#schedule();
    }, INTERVAL_MS);
  }

  async #save(): Promise<void> {
    const { beforeSave, saveRecord } = this.options;
    await this.#retry.attempt(async () => {
      beforeSave();
      const saves = [this.#screenIsStale && this.#saveScreen(), this.#recordIsStale && saveRecord()];
      this.#screenIsStale = false;
      this.#recordIsStale = false;
      await Promise.all(saves);
    });
  }

  async #saveScreen(): Promise<void> {
    const { screen, folder } = this.options;
    const { cols, rows, data } = screen.snapshot({ history: this.#finished });
    await folder.writeScreen({
      cols,
      rows,
      text: screenText(screen.terminal),
      repaint: Buffer.from(data).toString(),
    });
  }
}

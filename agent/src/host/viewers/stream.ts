import type { TerminalSize } from '@drover/schemas/fields';
import { LIMITS } from '@drover/schemas/limits';
import type { Channel } from '@drover/schemas/terminal/channels';
import { encodeFrame, Kind } from '@drover/schemas/terminal/frames';
import type { OpenRequest } from '@drover/schemas/terminal/open-request';
import type { Screen } from '../../screen/screen';
import { wholeCharacters } from '../../screen/sequences';
import { SendWindow } from './window';

/** A viewer further behind than this skips to a fresh screen. */
const MAX_LAG_BYTES = 256 * 1024;
/** Painting the scrollback holds up the host, so one viewer cannot ask for it more often. */
const HISTORY_INTERVAL_MS = 1000;

/** What one viewer has been sent. It holds no output of its own, so a stalled viewer costs nothing. */
export class ViewerStream {
  /** Unset while the viewer needs a fresh screen. */
  #sentTo: number | undefined;
  readonly #window = new SendWindow();
  #awaitingScreen = false;
  #wantsHistory = false;
  #nextHistoryAt = 0;
  #historyTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly channel: Channel,
    private readonly screen: Screen,
    resume: OpenRequest['resume'],
  ) {
    channel.onClose(() => clearTimeout(this.#historyTimer));
    const { size, resizedAt, output } = screen;
    if (!resume || resume.cols !== size.cols || resume.rows !== size.rows) return;
    if (resume.offset < resizedAt || resume.offset > output.end) return;
    this.#sentTo = resume.offset;
    channel.send(encodeFrame({ kind: Kind.resized, ...size }));
  }

  /** Sends as much as the window allows. */
  pump(): void {
    const { output } = this.screen;
    if (this.#sentTo !== undefined && output.end - this.#sentTo > MAX_LAG_BYTES) this.#sentTo = undefined;
    if (this.#sentTo === undefined) {
      this.#sendScreen();
      return;
    }
    while (this.#sentTo < output.end && !this.#window.isFull) {
      const data = wholeCharacters(output.slice(this.#sentTo), LIMITS.outputFrameBytes);
      if (data.length === 0) {
        this.#restart();
        return;
      }
      this.channel.send(encodeFrame({ kind: Kind.output, offset: this.#sentTo, data }));
      this.#sentTo += data.length;
      this.#window.sent(data.length);
    }
  }

  acknowledge(bytes: number): void {
    const wasWaiting = this.#window.isFull || this.#sentTo === undefined;
    this.#window.acknowledged(bytes);
    // Otherwise whatever is unsent is being gathered into a frame.
    if (wasWaiting) this.pump();
  }

  /** Call when the screen has been resized. Unsent output was written for the old size, so it is skipped. */
  resized(size: TerminalSize): void {
    if (this.#sentTo !== this.screen.output.end || this.#window.isFull) {
      this.#restart();
      return;
    }
    this.channel.send(encodeFrame({ kind: Kind.resized, ...size }));
  }

  requestHistory(): void {
    if (this.#historyTimer || this.#wantsHistory) return;
    this.#historyTimer = setTimeout(
      () => {
        this.#historyTimer = undefined;
        this.#wantsHistory = true;
        this.#restart();
      },
      Math.max(0, this.#nextHistoryAt - performance.now()),
    );
  }

  #restart(): void {
    this.#sentTo = undefined;
    this.#sendScreen();
  }

  #sendScreen(): void {
    if (this.#awaitingScreen || this.#window.isOverHalfFull) return;
    this.#awaitingScreen = true;
    this.screen.whenParsed(() => {
      this.#awaitingScreen = false;
      if (!this.channel.isOpen) return;
      const snapshot = this.screen.snapshot({ history: this.#wantsHistory });
      if (this.#wantsHistory) this.#nextHistoryAt = performance.now() + HISTORY_INTERVAL_MS;
      this.#wantsHistory = false;
      this.channel.send(encodeFrame({ kind: Kind.screen, ...snapshot }));
      this.#sentTo = snapshot.offset;
      this.#window.sent(snapshot.data.length);
      this.pump();
    });
  }
}

import type { TerminalSize } from '@drover/schemas/fields';
import { LIMITS } from '@drover/schemas/limits';
import type { TerminalViewer, ViewerState } from '@drover/schemas/terminal/viewer';
import { SearchAddon } from '@xterm/addon-search';
import type { Terminal } from '@xterm/xterm';
import { createStore } from 'zustand';
import { isApple } from '../browser/shortcuts';
import { copyText } from '../ui/copy';
import { Fitter } from './fitter';
import { HistoryLoader } from './history';
import { shortcutFor, withControl } from './keys';
import { enableLinks } from './links';
import { createTerminal, mirror } from './mirror';
import { isFocusReport } from './queries';
import { stepFontSize } from './text-size';
import { enableTouchScroll } from './touch';
import { drawWithWebgl } from './webgl';

/** Dragging a window's edge should make the program redraw once, not on every frame. */
const RESIZE_SETTLE_MS = 80;

export interface TerminalState {
  viewer: ViewerState;
  /** The session's size, when it is not what fits this window. */
  foreignSize?: TerminalSize;
  /** Counts the repaints, each of which clears the search's highlights. */
  paints: number;
  searching: boolean;
  /** The key row's Ctrl, which applies to the next key. */
  controlHeld: boolean;
  droppedKeys: boolean;
  scrolledUp: boolean;
}

interface ControllerOptions {
  scroller: HTMLElement;
  fontFamily: string;
  target: { machineId: string; sessionId: string; readOnly: boolean };
  onLeave(): void;
}

/** The session page's terminal: xterm, joined to a session, a window and a keyboard. */
export class TerminalController {
  readonly terminal: Terminal;
  readonly search = new SearchAddon();
  readonly state = createStore<TerminalState>(() => ({
    viewer: { phase: 'connecting' },
    paints: 0,
    searching: false,
    controlHeld: false,
    droppedKeys: false,
    scrolledUp: false,
  }));
  readonly #viewer: TerminalViewer;
  readonly #fitter: Fitter;
  readonly #disposing = new AbortController();
  readonly #history = new HistoryLoader({
    request: () => this.#viewer.requestHistory(),
    wouldDisturb: () => this.terminal.hasSelection(),
  });
  #size: TerminalSize;
  #held = { height: false, width: false };
  #following = false;
  #settle: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly options: ControllerOptions) {
    const { scroller, fontFamily, target } = options;
    this.terminal = createTerminal({
      fontFamily,
      scrollback: LIMITS.scrollbackLines,
      disableStdin: target.readOnly,
      macOptionClickForcesSelection: true,
    });
    this.terminal.open(scroller);
    this.terminal.loadAddon(this.search);
    drawWithWebgl(this.terminal, () => this.#refit());
    enableLinks(this.terminal);

    this.#fitter = new Fitter(this.terminal, scroller);
    this.#size = this.#fitter.fittingSize();
    this.terminal.resize(this.#size.cols, this.#size.rows);
    this.#viewer = mirror(this.terminal, {
      target: { ...target, size: this.#size },
      onState: (viewer) => {
        this.state.setState({ viewer });
        if (viewer.phase !== 'live') return;
        this.state.setState({ droppedKeys: false });
        this.#history.reconnected();
      },
      onPainted: (screen) => {
        this.#history.painted(screen);
        this.state.setState(({ paints }) => ({ paints: paints + 1 }));
        this.#scale();
      },
    });
    this.#listenToKeys();
    this.#listenToScreen();
  }

  /** Gives the session this window's size, as typing would. */
  claim(): void {
    if (!this.options.target.readOnly) this.#viewer.setSize(this.#size, { claim: true });
  }

  /** While something covers part of the window for a moment, the program is not made to redraw for it. */
  hold(held: { height: boolean; width: boolean }): void {
    this.#held = held;
    this.#refitSoon();
  }

  /** The program is given the columns that then fit. */
  changeTextSize(step: 1 | -1): void {
    this.#fitter.setFontSize(stepFontSize(step));
    this.#refit();
    this.claim();
  }

  openSearch(): void {
    this.#history.loadNow();
    this.state.setState({ searching: true });
    this.options.scroller.closest('section')?.querySelector<HTMLInputElement>('search input')?.select();
  }

  dispose(): void {
    this.#disposing.abort();
    clearTimeout(this.#settle);
    this.#history.dispose();
    this.terminal.dispose();
  }

  #type(bytes: Uint8Array): void {
    if (!this.#viewer.type(bytes)) this.state.setState({ droppedKeys: true });
  }

  #listenToKeys(): void {
    const { terminal, state } = this;
    const encoder = new TextEncoder();
    terminal.onData((data) => {
      if (isFocusReport(data)) return;
      const { controlHeld } = state.getState();
      this.#type(encoder.encode(controlHeld ? withControl(data) : data));
      if (controlHeld) state.setState({ controlHeld: false });
    });
    terminal.onBinary((data) => this.#type(Uint8Array.from(data, (byte) => byte.charCodeAt(0))));
    terminal.attachCustomKeyEventHandler((event) => {
      if (event.shiftKey && event.key === 'PageUp') this.#history.loadNow();
      const shortcut = shortcutFor(event, { apple: isApple(), hasSelection: terminal.hasSelection() });
      // The browser's own paste needs no permission, and works on plain HTTP.
      if (!shortcut || shortcut === 'paste' || event.type !== 'keydown') return !shortcut;
      event.preventDefault();
      if (shortcut === 'search') this.openSearch();
      else if (shortcut === 'leave') this.options.onLeave();
      else if (terminal.hasSelection()) void this.#copySelection();
      return false;
    });
  }

  /** Clears the selection afterwards, so that the next Ctrl+C interrupts the program. */
  async #copySelection(): Promise<void> {
    if (await copyText(this.terminal.getSelection())) this.terminal.clearSelection();
    this.terminal.focus();
  }

  #listenToScreen(): void {
    const { terminal } = this;
    const { scroller } = this.options;
    const { signal } = this.#disposing;
    const noteScroll = () => {
      const scrolledUp = terminal.buffer.active.viewportY < terminal.buffer.active.baseY;
      if (scrolledUp !== this.state.getState().scrolledUp) this.state.setState({ scrolledUp });
    };
    terminal.onRender(noteScroll);
    terminal.onWriteParsed(() => this.#history.outputArrived());
    terminal.onResize(() => queueMicrotask(() => signal.aborted || this.#scale()));
    terminal.onLineFeed(() => this.#followSoon());
    const passive = { signal, passive: true, capture: true };
    scroller.addEventListener('wheel', (event) => event.deltaY < 0 && this.#history.loadNow(), passive);
    scroller.addEventListener('touchmove', () => this.#history.loadNow(), passive);
    enableTouchScroll(terminal, scroller, signal);

    const observer = new ResizeObserver(() => this.#refitSoon());
    observer.observe(scroller, { box: 'border-box' });
    signal.addEventListener('abort', () => observer.disconnect());
  }

  /** Keeps new lines in view when the screen is taller than the window. */
  #followSoon(): void {
    if (this.#following || this.state.getState().scrolledUp) return;
    this.#following = true;
    requestAnimationFrame(() => {
      this.#following = false;
      if (!this.#disposing.signal.aborted) this.#fitter.revealLastRow();
    });
  }

  #refitSoon(): void {
    clearTimeout(this.#settle);
    this.#settle = setTimeout(() => this.#refit(), RESIZE_SETTLE_MS);
  }

  #refit(): void {
    const fits = this.#fitter.fittingSize();
    const size = {
      cols: this.#held.width ? Math.max(this.#size.cols, fits.cols) : fits.cols,
      rows: this.#held.height ? Math.max(this.#size.rows, fits.rows) : fits.rows,
    };
    if (size.cols !== this.#size.cols || size.rows !== this.#size.rows) {
      this.#size = size;
      if (!this.options.target.readOnly) this.#viewer.setSize(size);
    }
    this.#scale();
  }

  #scale(): void {
    const { cols, rows } = this.terminal;
    this.#fitter.scale({ widthOnly: this.#held.height });
    const ours = cols === this.#size.cols && rows === this.#size.rows;
    this.state.setState({ foreignSize: ours ? undefined : { cols, rows } });
  }
}

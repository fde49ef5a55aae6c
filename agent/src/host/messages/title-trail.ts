import type { Terminal } from '@xterm/headless';

/** A turn can end before the status is next read. A title that changed and changed back still shows it. */
export class TitleTrail {
  #title = '';
  #start = '';
  #hasLeft = false;

  constructor(terminal: Terminal) {
    terminal.onTitleChange((title) => {
      this.#title = title;
      this.#hasLeft ||= title !== this.#start;
    });
  }

  startHere(): void {
    this.#start = this.#title;
    this.#hasLeft = false;
  }

  get hasComeBack(): boolean {
    return this.#hasLeft && this.#title === this.#start;
  }
}

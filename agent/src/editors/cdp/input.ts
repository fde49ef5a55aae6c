import { DroverError } from '@drover/schemas/errors';
import type { Connection } from './connection';
import type { Frames, Place, Point } from './frames';

const SHIFT = 8;
const ENTER = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13 };

const centreOf = (selector: string) => `(() => {
  const shown = (element) => element.getClientRects().length > 0;
  const box = [...document.querySelectorAll(${JSON.stringify(selector)})].find(shown);
  if (!box) return null;
  box.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = box.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
})()`;

/**
 * What the box with the focus holds, or null if the focus is elsewhere. One in another frame cannot be seen.
 * A placeholder is not editable, and Monaco's own input keeps what was last typed.
 */
const draftAt = (target: string | Point) => `(() => {
  const target = ${JSON.stringify(target)};
  let box = document.activeElement;
  const isWanted = typeof target !== 'string' || box?.closest(target) || box?.querySelector(target);
  if (!box || !isWanted) return null;
  while (box.shadowRoot?.activeElement) box = box.shadowRoot.activeElement;
  if (box.matches('iframe')) return '';
  const monacoLines = box.closest('.monaco-editor')?.querySelector('.view-lines');
  if (monacoLines) return monacoLines.textContent;
  if (box.matches('textarea, input')) return box.value;
  if (!box.isContentEditable) return null;
  const copy = box.cloneNode(true);
  for (const fixed of copy.querySelectorAll('[contenteditable=false]')) fixed.remove();
  return copy.textContent;
})()`;

const notSent = (message: string) => new DroverError('MESSAGE_NOT_DELIVERED', message);

/** A person's mouse and keyboard, for what a script cannot do from inside the page. */
export class Input {
  constructor(
    private readonly connection: Connection,
    private readonly frames: Frames,
  ) {}

  async click({ origin }: Place, { x, y }: Point): Promise<void> {
    const at = { x: origin.x + x, y: origin.y + y, button: 'left', clickCount: 1 };
    for (const type of ['mousePressed', 'mouseReleased'])
      await this.connection.call('Input.dispatchMouseEvent', { type, ...at });
  }

  /** Clicks into a box and sends the text from it. With `MESSAGE_NOT_DELIVERED`, nothing was typed. */
  async typeAndSend(place: Place, target: string | Point, text: string): Promise<void> {
    const point = typeof target === 'string' ? await this.frames.evaluate(place, centreOf(target)) : target;
    if (!point) throw notSent("The editor's message box was not found.");
    await this.click(place, point as Point);
    const draft = await this.frames.evaluate(place, draftAt(target));
    if (typeof draft !== 'string')
      throw notSent("The editor's message box did not take the focus. Something may be covering it.");
    if (/[^\s\u200b\ufeff]/.test(draft))
      throw notSent(
        "The editor's message box holds text that someone has not sent. Send or clear that first.",
      );
    for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
      if (index > 0) await this.#pressEnter(SHIFT);
      if (line) await this.connection.call('Input.insertText', { text: line });
    }
    await this.#pressEnter(0);
  }

  async #pressEnter(modifiers: number): Promise<void> {
    await this.connection.call('Input.dispatchKeyEvent', {
      type: 'keyDown',
      ...ENTER,
      modifiers,
      text: '\r',
    });
    await this.connection.call('Input.dispatchKeyEvent', { type: 'keyUp', ...ENTER, modifiers });
  }
}

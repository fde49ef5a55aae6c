/** More than a browser's own bars take, and less than any keyboard. */
const KEYBOARD_HEIGHT = 140;

/**
 * Keeps the frame above the on-screen keyboard, and marks the root with `data-keyboard` while that is up.
 * Android shrinks the page for it. iOS only covers the page, and scrolls it out from under its header.
 */
export function followKeyboard(viewport: VisualViewport): () => void {
  const root = document.documentElement;
  let tallest = { width: 0, height: 0 };

  function update() {
    // Pinching to zoom shrinks the viewport as well, and is not a keyboard.
    const height = Math.round(viewport.height * viewport.scale);
    if (tallest.width !== root.clientWidth || tallest.height < height)
      tallest = { width: root.clientWidth, height };
    const isCovered = root.clientHeight - height > KEYBOARD_HEIGHT;
    const hasShrunk =
      tallest.height - height > KEYBOARD_HEIGHT &&
      matchMedia('(pointer: coarse)').matches &&
      Boolean(document.activeElement?.matches('input, textarea'));

    root.toggleAttribute('data-keyboard', isCovered || hasShrunk);
    root.style.setProperty('--frame-height', isCovered ? `${height}px` : null);
    if (isCovered && viewport.scale === 1 && document.querySelector('.app-frame')) scrollTo(0, 0);
  }

  const listening = new AbortController();
  for (const type of ['resize', 'scroll'])
    viewport.addEventListener(type, update, { signal: listening.signal });
  update();
  return () => listening.abort();
}

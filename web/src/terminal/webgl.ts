import { WebglAddon } from '@xterm/addon-webgl';
import type { Terminal } from '@xterm/xterm';

/** A browser's device emulation changes `devicePixelRatio` but not the pixels that size xterm's canvas. */
function isEmulated({ contentBoxSize: [css], devicePixelContentBoxSize }: ResizeObserverEntry): boolean {
  // Safari does not report device pixels, and xterm does without them there.
  const device = devicePixelContentBoxSize?.[0];
  return Boolean(css && device && Math.abs(device.inlineSize - css.inlineSize * devicePixelRatio) > 2);
}

/** xterm draws with the DOM instead where WebGL is missing, loses its context, or would draw at the wrong scale. */
export function drawWithWebgl(terminal: Terminal, onFallback: () => void): void {
  const webgl = new WebglAddon();
  const observer = new ResizeObserver((entries) => entries.some(isEmulated) && fallBack());
  const fallBack = () => {
    observer.disconnect();
    webgl.dispose();
    onFallback();
  };
  webgl.onContextLoss(fallBack);
  try {
    terminal.loadAddon(webgl);
  } catch {
    webgl.dispose();
    return;
  }
  if (terminal.element) observer.observe(terminal.element);
  terminal.loadAddon({ activate() {}, dispose: () => observer.disconnect() });
}

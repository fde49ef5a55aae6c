import type { Terminal } from '@xterm/xterm';

/** xterm scrolls only for a wheel, so a vertical drag is turned into one. */
export function enableTouchScroll(terminal: Terminal, scroller: HTMLElement, signal: AbortSignal): void {
  let lastY = 0;
  const start = (event: TouchEvent) => {
    lastY = event.touches[0]?.clientY ?? 0;
  };
  const move = (event: TouchEvent) => {
    const touch = event.touches[0];
    if (!touch || event.touches.length > 1) return;
    const rowHeight = scroller.scrollHeight / terminal.rows;
    const lines = Math.trunc((lastY - touch.clientY) / rowHeight);
    if (lines === 0) return;
    lastY -= lines * rowHeight;

    const before = scroller.scrollTop;
    const buffer = terminal.buffer.active;
    if (buffer.viewportY === buffer.baseY) scroller.scrollTop += lines * rowHeight;
    if (scroller.scrollTop !== before) return;

    if (buffer.type === 'normal' && terminal.modes.mouseTrackingMode === 'none')
      return terminal.scrollLines(lines);
    // A full-screen program scrolls by itself, on the reports that xterm makes of a wheel.
    const { clientX, clientY } = touch;
    const wheel = { clientX, clientY, deltaY: lines, deltaMode: WheelEvent.DOM_DELTA_LINE, bubbles: true };
    terminal.element?.dispatchEvent(new WheelEvent('wheel', wheel));
  };
  scroller.addEventListener('touchstart', start, { signal, passive: true });
  scroller.addEventListener('touchmove', move, { signal, passive: true });
}

import '@xterm/xterm/css/xterm.css';
import type { ViewerState } from '@drover/schemas/terminal/viewer';
import { useEffect, useRef, useState } from 'react';
import { useTerminalFont } from './font';
import { createTerminal, mirror } from './mirror';
import { usedColumns, usedRows } from './read-text';

/** Smaller text cannot be read, so a very wide screen is cropped instead. */
const SCALE = { min: 0.45, max: 0.8 };
/** The scale follows the text's width in steps of this many columns, so that it rarely changes. */
const COLUMN_STEP = 20;

/** A live, read-only miniature. It is drawn with the DOM, as a browser allows only a few WebGL contexts. */
export function Preview({ machineId, sessionId }: { machineId: string; sessionId: string }) {
  const fontFamily = useTerminalFont();
  const stage = useRef<HTMLDivElement>(null);
  const [state, setState] = useState<ViewerState>({ phase: 'connecting' });

  useEffect(() => {
    const element = stage.current;
    const frame = element?.parentElement;
    if (!element || !frame) return;
    const terminal = createTerminal({
      fontFamily,
      scrollback: 0,
      disableStdin: true,
      cursorInactiveStyle: 'none',
    });
    terminal.open(element);
    mirror(terminal, { target: { machineId, sessionId, readOnly: true }, onState: setState });

    const place = () => {
      const columns = Math.ceil(usedColumns(terminal.buffer.active) / COLUMN_STEP) * COLUMN_STEP;
      const width = element.offsetWidth * Math.min(1, columns / terminal.cols);
      const scale = Math.min(SCALE.max, Math.max(SCALE.min, frame.clientWidth / width));
      const used = (usedRows(terminal.buffer.active) / terminal.rows) * element.offsetHeight * scale;
      element.style.transform = `translateY(${Math.min(0, frame.clientHeight - used)}px) scale(${scale})`;
    };
    terminal.onRender(place);
    const observer = new ResizeObserver(place);
    observer.observe(frame);
    return () => {
      observer.disconnect();
      terminal.dispose();
    };
  }, [machineId, sessionId, fontFamily]);

  const reason = state.phase === 'live' || state.reason?.code === 'SESSION_ENDED' ? undefined : state.reason;
  return (
    <div className="relative h-full overflow-hidden">
      <div ref={stage} className="w-max origin-top-left" />
      {reason && (
        <p className="absolute inset-0 grid place-items-center bg-terminal/75 px-6 text-center text-xs text-soft">
          {reason.message}
        </p>
      )}
    </div>
  );
}

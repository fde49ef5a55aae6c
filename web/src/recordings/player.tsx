import '@xterm/xterm/css/xterm.css';
import { useEffect, useRef, useState } from 'react';
import type { SessionAddress } from '../fleet/fleet';
import { machineClient } from '../relay/clients';
import { useTerminalFont } from '../terminal/font';
import { createTerminal } from '../terminal/mirror';
import { Controls } from './controls';
import { Playback } from './playback';

export function Player({ machineId, id, name }: SessionAddress & { name: string }) {
  const fontFamily = useTerminalFont();
  const stage = useRef<HTMLDivElement>(null);
  const [playback, setPlayback] = useState<Playback>();

  useEffect(() => {
    const element = stage.current;
    const frame = element?.parentElement;
    if (!element || !frame) return;
    const terminal = createTerminal({
      fontFamily,
      scrollback: 0,
      disableStdin: true,
      cursorInactiveStyle: 'block',
    });
    terminal.open(element);
    terminal.attachCustomKeyEventHandler(() => false);
    // The recording's size is fixed, so it is the picture that gives way.
    const observer = new ResizeObserver(() => {
      const scale = Math.min(
        1,
        frame.clientWidth / element.offsetWidth,
        frame.clientHeight / element.offsetHeight,
      );
      element.style.scale = String(scale);
    });
    observer.observe(frame);
    observer.observe(element);

    const created = new Playback(
      (offset) => machineClient(machineId).recordings.read.query({ sessionId: id, name, offset }),
      {
        write: (data) => new Promise((resolve) => terminal.write(data, resolve)),
        resize: ({ cols, rows }) => terminal.resize(cols, rows),
      },
    );
    setPlayback(created);
    void created.play();
    return () => {
      created.close();
      observer.disconnect();
      terminal.dispose();
    };
  }, [machineId, id, name, fontFamily]);

  return (
    <>
      <div data-theme="dark" className="flex min-h-48 flex-1 bg-terminal p-3">
        <div className="relative flex-1 overflow-hidden">
          <div
            ref={stage}
            data-testid="player-screen"
            className="absolute top-1/2 left-1/2 w-max -translate-1/2 [&_.xterm-viewport]:bg-transparent!"
          />
        </div>
      </div>
      {playback && <Controls playback={playback} />}
    </>
  );
}

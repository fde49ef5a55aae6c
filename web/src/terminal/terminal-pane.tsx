import '@xterm/xterm/css/xterm.css';
import './terminal.css';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { TerminalController } from './controller';
import { useTerminalFont } from './font';
import { KeyRow } from './key-row';
import { Overlays } from './overlays';
import { readText } from './read-text';

interface TerminalPaneProps {
  machineId: string;
  sessionId: string;
  /** For someone who may only watch. */
  readOnly: boolean;
  ended: boolean;
  holdHeight: boolean;
  holdWidth: boolean;
  screenReader: boolean;
  onReady(controller: TerminalController | undefined): void;
  onLeave(): void;
}

export function TerminalPane(props: TerminalPaneProps) {
  const { machineId, sessionId, readOnly, ended, holdHeight, holdWidth, screenReader, onReady } = props;
  const fontFamily = useTerminalFont();
  const element = useRef<HTMLDivElement>(null);
  const [controller, setController] = useState<TerminalController>();
  const onLeave = useEffectEvent(props.onLeave);

  useEffect(() => {
    const scroller = element.current;
    if (!scroller) return;
    const target = { machineId, sessionId, readOnly };
    const created = new TerminalController({ scroller, fontFamily, target, onLeave: () => onLeave() });
    // WebGL leaves no text in the page, so scripts read it here.
    Object.assign(scroller, { readText: () => readText(created.terminal.buffer.active) });
    setController(created);
    onReady(created);
    return () => {
      onReady(undefined);
      created.dispose();
    };
  }, [machineId, sessionId, readOnly, fontFamily, onReady]);

  useEffect(
    () => controller?.hold({ height: holdHeight, width: holdWidth }),
    [controller, holdHeight, holdWidth],
  );
  useEffect(() => {
    if (controller)
      controller.terminal.options = {
        screenReaderMode: screenReader,
        cursorInactiveStyle: ended ? 'none' : 'outline',
        disableStdin: readOnly || ended,
      };
  }, [controller, screenReader, readOnly, ended]);

  return (
    <>
      {!readOnly && !ended && (
        <div
          role="toolbar"
          aria-label="Terminal keys"
          className="hidden h-13 shrink-0 items-center gap-1 overflow-x-auto border-b px-1.5 [scrollbar-width:none] max-md:flex pointer-coarse:flex"
        >
          {controller && <KeyRow controller={controller} />}
        </div>
      )}
      <div className="relative min-h-0 flex-1">
        <div
          ref={element}
          data-testid="terminal"
          className="terminal-scroller absolute top-2.5 right-0.5 bottom-1.5 left-3.5 max-md:left-2"
        />
        {controller && <Overlays controller={controller} readOnly={readOnly} />}
      </div>
    </>
  );
}

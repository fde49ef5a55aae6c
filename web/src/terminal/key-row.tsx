import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, ClipboardPaste, CornerDownLeft } from 'lucide-react';
import { type ComponentProps, useEffect, useRef } from 'react';
import { toast } from 'sonner';
import { useStore } from 'zustand';
import type { TerminalController } from './controller';
import { arrowKey } from './keys';

const ARROW_KEYS = [
  ['left', 'Left', ArrowLeft],
  ['down', 'Down', ArrowDown],
  ['up', 'Up', ArrowUp],
  ['right', 'Right', ArrowRight],
] as const;

/** Two taps deep on a phone's own keyboard. */
const SYMBOLS = ['/', '-', '|', '~'];

const REPEAT = { afterMs: 400, everyMs: 70 };

function Key(props: ComponentProps<'button'>) {
  return (
    <button
      type="button"
      // Taking the focus would close the phone's keyboard.
      onMouseDown={(event) => event.preventDefault()}
      className="grid h-11 min-w-10 flex-1 touch-manipulation place-items-center rounded-md bg-selected text-xs font-medium select-none active:bg-line-strong aria-pressed:bg-accent-solid aria-pressed:text-on-solid"
      {...props}
    />
  );
}

/** Repeats while it is held. A drag that scrolls the row sends nothing. */
function RepeatingKey({ send, ...props }: ComponentProps<'button'> & { send(): void }) {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const repeated = useRef(false);
  const release = () => clearTimeout(timer.current);
  useEffect(() => () => clearTimeout(timer.current), []);

  function repeat() {
    repeated.current = true;
    send();
    timer.current = setTimeout(repeat, REPEAT.everyMs);
  }

  return (
    <Key
      {...props}
      onPointerDown={({ button }) => {
        release();
        repeated.current = false;
        if (button === 0) timer.current = setTimeout(repeat, REPEAT.afterMs);
      }}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
      // A click from the keyboard has no `detail`, and no press before it.
      onClick={({ detail }) => (detail > 0 && repeated.current) || send()}
    />
  );
}

/** The keys that a phone's keyboard lacks. Those past Enter are a swipe away. */
export function KeyRow({ controller: { terminal, state } }: { controller: TerminalController }) {
  const controlHeld = useStore(state, (current) => current.controlHeld);

  async function paste() {
    try {
      terminal.paste(await navigator.clipboard.readText());
    } catch {
      toast.error('The browser refused to read the clipboard. Paste into the message box instead.');
    }
  }

  return (
    <>
      <Key onClick={() => terminal.input('\x1b')}>Esc</Key>
      <Key onClick={() => terminal.input('\t')}>Tab</Key>
      <Key
        aria-pressed={controlHeld}
        onClick={() => {
          state.setState({ controlHeld: !controlHeld });
          terminal.focus();
        }}
      >
        Ctrl
      </Key>
      {ARROW_KEYS.map(([arrow, label, Icon]) => (
        <RepeatingKey
          key={arrow}
          aria-label={label}
          send={() => terminal.input(arrowKey(arrow, terminal.modes.applicationCursorKeysMode))}
        >
          <Icon />
        </RepeatingKey>
      ))}
      <Key aria-label="Enter" onClick={() => terminal.input('\r')}>
        <CornerDownLeft />
      </Key>
      <Key title="Ctrl+C" onClick={() => terminal.input('\x03')}>
        ^C
      </Key>
      <Key title="Shift+Tab" onClick={() => terminal.input('\x1b[Z')}>
        ⇧Tab
      </Key>
      <Key aria-label="Paste" onClick={paste}>
        <ClipboardPaste />
      </Key>
      {SYMBOLS.map((symbol) => (
        <Key key={symbol} onClick={() => terminal.input(symbol)}>
          {symbol}
        </Key>
      ))}
    </>
  );
}

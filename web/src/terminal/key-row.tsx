import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, CornerDownLeft } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useStore } from 'zustand';
import type { TerminalController } from './controller';
import { arrowKey } from './keys';

const ARROW_KEYS = [
  ['left', 'Left', ArrowLeft],
  ['down', 'Down', ArrowDown],
  ['up', 'Up', ArrowUp],
  ['right', 'Right', ArrowRight],
] as const;

function Key(props: ComponentProps<'button'>) {
  return (
    <button
      type="button"
      // Taking the focus would close the phone's keyboard.
      onMouseDown={(event) => event.preventDefault()}
      className="grid h-8 flex-1 touch-manipulation place-items-center rounded-md bg-selected text-xs font-medium select-none active:bg-line-strong aria-pressed:bg-accent-solid aria-pressed:text-on-solid"
      {...props}
    />
  );
}

/** The keys that a phone's keyboard lacks. */
export function KeyRow({ controller: { terminal, state } }: { controller: TerminalController }) {
  const controlHeld = useStore(state, (current) => current.controlHeld);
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
        <Key
          key={arrow}
          aria-label={label}
          onClick={() => terminal.input(arrowKey(arrow, terminal.modes.applicationCursorKeysMode))}
        >
          <Icon />
        </Key>
      ))}
      <Key aria-label="Enter" onClick={() => terminal.input('\r')}>
        <CornerDownLeft />
      </Key>
    </>
  );
}

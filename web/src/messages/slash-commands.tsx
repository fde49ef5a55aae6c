import type { SlashCommand } from '@drover/schemas/session';
import { type KeyboardEvent, useId, useState } from 'react';
import { isComposing } from '../browser/shortcuts';

const MAX_SHOWN = 50;

/** The commands that a text could be the start of, those that begin with it first. */
function matching(commands: SlashCommand[], text: string): SlashCommand[] {
  const typed = /^\/(\S*)$/.exec(text)?.[1]?.toLowerCase();
  if (typed === undefined) return [];
  const rank = ({ name }: SlashCommand) =>
    name.toLowerCase() === typed ? -1 : name.toLowerCase().indexOf(typed);
  return commands
    .filter(({ name }) => name.toLowerCase().includes(typed))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MAX_SHOWN);
}

/** Completes the agent's commands in a text field, which keeps the focus. */
export function useSlashCommands(commands: SlashCommand[], text: string, setText: (text: string) => void) {
  const id = useId();
  const [moved, setMoved] = useState({ text, index: 0, dismissed: false });
  const { index, dismissed } = moved.text === text ? moved : { index: 0, dismissed: false };
  const found = dismissed ? [] : matching(commands, text);
  const active = found[index];
  const complete = ({ name }: SlashCommand) => setText(`/${name} `);

  /** Returns whether it took the key. */
  function onKeyDown({ key, shiftKey, nativeEvent }: KeyboardEvent): boolean {
    if (!active || shiftKey || isComposing(nativeEvent)) return false;
    const step = { ArrowDown: 1, ArrowUp: found.length - 1 }[key];
    if (step !== undefined) setMoved({ text, index: (index + step) % found.length, dismissed });
    else if (key === 'Escape') setMoved({ text, index, dismissed: true });
    else if (key === 'Tab' || (key === 'Enter' && text !== `/${active.name}`)) complete(active);
    else return false;
    return true;
  }

  const menu = active && (
    <div
      id={id}
      role="listbox"
      aria-label="Commands"
      className="absolute inset-x-0 bottom-full z-30 mb-2 max-h-[min(16rem,35dvh)] animate-appear overflow-y-auto rounded-lg border bg-raised p-1 shadow-float"
    >
      {found.map((command, at) => (
        <button
          key={command.name}
          ref={(element) => void (at === index && element?.scrollIntoView({ block: 'nearest' }))}
          id={`${id}-${at}`}
          type="button"
          role="option"
          tabIndex={-1}
          aria-selected={at === index}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => complete(command)}
          className="flex h-8 w-full cursor-pointer items-center gap-3 rounded-md px-2 text-left hover:bg-hover aria-selected:bg-selected pointer-coarse:h-10"
        >
          <code className="max-w-2/3 shrink-0 truncate text-xs font-medium">/{command.name}</code>
          <span className="truncate text-faint">{command.description}</span>
        </button>
      ))}
    </div>
  );

  return {
    menu,
    onKeyDown,
    /** What to write after a command that has just been completed. */
    hint: commands.find(({ name }) => text === `/${name} `)?.hint,
    fieldProps: active && { 'aria-controls': id, 'aria-activedescendant': `${id}-${index}` },
  };
}

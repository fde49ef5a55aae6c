import clsx from 'clsx';
import { Command } from 'cmdk';
import { Check, ChevronDown, Search } from 'lucide-react';
import { Popover } from 'radix-ui';
import { type AriaAttributes, useState } from 'react';
import { CONTROL, Select } from './field';
import { matcherOf } from './matches';

/** More than this are searched rather than scrolled through. */
export const LISTED_CHOICES = 50;

interface Choices {
  /** What is chosen, as in "Find machine". */
  what: string;
  choices: { value: string; label: string; disabled?: boolean }[];
  value: string;
  onChange(value: string): void;
}

/** The browser's own select while the choices are few, and a search among them when they are many. */
export function Picker(props: Choices & AriaAttributes & { id?: string; className?: string }) {
  const { what, choices, value, onChange, className, ...control } = props;
  const [open, setOpen] = useState(false);
  if (choices.length <= LISTED_CHOICES) {
    return (
      <Select
        {...control}
        className={className}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      >
        {choices.map(({ label, ...option }) => (
          <option key={option.value} {...option}>
            {label}
          </option>
        ))}
      </Select>
    );
  }
  function choose(choice: string) {
    setOpen(false);
    if (choice !== value) onChange(choice);
  }
  return (
    // Modal, or it could not be scrolled inside a dialog.
    <Popover.Root modal open={open} onOpenChange={setOpen}>
      <span className={clsx('relative block', className)}>
        <Popover.Trigger
          {...control}
          role="combobox"
          className={clsx(CONTROL, 'block h-8 truncate pr-8 pl-2.5 text-left pointer-coarse:h-9')}
        >
          {(choices.find((choice) => choice.value === value) ?? choices[0])?.label}
        </Popover.Trigger>
        <ChevronDown className="pointer-events-none absolute inset-y-0 right-2.5 my-auto size-3.5 text-faint" />
      </span>
      <Popover.Portal>
        <Popover.Content
          aria-label={`Choose the ${what}`}
          align="start"
          sideOffset={6}
          collisionPadding={8}
          className="z-50 flex max-h-(--radix-popover-content-available-height) w-(--radix-popover-trigger-width) min-w-64 animate-appear flex-col rounded-lg border bg-raised shadow-float outline-none"
        >
          <Finder {...{ what, choices, value }} onChange={choose} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

function Finder({ what, choices, value, onChange }: Choices) {
  const [query, setQuery] = useState('');
  const matches = matcherOf(query);
  const found = choices.filter(({ label }) => matches([label]));
  return (
    <Command
      label={`Find ${what}`}
      shouldFilter={false}
      vimBindings={false}
      className="flex min-h-0 flex-col"
    >
      <div className="flex items-center gap-2 border-b px-3">
        <Search className="size-3.5 text-faint" />
        <Command.Input
          value={query}
          onValueChange={setQuery}
          placeholder={`Find ${what}`}
          className="h-9 min-w-0 flex-1 outline-none"
        />
      </div>
      <Command.List className="max-h-72 scroll-py-1 overflow-y-auto p-1 outline-none">
        <Command.Empty className="py-6 text-center text-soft">Nothing matches.</Command.Empty>
        {found.slice(0, LISTED_CHOICES).map((choice) => (
          <Command.Item
            key={choice.value}
            // cmdk takes an empty value for none.
            value={`=${choice.value}`}
            disabled={choice.disabled}
            onSelect={() => onChange(choice.value)}
            className="flex h-8 cursor-pointer items-center gap-2 rounded-md px-2 aria-disabled:cursor-default aria-disabled:text-faint aria-selected:bg-selected pointer-coarse:h-11"
          >
            <span className="truncate">{choice.label}</span>
            {choice.value === value && <Check className="ml-auto text-soft" />}
          </Command.Item>
        ))}
      </Command.List>
      {found.length > LISTED_CHOICES && (
        <p role="status" className="border-t px-3 py-1.5 text-xs text-faint">
          {found.length - LISTED_CHOICES} more. Type to find one.
        </p>
      )}
    </Command>
  );
}

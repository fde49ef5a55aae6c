import type { Change } from '@drover/schemas/source';
import { ChevronRight, Equal, Minus, Pencil, Plus } from 'lucide-react';
import { Collapsible } from 'radix-ui';
import type { ReactNode } from 'react';

export const CHANGES = {
  added: { word: 'Added', icon: Plus, colour: 'bg-good/10 text-good' },
  changed: { word: 'Changed', icon: Pencil, colour: 'bg-accent/10 text-accent' },
  removed: { word: 'Removed', icon: Minus, colour: 'bg-danger/10 text-danger' },
  unchanged: { word: 'Unchanged', icon: Equal, colour: 'bg-hover text-soft' },
};

export function changesFirst<T extends { change: Change }>(items: T[]): T[] {
  const order = Object.keys(CHANGES);
  return [...items].sort((a, b) => order.indexOf(a.change) - order.indexOf(b.change));
}

export function ChangeBadge({ change }: { change: Change }) {
  const { word, icon: Icon, colour } = CHANGES[change];
  return (
    <span
      className={`inline-flex h-5 shrink-0 items-center gap-1 rounded-full px-2 text-2xs font-medium ${colour}`}
    >
      <Icon className="size-3" />
      {word}
    </span>
  );
}

interface ItemProps {
  heading: ReactNode;
  change: Change;
  open: boolean;
  testId: string;
  children: ReactNode;
}

/** A provider, script or file in a review. */
export function Item({ heading, change, open, testId, children }: ItemProps) {
  return (
    <Collapsible.Root
      defaultOpen={open}
      data-testid={testId}
      className="overflow-hidden first:rounded-t-lg last:rounded-b-lg"
    >
      <Collapsible.Trigger className="group flex min-h-10 w-full cursor-pointer items-center gap-2 bg-sunken py-2 pr-4 pl-3 text-left -outline-offset-2">
        <ChevronRight className="text-faint transition group-aria-expanded:rotate-90" />
        <span className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-2 wrap-anywhere">{heading}</span>
        <ChangeBadge change={change} />
      </Collapsible.Trigger>
      <Collapsible.Content className="border-t">{children}</Collapsible.Content>
    </Collapsible.Root>
  );
}

import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { useUrlParam } from '../browser/url';

interface UrlTabsProps {
  label: string;
  /** The first is shown unless `?tab=` names another. */
  tabs: { value: string; label: string; content: ReactNode }[];
  onChange(value: string): void;
}

/** On a phone, the tabs may not all fit. */
const reveal = (tab: HTMLElement | null) => void tab?.scrollIntoView({ block: 'nearest', inline: 'nearest' });

export function UrlTabs({ label, tabs, onChange }: UrlTabsProps) {
  const [tab] = useUrlParam('tab');
  const current = (tabs.find(({ value }) => value === tab) ?? tabs[0])?.value;
  return (
    <Tabs.Root value={current} onValueChange={onChange} className="flex min-h-0 flex-1 flex-col">
      <Tabs.List
        aria-label={label}
        className="flex shrink-0 scroll-px-12 gap-5 overflow-x-auto px-4 shadow-[inset_0_-1px_var(--line)] [scrollbar-width:none] md:px-5"
      >
        {tabs.map(({ value, label }) => (
          <Tabs.Trigger
            key={value}
            value={value}
            ref={value === current ? reveal : undefined}
            className="h-10 shrink-0 cursor-pointer border-b-2 border-transparent font-medium text-faint -outline-offset-2 hover:text-ink aria-selected:border-ink aria-selected:text-ink"
          >
            {label}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {tabs.map(({ value, content }) => (
        <Tabs.Content
          key={value}
          value={value}
          tabIndex={-1}
          className="flex min-h-0 flex-1 flex-col outline-none"
        >
          {content}
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}

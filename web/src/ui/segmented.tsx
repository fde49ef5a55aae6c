import type { LucideIcon } from 'lucide-react';
import { RadioGroup } from 'radix-ui';

interface SegmentedProps<T extends string> {
  label: string;
  value: T;
  options: readonly { value: T; label: string; icon?: LucideIcon }[];
  /** Shows only the icons on a phone. */
  compact?: boolean;
  onChange(value: NoInfer<T>): void;
}

export function Segmented<T extends string>({ label, value, options, compact, onChange }: SegmentedProps<T>) {
  return (
    <RadioGroup.Root
      aria-label={label}
      value={value}
      onValueChange={(next) => onChange(next as T)}
      className="inline-flex h-8 shrink-0 rounded-md bg-hover p-0.5 pointer-coarse:h-9"
    >
      {options.map(({ icon: Icon, ...option }) => (
        <RadioGroup.Item
          key={option.value}
          value={option.value}
          className="thumb-target flex cursor-pointer items-center gap-1.5 rounded-sm border border-transparent px-2.5 font-medium text-soft hover:text-ink aria-checked:border-line-strong aria-checked:bg-raised aria-checked:text-ink"
        >
          {Icon && <Icon className="size-3.5" />}
          <span className={compact ? 'max-sm:sr-only' : undefined}>{option.label}</span>
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}

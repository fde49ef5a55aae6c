import { Switch as Primitive } from 'radix-ui';
import { toast } from 'sonner';
import { Tooltip } from './tooltip';

interface SwitchProps {
  label: string;
  checked: boolean;
  busy?: boolean;
  denied?: string;
  onChange(checked: boolean): void;
}

export function Switch({ label, checked, busy, denied, onChange }: SwitchProps) {
  return (
    <Tooltip text={denied}>
      <Primitive.Root
        aria-label={label}
        aria-busy={busy}
        aria-disabled={Boolean(denied) || undefined}
        checked={checked}
        onCheckedChange={(next) => (denied ? toast(denied, { id: 'denied' }) : onChange(next))}
        className="group relative h-5 w-8.5 shrink-0 cursor-pointer rounded-full bg-line-strong p-0.5 transition after:absolute after:-inset-2.5 aria-busy:animate-pulse aria-checked:bg-accent-solid aria-disabled:cursor-not-allowed aria-disabled:opacity-50"
      >
        <Primitive.Thumb className="block size-4 rounded-full bg-on-solid shadow-control transition group-aria-checked:translate-x-3.5" />
      </Primitive.Root>
    </Tooltip>
  );
}

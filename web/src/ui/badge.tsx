import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export function Badge({ icon: Icon, children }: { icon?: LucideIcon; children: ReactNode }) {
  return (
    <span className="inline-flex h-5 shrink-0 items-center gap-1 rounded-full border px-2 text-2xs font-medium whitespace-nowrap text-soft">
      {Icon && <Icon className="size-3" />}
      {children}
    </span>
  );
}

export function Kbd({ children }: { children: ReactNode }) {
  return (
    <kbd aria-hidden className="rounded border px-1 font-sans text-2xs text-faint pointer-coarse:hidden">
      {children}
    </kbd>
  );
}

export function Avatar({ name }: { name: string }) {
  return (
    <span
      aria-hidden
      className="grid size-5 shrink-0 place-items-center rounded-full bg-selected text-2xs font-medium text-soft uppercase"
    >
      {[...name][0]}
    </span>
  );
}

import { ChevronRight } from 'lucide-react';
import { createContext, type MouseEvent, type ReactNode, use, useState } from 'react';

export const Folds = createContext({
  /** The entries that the reader has opened. It outlasts their rows, which leave the page as they scroll away. */
  opened: new Set<string>(),
  onOpen(_row: HTMLElement) {},
});

interface FoldProps {
  id: string;
  summary: ReactNode;
  /** Without any, there is nothing to open. */
  children?: ReactNode;
}

export function Fold({ id, summary, children }: FoldProps) {
  const { opened, onOpen } = use(Folds);
  const [open, setOpen] = useState(opened.has(id));
  function toggle({ currentTarget: { parentElement: row } }: MouseEvent) {
    if (open) opened.delete(id);
    else opened.add(id);
    if (!open && row) onOpen(row);
    setOpen(!open);
  }
  return (
    <>
      <button
        type="button"
        aria-expanded={children ? open : undefined}
        disabled={!children}
        onClick={toggle}
        className="group/fold -mx-2 flex h-7 w-[calc(100%+1rem)] items-center gap-2 rounded-md px-2 text-left text-soft enabled:cursor-pointer enabled:hover:bg-hover pointer-coarse:h-9"
      >
        {summary}
        <ChevronRight className="size-3.5 text-faint transition group-disabled/fold:invisible group-aria-expanded/fold:rotate-90" />
      </button>
      {open && children && <div className="mt-1 mb-2 sm:ml-6">{children}</div>}
    </>
  );
}

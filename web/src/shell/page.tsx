import { ChevronLeft, ChevronRight } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useWaitingCount } from '../fleet/store';

interface PageProps {
  title: string;
  parent?: { label: string; href: string };
  /** Shown right after the title. */
  status?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, parent, status, actions, children }: PageProps) {
  const waiting = useWaitingCount();
  return (
    <>
      <title>{`${waiting > 0 ? `(${waiting}) ` : ''}${title} · Drover`}</title>
      <header className="flex h-12 shrink-0 items-center gap-2 border-b pr-2 pl-4 md:pr-3 md:pl-5">
        {parent && (
          <Link
            href={parent.href}
            className="thumb-target flex shrink-0 items-center gap-2 rounded-sm text-base text-faint hover:text-ink max-md:-mr-1 max-md:-ml-3 max-md:p-2"
          >
            <ChevronLeft className="size-5 md:hidden" />
            <span className="max-md:sr-only">{parent.label}</span>
            <ChevronRight className="size-3.5 max-md:hidden" />
          </Link>
        )}
        <div className="flex min-w-0 max-sm:flex-col max-sm:text-xs sm:items-center sm:gap-3 max-sm:[&_svg]:size-3.5">
          <h1 className="truncate text-base leading-5 font-semibold tracking-tight">{title}</h1>
          {status}
        </div>
        <div className="ml-auto flex shrink-0 items-center gap-1">{actions}</div>
      </header>
      {children}
    </>
  );
}

/** A scrolling column of comfortable width, for forms and settings. */
export function Column({ children }: { children: ReactNode }) {
  return (
    <div className="relative min-h-0 flex-1 overflow-y-auto">
      <div className="mx-auto flex max-w-3xl flex-col gap-6 px-4 py-5 md:px-8 md:py-8">{children}</div>
    </div>
  );
}

export function Toolbar({ children }: { children: ReactNode }) {
  return (
    <div className="flex shrink-0 flex-wrap items-center gap-2 border-b px-4 py-2 md:pr-3 md:pl-5">
      {children}
    </div>
  );
}

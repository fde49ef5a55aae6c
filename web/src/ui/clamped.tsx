import clsx from 'clsx';
import { Maximize2 } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { Modal } from './modal';

interface ClampedProps {
  /** Of the modal that shows it whole. */
  title: string;
  /** Sets the greatest height. */
  className: string;
  children: ReactNode;
}

/** Scrolls what does not fit, and says so: a phone draws no scrollbar, so the rest could go unseen. */
export function Clamped({ title, className, children }: ClampedProps) {
  const content = useRef<HTMLDivElement>(null);
  const [overflows, setOverflows] = useState(false);
  const [enlarged, setEnlarged] = useState(false);
  useLayoutEffect(() => {
    const frame = content.current?.parentElement;
    if (!content.current || !frame) return;
    const measure = () => setOverflows(frame.scrollHeight > frame.clientHeight + 1);
    const observer = new ResizeObserver(measure);
    for (const element of [frame, content.current]) observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <div className="overflow-hidden rounded-md border bg-surface">
      <div className={clsx('overflow-y-auto -outline-offset-2!', className)}>
        <div ref={content} className="*:rounded-none *:border-0 [&>p]:px-2.5 [&>p]:pb-2">
          {children}
        </div>
      </div>
      {overflows && (
        <button
          type="button"
          onClick={() => setEnlarged(true)}
          className="flex h-7 w-full cursor-pointer items-center justify-center gap-1.5 border-t text-xs font-medium text-soft -outline-offset-2! hover:bg-hover"
        >
          <Maximize2 className="size-3" />
          Show all
        </button>
      )}
      {enlarged && (
        <Modal wide title={title} onClose={() => setEnlarged(false)}>
          {children}
        </Modal>
      )}
    </div>
  );
}

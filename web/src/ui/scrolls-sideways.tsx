import clsx from 'clsx';
import { type ComponentProps, useEffect, useRef, useState } from 'react';

/** For content that may be too wide. While it is, the keyboard can reach it and scroll it. */
export function ScrollsSideways({ className, ...props }: Omit<ComponentProps<'div'>, 'ref'>) {
  const ref = useRef<HTMLDivElement>(null);
  const [overflows, setOverflows] = useState(false);
  useEffect(() => {
    const element = ref.current;
    if (!element) return;
    const observer = new ResizeObserver(() => setOverflows(element.scrollWidth > element.clientWidth));
    for (const each of [element, ...element.children]) observer.observe(each);
    return () => observer.disconnect();
  }, []);
  return (
    <div
      {...props}
      ref={ref}
      tabIndex={overflows ? 0 : undefined}
      className={clsx('overflow-x-auto -outline-offset-2', className)}
    />
  );
}

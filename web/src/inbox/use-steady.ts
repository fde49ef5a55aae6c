import { type RefObject, useEffect, useLayoutEffect, useRef, useState } from 'react';

/** Longer than it takes to see a change and hold back a click that was already on its way. */
const UNSTEADY_MS = 500;
const SLACK_PX = 8;

/**
 * False for a moment after the element appears or, with `followsMoves`, is moved by anything but scrolling.
 * A move is noticed when the component renders.
 */
export function useSteady(element: RefObject<HTMLElement | null>, followsMoves: boolean): boolean {
  const [{ steady, moves }, setState] = useState({ steady: false, moves: 0 });
  const top = useRef<number>(undefined);

  useLayoutEffect(() => {
    if (!followsMoves) return;
    const before = top.current;
    top.current = element.current?.getBoundingClientRect().top;
    if (before !== undefined && Math.abs((top.current ?? before) - before) > SLACK_PX)
      setState((state) => ({ steady: false, moves: state.moves + 1 }));
  });

  useEffect(() => {
    if (!followsMoves) return;
    const scrolled = () => {
      top.current = element.current?.getBoundingClientRect().top;
    };
    document.addEventListener('scroll', scrolled, { capture: true, passive: true });
    return () => document.removeEventListener('scroll', scrolled, { capture: true });
  }, [element, followsMoves]);

  useEffect(() => {
    const timer = setTimeout(() => setState({ steady: true, moves }), UNSTEADY_MS);
    return () => clearTimeout(timer);
  }, [moves]);

  return steady;
}

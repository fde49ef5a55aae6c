import { type RefObject, useCallback, useLayoutEffect, useRef, useState } from 'react';

/** In pixels from the end. Leaving takes less than returning, so that a slow scroll escapes streaming text. */
const LEAVES = 2;
const RETURNS = 32;
const READERS_INPUT = ['wheel', 'touchmove', 'keydown', 'pointerdown'];
/** How long after such input a scroll is taken to come from it. */
const INPUT_MS = 1000;

/** Whether a scroller should be kept at its end: until the reader scrolls up, and again once they are back. */
export function useFollowing(scroller: RefObject<HTMLElement | null>, endIsLoaded: boolean) {
  const [atEnd, setAtEnd] = useState(true);
  const [height, setHeight] = useState(0);
  const held = useRef<HTMLElement>(undefined);
  const following = atEnd && endIsLoaded;

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    let last = { scrollTop: 0, clientHeight: element.clientHeight };
    let inputAt = Number.NEGATIVE_INFINITY;
    const onInput = () => {
      inputAt = performance.now();
    };
    const onScroll = () => {
      const { scrollTop, scrollHeight, clientHeight } = element;
      const distance = scrollHeight - scrollTop - clientHeight;
      // Rows that shrink move it up too, though never far. A jump is the browser's Find, or the like.
      const byReader =
        performance.now() - inputAt < INPUT_MS || element.matches(':active') || distance > clientHeight / 2;
      const wentUp = byReader && scrollTop < last.scrollTop && clientHeight === last.clientHeight;
      if (wentUp || distance <= RETURNS) setAtEnd(distance <= (wentUp ? LEAVES : RETURNS));
      last = { scrollTop, clientHeight };
    };
    const observer = new ResizeObserver(() => {
      last = { scrollTop: element.scrollTop, clientHeight: element.clientHeight };
      setHeight(element.clientHeight);
    });
    observer.observe(element);
    const listening = new AbortController();
    const options = { passive: true, signal: listening.signal };
    element.addEventListener('scroll', onScroll, options);
    for (const type of READERS_INPUT) element.addEventListener(type, onInput, options);
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, [scroller]);

  /** Lets go of the end for a row that is about to grow, which would otherwise slide from under the pointer. */
  const hold = useCallback((row: HTMLElement) => {
    held.current = row;
    setAtEnd(false);
  }, []);
  /** To call when the content's height has changed. */
  const release = useCallback(() => {
    const element = scroller.current;
    if (!held.current || !element) return;
    held.current.scrollIntoView({ block: 'nearest' });
    held.current = undefined;
    setAtEnd(element.scrollHeight - element.scrollTop - element.clientHeight <= RETURNS);
  }, [scroller]);

  return { following, height, hold, release, follow: useCallback(() => setAtEnd(true), []) };
}

import { useEffect, useEffectEvent } from 'react';

const TAKES_KEYS = 'input:not([type=checkbox]), textarea, select, [role=dialog], [role=menu]';

/** Single keys that act anywhere on the page, except where they already mean something. */
export function useShortcuts(actions: Record<string, () => void>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const action = actions[event.key];
    if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.activeElement?.closest(TAKES_KEYS)) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}

export function isApple(): boolean {
  return /Mac|iPhone|iPad/.test(navigator.userAgent);
}

/** The key code of a key that an input method took. Safari ends the composition before it reports the key. */
const IME_KEY_CODE = 229;

export const isComposing = (event: KeyboardEvent) => event.isComposing || event.keyCode === IME_KEY_CODE;

/** Enter, unless it only confirms what an input method proposed. */
export const isEnter = (event: KeyboardEvent) => event.key === 'Enter' && !isComposing(event);

/** Escape, unless it only rejects what an input method proposed. */
export const isEscape = (event: KeyboardEvent) => event.key === 'Escape' && !isComposing(event);

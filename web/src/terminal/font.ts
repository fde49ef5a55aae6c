import { use } from 'react';
import { FONT_SIZE } from './geometry';

const FONT_WAIT_MS = 3000;
let loading: Promise<string> | undefined;

async function load(): Promise<string> {
  const family = getComputedStyle(document.documentElement).getPropertyValue('--font-geist-mono');
  await Promise.race([
    document.fonts.load(`${FONT_SIZE}px ${family}`).catch(() => undefined),
    new Promise((resolve) => setTimeout(resolve, FONT_WAIT_MS)),
  ]);
  return family;
}

/** Suspends until the face has loaded, because xterm measures its cells only once. */
export function useTerminalFont(): string {
  loading ??= load();
  return use(loading);
}

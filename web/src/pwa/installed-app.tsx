'use client';

import { useTheme } from 'next-themes';
import { useEffect, useState } from 'react';
import { followKeyboard } from './keyboard';
import { registerWorker } from './worker';

/** What makes any page behave as an app: the service worker, the keyboard, and the colour of the system's bars. */
export function InstalledApp() {
  const { resolvedTheme } = useTheme();
  const [barColour, setBarColour] = useState<string>();

  useEffect(() => {
    // The dashboard works without it. Turning on push tries again, and says why it fails.
    registerWorker().catch(() => {});
    return visualViewport ? followKeyboard(visualViewport) : undefined;
  }, []);

  useEffect(() => {
    if (!resolvedTheme) return;
    // The theme reaches the page in a later effect than this.
    const frame = requestAnimationFrame(() =>
      setBarColour(getComputedStyle(document.documentElement).getPropertyValue('--surface')),
    );
    return () => cancelAnimationFrame(frame);
  }, [resolvedTheme]);

  return barColour && <meta name="theme-color" content={barColour} />;
}

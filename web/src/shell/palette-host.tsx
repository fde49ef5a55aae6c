import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { routes } from '../browser/routes';
import { useShortcuts } from '../browser/shortcuts';
import { usePalette } from './commands';
import { Palette } from './palette';

function togglePalette(event: KeyboardEvent): void {
  // Caps Lock makes it a capital. With Shift, it is the browser's.
  if (!(event.metaKey || event.ctrlKey) || event.shiftKey || event.key.toLowerCase() !== 'k') return;
  event.preventDefault();
  usePalette.setState(({ open }) => ({ open: !open }));
}

/** The shortcuts that work on every page, and the palette while it is open. */
export function PaletteHost() {
  const router = useRouter();
  const open = usePalette((palette) => palette.open);
  useShortcuts({ n: () => router.push(routes.newSession()), i: () => router.push(routes.inbox) });
  useEffect(() => {
    window.addEventListener('keydown', togglePalette);
    return () => window.removeEventListener('keydown', togglePalette);
  }, []);
  return open && <Palette />;
}

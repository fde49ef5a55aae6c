import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { routes } from '../browser/routes';
import { useShortcuts } from '../browser/shortcuts';
import { usePalette } from './commands';
import { Palette } from './palette';

function togglePalette(event: KeyboardEvent): void {
  if (event.key !== 'k' || !(event.metaKey || event.ctrlKey)) return;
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

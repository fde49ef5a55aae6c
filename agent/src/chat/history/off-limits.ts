import { realpath } from 'node:fs/promises';
import type { Home } from '../../home';
import { isWithin } from '../../providers/places';

/** These show the memory and the environment of processes. */
const SYSTEM_FOLDERS = ['/proc', '/sys'];

/** What no spec may read: the machine's credential, its settings and logs, and other sessions. */
export function offLimitsIn({ root: _root, providers: _providers, ...kept }: Home): string[] {
  return [...Object.values(kept), ...SYSTEM_FOLDERS];
}

const real = (path: string) => realpath(path).catch(() => path);

/** Whether a path leads, through any links, to one of the places. */
export async function isOffLimits(places: string[], path: string): Promise<boolean> {
  const [target, closed] = await Promise.all([real(path), Promise.all(places.map(real))]);
  return closed.some((place) => isWithin(target, place));
}

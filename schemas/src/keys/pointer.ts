import { clip } from '../text';

const MAX_SHOWN_KEY_LENGTH = 64;

/** The JSON pointer of a key within `parent`. A key such as "TOKEN=abc" is cut before its value. */
export function pointerTo(parent: string, key: PropertyKey): string {
  const name = clip(String(key), MAX_SHOWN_KEY_LENGTH).replace(/([=:]|^-\S+\s).+/s, '$1…');
  return `${parent}/${name.replaceAll('~', '~0').replaceAll('/', '~1')}`;
}

export const pointerOf = (path: readonly PropertyKey[]) => path.reduce<string>(pointerTo, '');

import { get } from 'node:http';
import { z } from 'zod';
import { matches } from '../../readiness/declared';
import type { EditorKeys } from '../manifest';
import { direct, LOOPBACK } from './connection';

const LIST_MS = 5000;
const MAX_LIST_LENGTH = 2 ** 20;

const Targets = z.array(z.object({ id: z.string(), type: z.string(), title: z.string(), url: z.string() }));

export interface Window {
  port: number;
  id: string;
  title: string;
  url: string;
}

function fetchList(port: number): Promise<string> {
  return new Promise((resolve, reject) => {
    const signal = AbortSignal.timeout(LIST_MS);
    const request = get({ host: LOOPBACK, port, path: '/json', agent: direct, signal }, (response) => {
      let text = '';
      response.setEncoding('utf8').on('error', reject);
      response.on('end', () => resolve(text));
      response.on('data', (more) => {
        text += more;
        if (text.length > MAX_LIST_LENGTH) request.destroy(new Error('The list is too long'));
      });
    });
    request.on('error', reject);
  });
}

/** The windows behind a debugging port. It is `free` if nothing listens, and `silent` if no editor answers. */
export async function windowsOn(port: number): Promise<Window[] | 'free' | 'silent'> {
  try {
    return Targets.parse(JSON.parse(await fetchList(port)))
      .filter(({ type, url }) => type === 'page' && !url.startsWith('devtools:'))
      .map(({ id, title, url }) => ({ port, id, title, url }));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ECONNREFUSED' ? 'free' : 'silent';
  }
}

const narrowed = <T>(all: T[], keep: (each: T) => boolean) => (all.some(keep) ? all.filter(keep) : all);

/** A filter that would leave nothing is passed over. */
export function filterWindows(windows: Window[], filter: EditorKeys['targetFilter'] = {}): Window[] {
  const { titleExcludes, urlIncludes = '', urlExcludes = [] } = filter;
  return narrowed(
    narrowed(windows, ({ title }) => !titleExcludes || !matches(titleExcludes, title)),
    ({ url }) => url.includes(urlIncludes) && !urlExcludes.some((text) => url.includes(text)),
  );
}

/** An editor's title is its file, its folder and its own name, with dashes between and remarks in brackets. */
export function showsFolder({ title }: Window, folder: string): boolean {
  const parts = ` - ${title} - `.replace(/ [—–] /g, ' - ');
  return [' - ', ' (', ' ['].some((next) => parts.includes(` - ${folder}${next}`));
}

export interface Pin {
  id: string;
  /** Whether that window's title named the session's folder. */
  showedFolder: boolean;
}

/** Once a session has had a window, it takes no other that might be another project's. */
export function chooseWindow(windows: Window[], folder: string, pin: Pin | undefined): Window | undefined {
  const named = windows.filter((window) => showsFolder(window, folder));
  if (!pin) return named[0] ?? windows[0];
  const candidates = named.length > 0 || pin.showedFolder ? named : windows;
  return windows.find(({ id }) => id === pin.id) ?? (candidates.length === 1 ? candidates[0] : undefined);
}

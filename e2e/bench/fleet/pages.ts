import { gzipSync } from 'node:zlib';
import type { BrowserContext } from '@playwright/test';

/** A page is usable once it shows `content` from the fleet, and has drawn its answer to a key. */
export interface Visit {
  path: string;
  content: string;
}

/** It runs in the page, so that no time is Playwright's. It is text, as tsx adds helpers to a function. */
const stopwatch = (content: string) => `
  window.usable = (async () => {
    const until = (selector) => new Promise((found) => new MutationObserver((_, observer) => {
      if (document.querySelector(selector)) found(observer.disconnect());
    }).observe(document, { childList: true, subtree: true }));
    const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    await until(${JSON.stringify(content)});
    await drawn();
    const answered = until('[cmdk-item]');
    // Until the page takes it, which it may not do in its first frame.
    while (dispatchEvent(new KeyboardEvent('keydown', { key: 'k', ctrlKey: true, cancelable: true }))) await drawn();
    await answered;
    await drawn();
    return performance.now();
  })();`;

/** The milliseconds from the start of navigation until the page is usable. The key opens the palette. */
export async function timeToUsable(context: BrowserContext, { path, content }: Visit): Promise<number> {
  const page = await context.newPage();
  try {
    await page.addInitScript(stopwatch(content));
    await page.goto(path, { waitUntil: 'commit' });
    await page.waitForFunction('window.usable', undefined, { timeout: 60_000 });
    return await page.evaluate('window.usable');
  } finally {
    await page.close();
  }
}

/** The gzipped size of the scripts that the home page names, which are those that it runs before it is usable. */
export async function homeScriptBytes({ request }: BrowserContext): Promise<number> {
  const html = (await (await request.get('/')).text()).replace(/<script[^>]*noModule[^>]*>/g, '');
  let bytes = 0;
  for (const path of new Set(html.match(/\/_next\/static\/[\w/.~-]+\.js/g)))
    bytes += gzipSync(await (await request.get(path)).body()).length;
  if (bytes === 0) throw new Error('The home page names no scripts.');
  return bytes;
}

import type { BrowserContext, Page } from '@playwright/test';

export interface Sighting {
  sessionId: string;
  /** A status in the list of sessions, or `dialog` for a card in the inbox. */
  what: string;
  /** When the browser began the frame that shows it. */
  at: number;
  options: string[];
}

/** Runs in the page. It is text because tsx adds helpers to a function that the page would lack. */
const OBSERVER = `{
  const shown = new Map();
  new MutationObserver(() => {
    for (const element of document.querySelectorAll('[data-dialog], [data-testid=session-row]')) {
      const { dialog, status } = element.dataset;
      const sessionId = new URL((element.querySelector('a') ?? element).href).searchParams.get('id');
      const what = dialog ? 'dialog' : status;
      const options = [...element.querySelectorAll('[data-option] > :first-child')].map((each) => each.textContent);
      if (shown.get(dialog ?? sessionId) === what || (dialog && options.length === 0)) continue;
      shown.set(dialog ?? sessionId, what);
      requestAnimationFrame(() => sighted({ sessionId, what, at: Date.now(), options }));
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['data-status'] });
}`;

/** What a person would have seen, and when, with the inbox and the list of sessions both open. */
export class Watcher {
  readonly #sightings: Sighting[] = [];
  inbox: Page;

  static async open(context: BrowserContext, url: string): Promise<Watcher> {
    const watcher = new Watcher();
    await context.exposeFunction('sighted', (sighting: Sighting) => void watcher.#sightings.push(sighting));
    await context.addInitScript(OBSERVER);
    const sessions = await context.newPage();
    await sessions.goto(url);
    await sessions.getByText('No sessions yet').waitFor();
    watcher.inbox = await context.newPage();
    await watcher.inbox.goto(`${url}/inbox`);
    await watcher.inbox.getByText('Nothing needs you').waitFor();
    return watcher;
  }

  /** The first sighting from `from` on. */
  find(sessionId: string, what: string, from: number): Sighting | undefined {
    return this.#sightings.find(
      (each) => each.sessionId === sessionId && each.what === what && each.at >= from,
    );
  }
}

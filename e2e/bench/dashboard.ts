/** The dashboard in Chromium, with a large simulated fleet and with ten machines, while statuses change. */
import { type Browser, chromium } from '@playwright/test';
import { browserWith } from '../support/browser';
import { signIn } from '../support/dashboard';
import { homeScriptBytes, timeToUsable, type Visit } from './fleet/pages';
import { type Site, withSites } from './fleet/site';
import { checkWholeFleet } from './fleet/truth';
import { judge } from './fleet/verdicts';
import { median } from './rig/report';

const ROUNDS = { home: 7, others: 3 };
const HOME: Visit = { path: '/', content: '[data-testid=session-row]' };
const OTHERS: Visit[] = [
  { path: '/machines', content: '[data-testid=machine-row]' },
  { path: '/inbox', content: '[data-dialog]' },
  { path: '/new', content: 'form' },
  { path: '/providers', content: '[data-machine]' },
  { path: '/usage', content: 'main table' },
];

async function signedIn(browser: Browser, { relay }: Site) {
  const context = await browser.newContext({ baseURL: relay.url, viewport: { width: 1440, height: 900 } });
  await signIn(await context.newPage(), relay.url);
  return context;
}

await withSites(10, async (small, large) => {
  await Promise.all([small.connectMachines(), large.connectMachines()]);
  const browser = await chromium.launch(browserWith('--disable-gpu'));
  try {
    const contexts = [await signedIn(browser, small), await signedIn(browser, large)];
    const searchMs = await checkWholeFleet(contexts[1].pages()[0], large.size);
    await contexts[1].pages()[0].close();
    // From here on, both have the scripts in their caches, so that the fleet's share of the time is greatest.
    await timeToUsable(contexts[0], HOME);

    /** The fleets take turns, so that other work on the machine slows them alike. */
    async function compare(visit: Visit, rounds: number) {
      const times = contexts.map(() => []);
      for (let round = 0; round < rounds; round++)
        for (const [at, context] of contexts.entries()) times[at].push(await timeToUsable(context, visit));
      const [few, many] = times.map(median);
      return { measured: `${Math.round(many)} ms, against ${Math.round(few)} ms`, value: many / few };
    }

    const home = await compare(HOME, ROUNDS.home);
    for (const visit of OTHERS) {
      const { measured, value } = await compare(visit, ROUNDS.others);
      console.log(`${visit.path} is usable in ${measured}: ${value.toFixed(2)}×`);
    }
    console.log(`Searching every machine's transcripts takes ${(searchMs / 1000).toFixed(1)} s`);
    const bytes = await homeScriptBytes(contexts[0]);
    judge([
      { what: 'Home page usable', ...home, most: 2, unit: '×' },
      {
        what: 'Its gzipped JavaScript',
        measured: `${bytes} bytes`,
        value: bytes / 1000,
        most: 300,
        unit: ' kB',
      },
    ]);
  } finally {
    await browser.close();
  }
});

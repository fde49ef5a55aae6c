import { type BrowserContext, test as base, expect } from '@playwright/test';

const violations: string[] = [];

/** The event also tells of a refused `eval` that a library catches, which the console does not. */
function announceViolations() {
  addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI, sourceFile, lineNumber }) =>
    console.error(
      `Content Security Policy: ${effectiveDirective}, ${blockedURI}, ${sourceFile}:${lineNumber}`,
    ),
  );
}

async function watch(context: BrowserContext): Promise<BrowserContext> {
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) violations.push(message.text());
  });
  await context.addInitScript(announceViolations);
  return context;
}

/** Fails a test in which any page, in any context, breaks the dashboard's Content-Security-Policy. */
export const test = base.extend<{ violations: string[] }>({
  browser: [
    async ({ browser }, use) => {
      // `newPage` and the `context` fixture both go through this.
      const newContext = browser.newContext.bind(browser);
      browser.newContext = async (options) => watch(await newContext(options));
      await use(browser);
    },
    { scope: 'worker' },
  ],

  violations: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      await use(violations);
      expect(violations.splice(0), 'violations of the Content-Security-Policy').toEqual([]);
    },
    { auto: true },
  ],
});

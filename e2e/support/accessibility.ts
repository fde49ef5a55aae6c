import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Markup that would run, load or show itself if it were ever read as HTML. */
export const HOSTILE = `<img src=x onerror=alert(1)>"'><u data-planted>`;

async function settled(page: Page): Promise<void> {
  await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
  await page.evaluate(() =>
    Promise.allSettled(
      document
        .getAnimations()
        .filter((animation) => animation.effect.getTiming().iterations !== Infinity)
        .map((animation) => animation.finished),
    ),
  );
}

/** Only colours differ between the themes, so the second needs only the rules about those. */
const THEMES = { light: undefined, dark: ['color-contrast', 'link-in-text-block'] };

/** What axe finds serious or critical on the page as it stands, in both themes, and any text that became markup. */
export async function faultsOf(page: Page, name: string): Promise<string[]> {
  const faults = [];
  for (const [colorScheme, rules] of Object.entries(THEMES)) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await settled(page);
    // Loading axe takes longer than running it, so a document gets it once.
    const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
    // Legacy mode opens no second page for each run. It differs only for frames, and the dashboard has none.
    const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ['violations'] });
    const { violations } = await (rules ? axe.withRules(rules) : axe).analyze();
    for (const { id, nodes } of violations.filter(
      ({ impact }) => impact === 'serious' || impact === 'critical',
    ))
      for (const { html, failureSummary } of nodes.slice(0, 3))
        faults.push(`${name}, ${colorScheme}: ${id} in ${html.slice(0, 200)} ${failureSummary}`);
  }
  const planted = page.locator(
    '[data-planted], [onerror], img[src=x], a[href^="javascript:" i], a[href^="data:" i]',
  );
  if ((await planted.count()) > 0) faults.push(`${name}: text became markup`);
  return faults;
}

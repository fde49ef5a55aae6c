import { expect as baseExpect, type Page } from '@playwright/test';
import { machineAt, SESSIONS_PER_MACHINE, sessionsAt } from './population';

const expect = baseExpect.configure({ timeout: 60_000 });

/** Fails unless counts, search and filters reach the whole fleet. Resolves to how long a search of it all takes. */
export async function checkWholeFleet(page: Page, size: number): Promise<number> {
  const all = Array.from({ length: size }, (_, index) => sessionsAt(index, 0)).flat();
  const waiting = all.filter(({ dialog }) => dialog).length;
  const [machine, session] = [machineAt(size - 1), all.at(-1)];
  const rows = page.getByTestId('session-row');

  await page.goto('/');
  await expect(page).toHaveTitle(`(${waiting}) Sessions · Drover`);

  // Only its machine can find a session by its id, which is in its transcript.
  const began = performance.now();
  await page.getByLabel('Search sessions').fill(session.id);
  const status = page.getByRole('status', { name: 'Search' });
  await expect(status).toHaveText(`1 session found. Searched the transcripts on ${size} machines.`);
  const searchMs = performance.now() - began;
  await expect(rows).toContainText(session.title);

  await page.goto(`/?machine=${machine.id}`);
  await expect(rows).toHaveCount(SESSIONS_PER_MACHINE);
  await page.goto('/machines');
  await expect(page.getByText(`${size} of ${size} online`)).toBeVisible();
  await page.goto('/providers');
  await expect(page.getByText(`providers on ${size} machines`)).toBeVisible();
  await expect(page.getByRole('rowheader').filter({ hasText: `${size} of ${size}` })).not.toHaveCount(0);
  return searchMs;
}

import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { faultsOf, HOSTILE } from '../support/accessibility';
import { signIn } from '../support/dashboard';
import { expect, test } from '../support/fixtures';
import { TestRepository } from '../support/git';
import { inRepo } from '../support/programs';

const MARKDOWN = [
  `# ${HOSTILE}`,
  '<script>alert(1)</script> [run](javascript:alert(1)) [data](data:text/html,x) ![load](/x.png)',
  `[**fine**](https://example.com/"onmouseover=alert(1) '${HOSTILE}') and \`${HOSTILE}\``,
  `\`\`\`html\n${HOSTILE}\n\`\`\``,
].join('\n\n');

/** Every route that is built. The sidebar's sections are among them. */
const ROUTES = readdirSync(inRepo('web/src/app'), { recursive: true })
  .filter((file) => file.endsWith('page.tsx'))
  .map((file) => `/${file.replace(/\([^)]*\)\/|\/?page\.tsx$/g, '')}`);

/** As a link would, which spares loading the dashboard and axe again. */
async function go(page, address) {
  await page.evaluate((address) => window.next.router.push(address), address);
  const [path] = address.split('?');
  await page.waitForURL(
    ({ pathname, search }) => pathname === path && (pathname + search).startsWith(address),
  );
}

test('no page or tab has a serious accessibility fault in either theme, or reads hostile text as markup', async ({
  page,
  relay,
  machine,
  folder,
}) => {
  test.slow();
  const faults = [];
  page.on('dialog', (dialog) => faults.push(`A script ran on ${page.url()}`) && dialog.dismiss());
  page.on('pageerror', (error) => faults.push(`${page.url()}: ${error.message}`));

  const project = new TestRepository(machine.workDir).write('README.md', 'Before\n');
  project.commit();
  project.write('README.md', `${HOSTILE}\n`).write(`${HOSTILE}.js`, `return sum; // ${HOSTILE}\n`);
  const providers = new TestRepository(join(folder, 'source'))
    .provider('reviewed', { name: HOSTILE })
    .write(`cli/reviewed/${HOSTILE}.js`, HOSTILE);
  providers.commit();
  await machine.addAcpAgent();
  const [terminal, chat] = await Promise.all([
    machine.startSession('fake-agent', '--title', HOSTILE, '--record').then(async (session) => {
      const ask = () => machine.json('session', 'send', session.id, `ask ${HOSTILE}`);
      await ask();
      const { dialog } = await machine.waitFor(session.id, 'approval');
      await machine.json('session', 'answer', session.id, '2', '--dialog', dialog.id);
      await ask();
      return session;
    }),
    machine.startSession('fake-acp-agent', '--title', `chat ${HOSTILE}`).then(async (session) => {
      for (const text of [
        'usage input=10 output=5 cost=1',
        'demo',
        `say ${MARKDOWN}`,
        `edit ${HOSTILE.replaceAll(' ', '_')}`,
      ])
        await machine.json('session', 'send', session.id, text);
      return session;
    }),
  ]);
  await Promise.all([terminal, chat].map(({ id }) => machine.waitFor(id, 'approval')));

  const visited = new Set();
  const check = async (name) => faults.push(...(await faultsOf(page, name)));
  /** The page, and each of the tabs that it turns out to have. */
  async function visit(address, shows?) {
    if (address) await go(page, address);
    await expect(shows ?? page.getByRole('heading', { level: 1 })).toBeVisible();
    const { pathname } = new URL(page.url());
    visited.add(pathname);
    await check(address ?? pathname);
    for (const tab of (await page.getByRole('tab').all()).slice(1)) {
      await tab.click();
      await expect(tab).toHaveAttribute('aria-selected', 'true');
      await check(`${address ?? pathname} → ${await tab.textContent()}`);
    }
  }

  await page.goto('/sources');
  await page.getByRole('button', { name: 'Add source', exact: true }).click();
  await page.getByLabel('Repository URL').fill(providers.url);
  await check('Add source');
  await page.getByRole('button', { name: 'Fetch and review' }).click();
  await visit(undefined, page.getByRole('heading', { name: /would run$/ }));
  const source = `/source${new URL(page.url()).search}`;

  const on = `machine=${machine.id}`;
  await visit(
    `/session?${on}&id=${terminal.id}&view=terminal`,
    page.getByRole('region', { name: 'Dialog' }).getByText(HOSTILE),
  );
  await visit(
    `/session?${on}&id=${chat.id}`,
    page.getByRole('log').getByRole('heading', { name: HOSTILE, exact: true }),
  );
  await visit(
    `/session?${on}&id=${chat.id}&view=changes`,
    page.getByRole('region', { name: `${HOSTILE}.js`, exact: true }).getByText('return sum'),
  );
  await visit(`/recording?${on}&id=${terminal.id}`);
  await visit(`/machine?id=${machine.id}`);
  await visit(`/new?${on}`, page.getByLabel('First prompt'));
  await visit('/inbox?show=answered', page.getByTestId('answered-dialog').first());
  await visit('/?view=wall');
  await page.keyboard.press('Control+k');
  await expect(page.getByRole('dialog').getByText(HOSTILE, { exact: true })).toBeVisible();
  await check('The palette');
  await page.keyboard.press('Escape');

  const sections = await page
    .getByRole('navigation', { name: 'Main' })
    .first()
    .locator('> a')
    .evaluateAll((links) => links.map(({ pathname }) => pathname));
  expect(ROUTES).toEqual(expect.arrayContaining(sections));
  for (const section of sections) await visit(section);
  await page.setViewportSize({ width: 390, height: 844 });
  await visit('/');
  await visit(`/session?${on}&id=${chat.id}`, page.getByRole('region', { name: 'Dialog' }));
  await page.setViewportSize({ width: 1440, height: 900 });

  // The team's sources outlive this test.
  await go(page, source);
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await page.getByRole('button', { name: 'Remove source' }).click();
  await expect(page).toHaveURL('/sources');

  const rest = (signedIn) =>
    ROUTES.filter(
      (route) => !visited.has(route) && existsSync(inRepo(`web/src/app/(signed-in)${route}`)) === signedIn,
    );
  for (const route of rest(true)) await visit(route);
  await go(page, '/settings?tab=members');
  await page.getByRole('button', { name: 'Invite', exact: true }).click();
  await page.getByRole('dialog').locator('[type=submit]').click();
  const invitation = await page.getByTestId('secret').innerText();
  await check('A new invitation');

  await page.context().clearCookies();
  await page.goto(invitation);
  await visit(undefined, page.getByLabel('Password'));
  for (const route of [...rest(false), '/no-such-page']) {
    await page.goto(route);
    await visit(undefined, page.getByRole('heading').first());
  }

  // So do its invitations.
  await signIn(page, relay.url);
  await page.goto('/settings?tab=members');
  const invitations = page.getByRole('region', { name: 'Invitations' });
  await invitations.getByRole('button', { name: 'Revoke' }).first().click();
  await expect(invitations).toContainText('None is waiting');
  expect(faults).toEqual([]);
});

test('a script that finds its way into a page does not run', async ({ page, violations }) => {
  await page.goto('/sign-in');
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' })),
  );
  await expect.poll(() => violations.join()).toContain('script-src-elem, inline');
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await page.close();
  violations.length = 0;
});

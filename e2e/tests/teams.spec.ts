import { button, SessionPage, signIn } from '../support/dashboard';
import { expect, test } from '../support/fixtures';
import { IdentityProvider } from '../support/identity-provider';
import { DROVER_RELAY, parsed, run } from '../support/programs';
import { dial } from '../support/sockets';

const PASSWORD = 'correct horse battery';

const operate = async (relay, ...args: string[]) =>
  parsed(await run(DROVER_RELAY, [...args, '--json'], { env: relay.cliEnv(), input: PASSWORD }));

/** Finishes the dialog that is open, and returns the link or key that it then shows. */
async function secretFrom(page, verb: string): Promise<string> {
  await button(page, verb).click();
  const secret = await page.getByTestId('secret').innerText();
  await button(page, 'Done').click();
  return secret;
}

/** Submits the dialog that is open, and presses Escape while its call is held back. */
async function escapeDuring(page, procedure: string, verb: string): Promise<void> {
  const held = await page.evaluateHandle((procedure) => {
    const { send } = WebSocket.prototype;
    const call = new Promise((resolve) => {
      WebSocket.prototype.send = function (data) {
        if (!String(data).includes(procedure)) return send.call(this, data);
        WebSocket.prototype.send = send;
        resolve(() => send.call(this, data));
      };
    });
    return { call };
  }, procedure);
  await button(page, verb).click();
  await expect(button(page, verb)).toBeDisabled();
  await page.keyboard.press('Escape');
  await held.evaluate(async ({ call }) => (await call)());
}

async function invite(page, email = ''): Promise<string> {
  await button(page, 'Invite').click();
  await page.getByLabel('Email').fill(email);
  return secretFrom(page, 'Create link');
}

async function fillIn(page, fields: Record<string, string>, verb: string): Promise<void> {
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(value);
  await button(page, verb).click();
}

test('someone is invited, works in two teams, is made a viewer on an open page, and is removed', async ({
  page: owner,
  browser,
  relay,
  machine,
}) => {
  const email = 'guest@example.com';
  const [{ id }, other] = await Promise.all([
    machine.startSession(),
    operate(relay, 'team', 'add', 'Research'),
  ]);
  const page = await browser.newPage({ baseURL: relay.url });
  const row = owner
    .getByRole('region', { name: 'Members of' })
    .getByTestId('settings-row')
    .filter({ hasText: email });

  await test.step('a link makes an account, once', async () => {
    await owner.goto('/settings?tab=members');
    await page.goto(await invite(owner));
    await expect(page.getByText('Owner has invited you to Drover, as a member.')).toBeVisible();
    await fillIn(page, { Name: 'Guest', Email: email, Password: PASSWORD }, 'Create account and join');
    await expect(row).toContainText('Member');
    await expect(owner.getByRole('region', { name: 'Invitations' })).toContainText('None is waiting');
  });

  await test.step('a draft stays in its team, and a link leads to the team that has its session', async () => {
    await page.getByRole('link', { name: 'New session' }).first().click();
    await page.getByLabel('Title').fill('Only for the first team');
    const [{ token }] = await Promise.all([
      operate(relay, 'token', 'add', '--team', 'research'),
      operate(relay, 'user', 'add', email, '--team', other.id),
    ]);
    const info = { hostname: 'lab', platform: 'linux', arch: 'x64', osRelease: '1', agentVersion: '1' };
    await page.request.post('/api/enrol', { data: { token, name: 'lab', installationId: 'lab', info } });
    await button(page, 'Account: Guest').click();
    await page.getByRole('menuitemcheckbox', { name: 'Research' }).click();
    await expect(page.getByRole('navigation').first()).toContainText('Research');
    await page.goto('/new');
    await expect(page.getByLabel('Machine')).toContainText('lab');
    await expect(page.getByLabel('Title')).toHaveValue('');

    await page.goto(`/session?machine=${machine.id}&id=${id}`);
    await page.waitForURL(/team=/);
  });

  const session = new SessionPage(page);
  await test.step('a lowered role stops the typing on a page that is open, and says why', async () => {
    await session.expectText('agent>');
    await session.type('as member\n');
    await session.expectText('Received 9 characters.');
    await row.getByRole('button', { name: 'change the role' }).click();
    await owner.getByLabel('Role', { exact: true }).selectOption('viewer');
    await button(owner, 'Change role').click();
    await expect(page.getByText('was changed from member: you are now a viewer')).toBeVisible();
    await button(page, 'Dismiss').click();
    await expect(button(page, 'Stop')).toBeDisabled();
    await session.type('as viewer\n');
    await machine.json('session', 'send', id, 'from the machine');
    await session.expectText('Received 16 characters.');
    expect(machine.received()).toEqual(['as member', 'from the machine']);
  });

  await test.step('a viewer cannot invite, and their key works until they are removed', async () => {
    await page.getByRole('link', { name: 'Settings' }).click();
    await page.getByRole('tab', { name: 'Members' }).click();
    await expect(button(page, 'Invite')).toBeDisabled();
    await page.getByRole('tab', { name: 'API keys' }).click();
    await button(page, 'New key').click();
    await page.getByLabel('Name').fill('Wall display');
    await expect(page.getByLabel('Role').getByRole('option')).toHaveText(['Viewer']);
    await escapeDuring(page, 'keys.create', 'Create key');
    await expect(page.getByTestId('secret')).toBeVisible();
    // A stray click beside it does not lose the key either.
    await page.mouse.click(5, 5);
    const headers = { authorization: `Bearer ${await page.getByTestId('secret').innerText()}` };
    await button(page, 'Done').click();
    const socket = await dial(`${relay.url}/ws`, headers);
    await expect(page.getByTestId('settings-row')).toContainText('Wall display');
    expect(socket.readyState).toBe(socket.OPEN);

    await button(row, 'Remove Guest').click();
    await button(owner, 'Remove member').click();
    await expect(page.getByRole('heading', { name: 'You were removed from My team' })).toBeVisible();
    await expect.poll(() => socket.readyState).toBe(socket.CLOSED);
    await button(page, 'Open Research').click();
    await expect(page.getByRole('navigation').first()).toContainText('Research');
  });

  await test.step('a refusal is told even if its dialog has been closed', async () => {
    await button(owner, 'Rename team').click();
    await owner.getByLabel('Name', { exact: true }).fill(' ');
    await escapeDuring(owner, 'team.rename', 'Save');
    await expect(owner.getByText(/^Save: /)).toBeVisible();
  });
  await page.close();
});

test('single sign-on opens an account with a verified email, or an invitation, and nothing else', async ({
  page,
  playwright,
  relay,
}) => {
  const provider = new IdentityProvider();
  await provider.start(relay.url);
  await relay.process.kill();
  await relay.start(provider.env);
  const lead = { sub: 'lead', email: 'Lead@example.com', email_verified: true };
  await operate(relay, 'team', 'add', 'Identity');
  await operate(relay, 'user', 'add', lead.email, '--team', 'Identity', '--password-stdin');

  /** Goes through the provider as a browser would, and gives the address at which that ends. */
  async function attempt(person, purpose = {}, password?: string) {
    provider.person = person;
    const request = await playwright.request.newContext({ baseURL: relay.url });
    if (password) await signIn({ request }, relay.url, { email: person.email, password });
    const { url } = await (await request.post('/api/auth/oidc/start', { data: purpose })).json();
    const ended = new URL((await request.get(url)).url());
    const session = await (await request.get('/api/auth/get-session')).json();
    return [ended.searchParams.get('problem') ?? ended.pathname, session?.user.name];
  }

  await test.step('a stranger is told why not, and a member is led to the page that they asked for', async () => {
    await page.context().clearCookies();
    await page.goto('/settings?tab=members');
    provider.person = { sub: 'stranger', email: 'stranger@example.com', email_verified: true };
    await button(page, 'Continue with Example ID').click();
    await expect(page.getByText('There is no account with your email address.')).toBeVisible();
    expect(await attempt({ ...lead, email_verified: false })).toEqual(['unverified', undefined]);
    expect(await attempt(undefined)).toEqual(['refused', undefined]);

    await page.context().clearCookies();
    provider.person = lead;
    await button(page, 'Continue with Example ID').click();
    await expect(page.getByRole('heading', { name: 'Members of Identity' })).toBeVisible();
    expect(await attempt({ ...lead, sub: 'has the address now' })).toEqual(['taken', undefined]);
    expect(await attempt({ ...lead, email: 'renamed@example.com' }, { next: '//127.0.0.1:1/x' })).toEqual([
      '/',
      'lead',
    ]);
  });

  await test.step('an answer counts only in the browser that asked', async () => {
    const { url } = await (await page.request.post('/api/auth/oidc/start', { data: {} })).json();
    const request = await playwright.request.newContext();
    expect((await request.get(url)).url()).toContain('problem=stale');
  });

  await test.step('an invitation makes an account for its own address', async () => {
    const invitation = (await invite(page, 'hire@example.com')).split('#')[1];
    const hire = { sub: 'hire', email: 'hire@example.com', email_verified: true, name: 'New hire' };
    expect(await attempt({ ...hire, email: 'else@example.com' }, { invitation })).toEqual([
      'invitation',
      undefined,
    ]);
    expect(await attempt(hire, { invitation })).toEqual(['/', 'New hire']);
    await expect(page.getByRole('region', { name: 'Members of' })).toContainText('New hire');
  });

  await test.step('an address that its holder only claimed must be connected while signed in', async () => {
    const account = { name: 'Claimant', email: 'claimed@example.com', password: PASSWORD };
    const token = (await invite(page)).split('#')[1];
    await page.request.post('/api/invitations/accept', { data: { token, account } });
    const person = { sub: 'claimed', email: account.email, email_verified: true };
    expect(await attempt(person)).toEqual(['unconnected', undefined]);
    expect(await attempt(person, { connect: true }, PASSWORD)).toEqual(['/settings', 'Claimant']);
    expect(await attempt(person)).toEqual(['/', 'Claimant']);
  });
  provider.close();
  // The worker's later tests share this relay.
  await relay.process.kill();
  await relay.start();
});

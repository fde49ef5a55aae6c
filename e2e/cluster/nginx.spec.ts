import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { startReceiver } from '../../relay/src/notifications/testing/receiver';
import { issueCertificate } from '../../schemas/src/outgoing/testing/authority';
import { startProxy } from '../../schemas/src/outgoing/testing/proxy';
import { freePort } from '../../scripts/testing/servers';
import { browserWith } from '../support/browser';
import { test } from '../support/content-policy';
import { SessionPage } from '../support/dashboard';
import { IdentityProvider } from '../support/identity-provider';
import { TestMachine } from '../support/machine';
import { startNginx } from '../support/nginx';
import { DROVER, DROVER_RELAY, inRepo, parsed, Running, run } from '../support/programs';
import { OWNER } from '../support/relay';

const PROXY_LOGIN = 'machine:proxy-password';
/** Whence the proxy dials, which tells its clients from nginx and the browser. */
const PROXY_ADDRESS = '127.0.0.2';

// A service worker's script is refused over an unknown certificate, whatever the context allows.
test.use({ ignoreHTTPSErrors: true, launchOptions: browserWith('--ignore-certificate-errors') });

const cleanups: (() => unknown)[] = [];
test.afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

/** A relay with no account yet, behind nginx. It and a machine each reach the world through one proxy. */
async function deploy() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'drover-')));
  cleanups.push(() => rmSync(dir, { recursive: true, force: true, maxRetries: 5 }));
  const port = await freePort();
  const url = `https://127.0.0.1:${port}/agents`;
  const certificate = issueCertificate(dir, ['127.0.0.1']);
  const proxy = await startProxy({ credentials: PROXY_LOGIN, from: PROXY_ADDRESS });
  const proxyUrl = proxy.url.replace('//', `//${PROXY_LOGIN}@`);
  const [provider, receiver] = [new IdentityProvider(), await startReceiver()];
  await provider.start(url);
  cleanups.push(proxy.close, receiver.close, () => provider.close());

  const flags = ['--public-url', `${url}/`, '--trust-proxy', '127.0.0.1', '--allow-private-destinations'];
  const env = { PATH: process.env.PATH, DROVER_HOME: dir, HTTP_PROXY: proxyUrl, ...provider.env };
  const relay = new Running(DROVER_RELAY, ['serve', '--port', '0', ...flags], { env });
  cleanups.push(() => relay.kill());
  const [, relayPort, setupUrl] = await relay.printed(/listening on \S+:(\d+)\n.*: (\S+)\n/);
  const nginx = await startNginx(dir, { port, relayPort, ...certificate });
  cleanups.push(() => nginx.kill());

  // DEBUG makes the proxy's library print what it knows.
  const machine = new TestMachine('far', join(dir, 'far'), {
    https_proxy: proxyUrl,
    DEBUG: 'https-proxy-agent',
  });
  cleanups.push(() => machine.dispose());
  return { url, setupUrl, caFile: certificate.caFile, proxy, provider, receiver, relay, machine };
}

test('behind nginx with TLS, under a sub-path, with a proxy and a private authority', async ({
  page,
  context,
}) => {
  const { url, setupUrl, caFile, proxy, provider, receiver, relay, machine } = await deploy();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const link = (name: string) => page.getByRole('link', { name, exact: true }).first();
  const tunnelsTo = (address: string) =>
    proxy.tunnels.filter((each) => each === new URL(address).host).length;
  const strays: string[] = [];
  context.on('response', (response) => {
    const address = response.url();
    if (address.startsWith('https:') && (!address.startsWith(`${url}/`) || response.status() === 404))
      strays.push(address);
  });

  await test.step('the setup link signs the owner in, with a cookie for this path only', async () => {
    await page.goto(setupUrl);
    for (const [label, value] of Object.entries({
      Name: OWNER.name,
      Email: OWNER.email,
      Password: OWNER.password,
    }))
      await page.getByLabel(label, { exact: true }).fill(value);
    await button('Create account').click();
    await page.waitForURL(`${url}/`);
    expect(await context.cookies()).toMatchObject([{ path: '/agents', secure: true, httpOnly: true }]);
  });

  await test.step('links load no page anew', async () => {
    await page.evaluate(() => Object.assign(window, { isSamePage: true }));
    for (const [name, path] of [
      ['Inbox', '/inbox'],
      ['Sessions', '/'],
      ['Settings', '/settings'],
    ]) {
      await link(name).click();
      await expect(page).toHaveURL(url + path);
      await expect(link(name)).toHaveAttribute('aria-current', 'page');
    }
    await page.getByRole('tab', { name: 'API keys' }).click();
    await expect(page).toHaveURL(`${url}/settings?tab=keys`);
    expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  });

  await button('New key').click();
  await page.getByLabel('Name').fill('Script');
  await button('Create key').click();
  const apiKey = await page.getByTestId('secret').innerText();

  await test.step('"Add machine" gives lines that work, and a code shows the client behind nginx', async () => {
    await page.goto(`${url}/machines?add=1`);
    const packageUrl = /https:\S+/.exec(await page.getByTestId('install-command').innerText())[0];
    expect((await page.request.head(packageUrl)).headers()['content-type']).toBe('application/gzip');
    await expect(page.getByTestId('connect-command')).toContainText(`drover connect ${url} `);

    const args = ['connect', `${url}/`, '--name', machine.name, '--ca', caFile];
    const connect = new Running(DROVER, args, { env: machine.env });
    cleanups.push(() => connect.kill());
    const [, address, code] = await connect.printed(/(\S+\/connect)\n[\s\S]* ([A-Z]{4}-[A-Z]{4})\n/);
    await page.goto(`${address}?code=${code}`);
    await expect(page.getByRole('region', { name: /asks to join/ })).toContainText(PROXY_ADDRESS);
    await button('Approve').click();
    await connect.printed(/Enrolled as "far"/);

    const before = tunnelsTo(url);
    machine.addProvider(inRepo('e2e/fake-acp-agent'));
    const machineProviders = { shell: { enabled: true }, 'fake-acp-agent': { enabled: true } };
    machine.write('../.drover/config.json', JSON.stringify({ machineProviders }));
    await machine.startDaemon();
    await machine.daemon.printed(/Connected to/);
    // The socket, and the built-in providers.
    await expect.poll(() => tunnelsTo(url) - before).toBeGreaterThanOrEqual(2);
  });

  const remote = { ...machine.env, DROVER_URL: `${url}/`, DROVER_API_KEY: apiKey };
  const start = ['session', 'start', 'shell', '--machine', 'far', '--cwd', machine.workDir, '--json'];
  const shell = parsed(await run(DROVER, start, { env: remote }));

  const { machineId, chatId } = await test.step('a script needs only NODE_EXTRA_CA_CERTS', async () => {
    const script = `
      const { connect, newId } = await import(${JSON.stringify(inRepo('agent/dist/client/index.js'))});
      const { relay, machine, findMachine, close } = await connect();
      const hook = await relay.notifications.addWebhook.mutate({ format: 'json', address: '${receiver.url}' });
      await relay.notifications.test.mutate({ targetId: hook.id });
      const { id: machineId } = await findMachine('far');
      const launch = { sessionId: newId(), provider: 'fake-acp-agent', prompt: 'demo 0' };
      const { id: chatId } = await machine(machineId).sessions.start.mutate(launch);
      console.log(JSON.stringify({ machineId, chatId }));
      close();`;
    const before = tunnelsTo(url);
    const env = {
      ...remote,
      DROVER_HOME: machine.workDir,
      NODE_EXTRA_CA_CERTS: caFile,
      NO_PROXY: '127.0.0.1',
    };
    const made = parsed(await run(process.execPath, ['--input-type=module', '-e', script], { env }));
    expect([tunnelsTo(url), tunnelsTo(receiver.url)]).toEqual([before, 1]);
    expect(JSON.parse(receiver.requests[0].body).url).toContain(`${url}/settings?`);
    return made;
  });

  const session = new SessionPage(page);
  const shellPath = `/session?machine=${machineId}&id=${shell.id}`;
  await test.step('deep links load their chunks and workers, and a notification opens its page', async () => {
    await page.goto(`${url}/session?machine=${machineId}&id=${chatId}`);
    await expect(session.conversation.locator('.text-code-value', { hasText: '100' }).last()).toBeVisible();

    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.serviceWorkers()[0].evaluate((path) => {
      const notification = { data: { path }, close() {} };
      dispatchEvent(Object.assign(new Event('notificationclick'), { notification, waitUntil() {} }));
    }, shellPath);
    await page.waitForURL(url + shellPath);
    await session.expectStatus('idle');
    await session.type('echo $((6 * 7)) herd\n');
    await session.expectText('42 herd');

    const manifestUrl = await page.locator('link[rel=manifest]').evaluate((element) => element.href);
    const { scope, start_url, icons } = await (await page.request.get(manifestUrl)).json();
    for (const address of [scope, start_url]) expect(new URL(address, manifestUrl).href).toBe(`${url}/`);
    const linked = await page.locator('link[rel*=icon]').evaluateAll((all) => all.map(({ href }) => href));
    for (const address of [...icons.map(({ src }) => src), ...linked])
      await expect(await page.request.get(new URL(address, manifestUrl).href)).toBeOK();
  });

  await test.step('single sign-on comes back refused, a password leads on, and an invitation joins', async () => {
    await context.clearCookies();
    await page.goto(`${url}/settings?tab=members`);
    await button('Continue with Example ID').click();
    await page.waitForURL(`${url}/sign-in?problem=refused*`);
    await page.getByLabel('Email').fill(OWNER.email);
    await page.getByLabel('Password', { exact: true }).fill(OWNER.password);
    await button('Sign in').click();

    await button('Invite').click();
    await button('Create link').click();
    const invitation = await page.getByTestId('secret').innerText();
    await context.clearCookies();
    await page.goto(invitation);
    provider.person = { sub: 'hire', email: 'hire@example.com', email_verified: true, name: 'Hire' };
    await button('Continue with Example ID').click();
    await expect(button('Account: Hire')).toBeVisible();
    expect(tunnelsTo(provider.url)).toBeGreaterThan(0);
  });

  await test.step("with the relay down, the service worker stands in for nginx's error", async () => {
    await relay.kill();
    await page.reload();
    await expect(page.getByText('This page opens by itself')).toBeVisible();
    await machine.daemon.printed(/HTTP 502, as a proxy does/);
  });

  expect(strays).toEqual([]);
  expect(machine.daemon.output).toContain('https-proxy-agent');
  expect(machine.daemon.output + relay.output).not.toMatch(/proxy-password|not synced/);
});

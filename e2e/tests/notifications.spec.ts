import { createPublicKey, verify } from 'node:crypto';
import ece from 'http_ece';
import { newSubscription, startReceiver } from '../../relay/src/notifications/testing/receiver';
import { FULL_BROWSER } from '../support/browser';
import { SessionPage, signIn } from '../support/dashboard';
import { expect, test } from '../support/fixtures';

test.use({
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  permissions: ['notifications'],
  launchOptions: FULL_BROWSER,
});

/** Runs in the page, so that the browser never asks a real push service for a subscription. */
function substitutePushService(subscription) {
  const substitute = {
    ...subscription,
    toJSON: () => subscription,
    unsubscribe: async () => localStorage.removeItem('key'),
  };
  PushManager.prototype.getSubscription = async () => (localStorage.getItem('key') ? substitute : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.setItem('key', applicationServerKey);
    return substitute;
  };
}

/** The claims of a VAPID token, if that key signed it. */
function vapidClaims(authorization, publicKey) {
  const [, header, claims, signature] = /^vapid t=(.+)\.(.+)\.(.+), k=/.exec(authorization);
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const signed = Buffer.from(`${header}.${claims}`);
  const isSigned = verify(
    'sha256',
    signed,
    { key, dsaEncoding: 'ieee-p1363' },
    Buffer.from(signature, 'base64url'),
  );
  return isSigned && JSON.parse(Buffer.from(claims, 'base64url'));
}

test('a push reaches the service worker, and a tap on it opens the dialog', async ({
  page,
  context,
  machine,
  relay,
}) => {
  const service = await startReceiver();
  const { subscription, privateKey } = newSubscription(`${service.url}/push`);
  const pushes = () =>
    service.requests
      .filter(({ path }) => path === '/push')
      .map(
        ({ body }) =>
          `${ece.decrypt(body, { version: 'aes128gcm', privateKey, authSecret: subscription.keys.auth })}`,
      );
  const titles = () => pushes().map((push) => JSON.parse(push).title);
  await context.addInitScript(substitutePushService, subscription);
  const cdp = await context.newCDPSession(page);
  const registrations = [];
  cdp.on('ServiceWorker.workerRegistrationUpdated', (update) => registrations.push(...update.registrations));
  await cdp.send('ServiceWorker.enable');
  const [first, second, third] = await Promise.all(
    ['First', 'Second', 'Third'].map((title) => machine.startSession('fake-agent', '--title', title)),
  );

  await page.goto('/settings?tab=notifications');
  await page.getByRole('button', { name: 'Turn on for this device' }).tap();
  const device = page.getByRole('article').filter({ hasText: 'This device' });
  await expect(device).toContainText('Nothing sent yet');

  await page.getByRole('button', { name: 'Add webhook' }).tap();
  await page.getByLabel('Address').fill(`${service.url}/slack`);
  await page.getByLabel('Name').fill('Team channel');
  await page.getByRole('button', { name: 'Add', exact: true }).tap();
  await expect(page.getByTestId('secret')).toContainText('whsec_');
  await page.getByRole('button', { name: 'Done' }).tap();
  const webhook = page.getByRole('article', { name: 'Team channel' });
  service.statuses.push(403);
  await webhook.getByRole('button', { name: 'Send a test' }).tap();
  await expect(webhook).toContainText('It answered 403 Forbidden');
  await webhook.getByRole('button', { name: 'Remove' }).tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).tap();
  await expect(webhook).toBeHidden();

  await machine.json('session', 'send', first.id, 'ask make deploy');
  await expect.poll(titles).toEqual(['Needs you: First']);
  await expect(device).toContainText('Delivered');
  const key = await page.evaluate(() => localStorage.getItem('key'));
  expect(vapidClaims(service.requests.at(-1).headers.authorization, key)).toMatchObject({ aud: service.url });

  const [{ registrationId }] = registrations;
  const [worker] = context.serviceWorkers();
  // Chromium may forget a notification that is looked for while it is on its way, so the worker tells when it is shown.
  await worker.evaluate(() => {
    const show = registration.showNotification.bind(registration);
    self.shown = new Promise((resolve) => {
      registration.showNotification = (title, options) =>
        show(title, options).then(() => resolve(options.body));
    });
  });
  await cdp.send('ServiceWorker.deliverPushMessage', {
    origin: relay.url,
    registrationId,
    data: pushes()[0],
  });
  expect(await worker.evaluate(() => self.shown)).toContain('make deploy');
  await worker.evaluate(async () => {
    const [notification] = await registration.getNotifications();
    // The real `waitUntil` refuses an event that a script made.
    dispatchEvent(
      Object.assign(new NotificationEvent('notificationclick', { notification }), { waitUntil() {} }),
    );
  });
  const session = new SessionPage(page);
  await expect(session.dialog).toContainText('make deploy');
  expect(page.url()).toMatch(new RegExp(`/session\\?machine=${machine.id}&id=${first.id}`));
  expect(JSON.parse(pushes()[0]).path).toMatch(/&team=\w+$/);

  // A turn that ends before their eyes, an interrupt and a stop are not news. The crash after them is.
  await session.dialog.getByRole('button', { name: 'Yes' }).tap();
  await session.expectStatus('idle');
  await machine.json('session', 'send', second.id, 'work 600000');
  await machine.waitFor(second.id, 'generating');
  await machine.json('session', 'cancel', second.id);
  expect(await machine.waitFor(second.id, 'idle')).toMatchObject({ interrupted: true });
  await machine.json('session', 'stop', third.id);
  await machine.cli(['session', 'send', second.id, 'exit 3']);
  await expect.poll(titles).toEqual(['Needs you: First', 'Failed: Second']);

  await page.evaluate(() => {
    document.hasFocus = () => false;
    dispatchEvent(new Event('blur'));
  });
  await session.send('until done');
  await session.expectStatus('generating');
  machine.write('done');
  await expect.poll(titles).toEqual(['Needs you: First', 'Failed: Second', 'Finished: First']);

  await page.request.post('/api/auth/sign-out', { data: {}, headers: { origin: relay.url } });
  await page.waitForURL(/sign-in/);
  await signIn(page, relay.url);
  await page.goto('/settings?tab=notifications');
  await expect(page.getByRole('button', { name: 'Turn on for this device' })).toBeVisible();
  await expect(page.getByRole('article')).toHaveCount(0);
  service.close();
});

/** Runs in the page. It answers the heartbeat itself, so that only waking can find a link dead. */
function blindHeartbeat() {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data) {
    if (data === 'PING') setTimeout(() => this.dispatchEvent(new MessageEvent('message', { data: 'PONG' })));
    else send.call(this, data);
  };
}

test('the app installs, stays above the keyboard, wakes, and starts offline', async ({
  page,
  context,
  machine,
  addNetwork,
}) => {
  const network = await addNetwork();
  const { id } = await machine.startSession();
  await page.addInitScript(blindHeartbeat);
  await page.goto(`${network.url}/session?machine=${machine.id}&id=${id}&view=terminal`);
  const session = new SessionPage(page);
  await session.expectText('agent>');

  const cdp = await context.newCDPSession(page);
  const { installabilityErrors } = await cdp.send('Page.getInstallabilityErrors');
  // A test's browser context is a private window, and that alone stands in the way.
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito')).toEqual(
    [],
  );
  const { data, errors } = await cdp.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest).toMatchObject({ name: 'Drover', start_url: './', display: 'standalone' });
  const appleIcon = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
  for (const { src, sizes } of [...manifest.icons, { src: appleIcon, sizes: '180x180' }]) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }

  // As on iOS, where the keyboard covers the page and only the visual viewport shrinks.
  const coverFrom = (height) =>
    page.evaluate((value) => {
      Object.defineProperty(visualViewport, 'height', { value, configurable: true });
      visualViewport.dispatchEvent(new Event('resize'));
    }, height);
  const size = async () => (await machine.json('session', 'show', id)).size;
  await coverFrom(500);
  for (const part of [session.box, page.getByRole('toolbar', { name: 'Terminal keys' })]) {
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThanOrEqual(500);
  }
  await coverFrom(844);
  await page.getByRole('button', { name: 'More' }).tap();
  await page.getByRole('menuitem', { name: 'Smaller text' }).tap();
  await expect.poll(async () => (await size()).cols).toBeGreaterThan(50);
  expect((await size()).cols).toBeLessThan(60);

  await page.waitForFunction(() => navigator.serviceWorker.controller);
  for (const event of ['visibilitychange', 'pageshow', 'online']) {
    network.fallSilent();
    await machine.json('session', 'send', id, event);
    await page.evaluate(
      (type) => document.dispatchEvent(new PageTransitionEvent(type, { bubbles: true, persisted: true })),
      event,
    );
    await session.expectText(`agent> ${event}`);
  }

  const cached = await page.evaluate(async () => {
    const kept = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return kept.flat().map(({ url }) => new URL(url).pathname);
  });
  expect(cached.sort()).toEqual(['/offline', '/offline.css', '/offline.js']);
  network.goDown();
  await page.reload();
  await expect(page.getByText('This page opens by itself')).toBeVisible();
  network.comeBack();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await session.expectText('agent> online');
});

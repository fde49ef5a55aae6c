import { expect, type Locator, type Page } from '@playwright/test';
import type { TestMachine } from './machine';
import { OWNER } from './relay';

export async function signIn(page: Page, url: string, user = OWNER): Promise<void> {
  const { email, password } = user;
  const response = await page.request.post(`${url}/api/auth/sign-in/email`, {
    data: { email, password },
    // A connection that is kept could be taken up by the next test just as the relay closes it.
    headers: { origin: url, connection: 'close' },
  });
  expect(response.status()).toBe(200);
}

export const button = (scope: Page | Locator, name: string) =>
  scope.getByRole('button', { name, exact: true });

/** The session page, as a person uses it. */
export class SessionPage {
  constructor(readonly page: Page) {}

  static async open(page: Page, machine: TestMachine, sessionId: string, url = ''): Promise<SessionPage> {
    await page.goto(`${url}/session?machine=${machine.id}&id=${sessionId}`);
    const session = new SessionPage(page);
    await expect.poll(() => session.text()).not.toBe('');
    return session;
  }

  static async openChat(page: Page, machine: TestMachine, sessionId: string, url = ''): Promise<SessionPage> {
    await page.goto(`${url}/session?machine=${machine.id}&id=${sessionId}&view=chat`);
    await expect(page.getByRole('region', { name: 'Chat' })).toBeVisible();
    return new SessionPage(page);
  }

  get conversation() {
    return this.page.getByRole('log', { name: 'Conversation' });
  }

  /** Those that are drawn, which are the ones in or near view. */
  entries(kind?: string) {
    return this.conversation.locator(kind ? `[data-kind=${kind}]` : '[data-kind]');
  }

  get box() {
    return this.page.getByRole('textbox', { name: 'Message' });
  }

  get terminal() {
    return this.page.getByTestId('terminal');
  }

  get dialog() {
    return this.page.getByRole('region', { name: 'Dialog' });
  }

  /** The terminal's screen and scrollback. */
  async text(): Promise<string> {
    return (await this.terminal.evaluate((element) => element.readText?.() ?? '')).trim();
  }

  async expectText(text: string): Promise<void> {
    await expect.poll(() => this.text()).toContain(text);
  }

  async expectStatus(status: string): Promise<void> {
    await expect(this.page.getByTestId('session-status')).toHaveAttribute('data-status', status);
  }

  async send(text: string): Promise<void> {
    await this.box.fill(text);
    await this.page.getByRole('button', { name: 'Send', exact: true }).click();
  }

  async type(text: string): Promise<void> {
    // Keys are dropped until the terminal has its screen.
    await expect.poll(() => this.text()).not.toBe('');
    await this.terminal.click();
    await this.page.keyboard.type(text);
  }
}

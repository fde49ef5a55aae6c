import { expect, type Page } from '@playwright/test';
import { SessionPage } from '../../support/dashboard';
import type { TestMachine } from '../../support/machine';

const PATIENCE = { timeout: 90_000 };

/** Someone who drives one session. */
export interface Person {
  /** Resolves to the session's id, without waiting for the agent to be ready. */
  start(launch: { type: string; workDir: string; model: string }): Promise<string>;
  send(text: string): Promise<unknown>;
  expectStatus(status: string): Promise<unknown>;
  expectDialog(about: string): Promise<unknown>;
  answer(label: RegExp): Promise<unknown>;
  interrupt(): Promise<unknown>;
  stop(): Promise<unknown>;
  resume(): Promise<unknown>;
}

export function onCommandLine(machine: TestMachine): Person {
  let id = '';
  const command = (name: string, ...args: string[]) => machine.json('session', name, id, ...args);
  // A dialog can be open before the agent has drawn all of it.
  const openDialog = async () => (await machine.query('sessions.get', { sessionId: id })).dialog;
  return {
    async start({ type, workDir, model }) {
      ({ id } = await machine.json('session', 'start', type, '--cwd', workDir, '--model', model));
      return id;
    },
    send: (text) => command('send', text),
    expectStatus: (status) => machine.waitFor(id, status),
    expectDialog: (about) =>
      expect
        .poll(openDialog, PATIENCE)
        .toMatchObject({ kind: 'permission', excerpt: expect.stringContaining(about) }),
    async answer(label) {
      const optionIn = (dialog) => dialog?.options.find((option) => label.test(option.label));
      await expect.poll(async () => optionIn(await openDialog()), PATIENCE).toBeDefined();
      const { dialog } = await command('show');
      await command('answer', optionIn(dialog).id, '--dialog', dialog.id);
    },
    interrupt: () => command('cancel'),
    stop: () => command('stop'),
    resume: () => command('resume'),
  };
}

export function inBrowser(page: Page, machine: TestMachine): Person {
  const session = new SessionPage(page);
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  return {
    async start({ type, workDir, model }) {
      await page.goto(`/new?machine=${machine.id}&provider=${type}`);
      await page.getByRole('textbox', { name: 'Folder' }).fill(workDir);
      await page.getByLabel('Model').fill(model);
      await press('Start session');
      await page.waitForURL(/\/session\?/);
      return new URL(page.url()).searchParams.get('id') ?? '';
    },
    send: (text) => session.send(text),
    expectStatus: (status) => session.expectStatus(status),
    expectDialog: (about) => expect(session.dialog).toContainText(about, PATIENCE),
    answer: (label) => session.dialog.getByRole('button', { name: label }).first().click(),
    interrupt: () => press('Interrupt'),
    async stop() {
      await press('Stop');
      await press('Stop session');
    },
    resume: () => press('Resume'),
  };
}

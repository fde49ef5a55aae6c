import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SessionPage } from '../support/dashboard';
import { expect, test } from '../support/fixtures';

const HOSTILE = '<img src=x onerror=alert(1)>\u202e.txt';
const HOSTILE_SHOWN = '<img src=x onerror=alert(1)>\\u202e.txt';
const CART = ['export function total(items) {', '  return sum(items);', '}', ''].join('\n');

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

test('on a phone: launch in a worktree, approve, comment on the diff, commit, push and clean up', async ({
  page,
  machine,
}) => {
  const git = (...args) =>
    execFileSync('git', args, {
      cwd: machine.workDir,
      env: machine.env,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  const remote = join(machine.dir, 'remote.git');
  writeFileSync(join(machine.dir, '.gitconfig'), '[user]\nname = Owner\nemail = owner@example.com\n');
  machine.write('cart.js', CART);
  machine.write('.gitignore', 'received.jsonl\n');
  git('init', '--initial-branch=main');
  git('add', '--all');
  git('commit', '--message=First');
  git('init', '--bare', remote);
  git('remote', 'add', 'origin', remote);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  const button = (name) => page.getByRole('button', { name, exact: true });
  const file = (name) => page.getByRole('region', { name, exact: true });

  await page.goto(`/new?machine=${machine.id}&provider=fake-agent&folder=${machine.workDir}`);
  await page.getByLabel('First prompt').fill('ask npm test');
  await page.getByRole('switch', { name: 'Work in a new git worktree' }).tap();
  await page.getByLabel('Branch', { exact: true }).fill('discounts');
  await button('Start session').tap();
  const session = new SessionPage(page);
  await session.dialog.getByRole('button', { name: 'Yes' }).tap();
  await session.expectStatus('idle');

  await page.getByRole('radio', { name: 'Changes' }).tap();
  await expect(file('answers.txt')).toContainText('yes');
  const [{ sessionId, path }] = await machine.json('worktree', 'list');
  const edited = CART.replace('sum(items)', 'sum(items) * 0.9');
  writeFileSync(join(path, 'cart.js'), edited);
  writeFileSync(join(path, HOSTILE), '<script>alert(1)</script>\n');
  await expect(file(HOSTILE_SHOWN)).toContainText('<script>alert(1)</script>');
  await file('cart.js').locator('[data-line=added]').tap();
  await page.getByRole('textbox', { name: 'Comment on cart.js:2' }).fill('Name this number');

  // Unfinished, through a reload, and while its line moves.
  await page.reload();
  await expect(page.getByTestId('comment')).toHaveText('Name this number');
  await button('Edit comment').tap();
  writeFileSync(join(path, 'cart.js'), `// Totals\n\n${edited}`);
  await expect(file('cart.js').locator('div:has(+ [data-comments])')).toContainText(/^4\+.*0\.9/);
  await page.keyboard.type(', please');
  await file(HOSTILE_SHOWN).getByRole('button', { name: 'Comment on this file' }).tap();
  await page.keyboard.type('Delete this');
  await button('Done').tap();
  await expect(page.locator('img')).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await button('Send 2 comments').tap();
  await button('Send as one message').tap();
  const received = () =>
    readFileSync(join(path, 'received.jsonl'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).replaceAll('\r', '\n'));
  await expect
    .poll(received)
    .toEqual([
      'ask npm test',
      expect.stringContaining(
        `1. ${HOSTILE_SHOWN}\nDelete this\n\n2. cart.js:4\n>   return sum(items) * 0.9;\n\nName this number, please`,
      ),
    ]);
  await expect(page.getByTestId('comment')).toHaveCount(0);

  await button('Commit').tap();
  await page.getByLabel('Commit message').fill('Give a discount');
  await page.getByRole('checkbox', { name: /<img src=x/ }).uncheck();
  await button('Commit 2 files').tap();
  await page.getByRole('button', { name: /^Push\s*2$/ }).tap();
  await button('Push 2 commits').tap();
  await expect(page.getByText('Pushed to origin.')).toBeVisible();
  expect(git('-C', remote, 'show', '--name-only', '--format=%s', 'discounts')).toBe(
    'Give a discount\n\nanswers.txt\ncart.js',
  );
  expect(git('status', '--short')).toBe('');

  await machine.json('session', 'stop', sessionId);
  expect((await machine.cli(['worktree', 'remove', 'discounts'])).stderr).toMatch(
    /1 uncommitted file, 1 unmerged commit and 1 ignored path.*--discard \w+ \(WORKTREE_HAS_WORK\)/s,
  );
  await button('Remove').tap();
  await button('Remove session').tap();
  await button('Show').tap();
  await page.getByRole('article', { name: 'discounts' }).getByRole('button', { name: 'Remove' }).tap();
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText([
    HOSTILE_SHOWN,
    'Give a discount',
    'received.jsonl',
  ]);
  await expect(button('Remove worktree')).toBeDisabled();
  await page.getByLabel('Discard this work').check();
  await button('Remove worktree').tap();
  await expect(page.getByText('No worktrees')).toBeVisible();
  expect([existsSync(path), errors]).toEqual([false, []]);
});

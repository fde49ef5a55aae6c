import { newId } from '@drover/schemas/ids';
import { expect, test } from 'vitest';
import { shortFolder } from './folder-name';

test.each([
  ['/srv/shop', '/srv/shop'],
  ['/home/dev/code/shop', '…/code/shop'],
  ['/home/dev/worktrees/fix/shop', '…/fix/shop'],
  [`/home/dev/.drover/worktrees/${newId()}/shop/web`, 'shop/web (worktree)'],
])('a folder is shortened: %#', (path, short) => {
  expect(shortFolder(path)).toBe(short);
});

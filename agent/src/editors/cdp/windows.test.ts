import { expect, test } from 'vitest';
import { chooseWindow, filterWindows } from './windows';

const windows = [
  { id: 'output', title: 'Debug Console', url: 'app://workbench.html' },
  { id: 'agent', title: 'Agents', url: 'app://agent/workbench.html' },
  { id: 'other', title: 'shop.ts - shop-admin - Editor', url: 'app://workbench.html' },
  { id: 'shop', title: '● cart.ts — shop [SSH: box] — Editor', url: 'app://workbench.html' },
];
const filter = { titleExcludes: 'debug console', urlIncludes: 'workbench', urlExcludes: ['agent'] };

test('filters windows, unless a filter would leave none', () => {
  expect(filterWindows(windows, filter)).toEqual(windows.slice(2));
  expect(filterWindows(windows.slice(0, 2), filter)).toEqual([windows[1]]);
});

test("prefers the window that it had, then its folder's, and never moves to another project's", () => {
  const [, , other, shop] = windows;
  expect(chooseWindow([other, shop], 'shop', undefined)).toBe(shop);
  expect(chooseWindow([other, shop], 'elsewhere', undefined)).toBe(other);
  expect(chooseWindow([other, shop], 'shop', { id: 'other' })).toBe(other);
  expect(chooseWindow([other, shop], 'shop', { id: 'gone', showedFolder: true })).toBe(shop);
  expect(chooseWindow([other], 'shop', { id: 'gone', showedFolder: true })).toBeUndefined();
  expect(chooseWindow([other], 'shop', { id: 'gone', showedFolder: false })).toBe(other);
});

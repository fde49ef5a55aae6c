import { expect, test } from 'vitest';
import { arrowKey, shortcutFor, withControl } from './keys';

test('Ctrl+C interrupts the program unless text is selected, and always on a Mac', () => {
  const key = { key: 'c', ctrlKey: true };
  expect(shortcutFor(key, { apple: false, hasSelection: false })).toBeUndefined();
  expect(shortcutFor(key, { apple: false, hasSelection: true })).toBe('copy');
  expect(shortcutFor(key, { apple: true, hasSelection: true })).toBeUndefined();
});

test('AltGr, which reports as Ctrl+Alt, types its character', () => {
  expect(shortcutFor({ key: 'v', ctrlKey: true, altKey: true }, { apple: false })).toBeUndefined();
});

test('the key row sends what a keyboard would', () => {
  expect(['c', 'C', '[', ' ', 'é', 'word'].map(withControl)).toEqual([
    '\x03',
    '\x03',
    '\x1b',
    '\0',
    'é',
    'word',
  ]);
  expect([arrowKey('up', false), arrowKey('up', true)]).toEqual(['\x1b[A', '\x1bOA']);
  expect(withControl(arrowKey('left', true))).toBe('\x1b[1;5D');
});

import { expect, onTestFinished, test, vi } from 'vitest';
import { report } from './output';

test.each([{}, { json: true }])('no control character reaches the terminal, with %j', (options) => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const text = 'a\x1b[2J\x9b2J\x9d52;c;eA==\x9c\x7f';
  report(options, text, String);
  const [[printed]] = log.mock.calls;
  expect(printed).not.toMatch(/\p{Cc}/u);
  if (options.json) expect(JSON.parse(printed)).toBe(text);
});

import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { withPaths } from './with-paths';

test('a shell reads each path as one word, whatever the home folder is called', () => {
  const paths = ['/srv/報告.txt', "/Users/it's a $HOME/a.txt"];
  const printed = execFileSync('sh', ['-c', withPaths('printf "%s|" \n', paths)], { encoding: 'utf8' });
  expect(printed).toBe(`${paths.join('|')}|`);
});

test('after several lines, the paths have a line of their own', () => {
  expect(withPaths('```\ncode\n```', ['/a', '/b'])).toBe('```\ncode\n```\n/a /b');
});

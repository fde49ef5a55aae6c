import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { shellWord } from './shell-word';

test('a shell reads each word as it was, and a plain one is not quoted', () => {
  const plain = ['https://example.com:8443/a%20b', '--name=build-1', 'a@b,c+d', '/srv/報告.txt'];
  expect(plain.map(shellWord)).toEqual(plain);
  expect(shellWord('=ls')).toBe("'=ls'");

  const words = [...plain, '', '~', "it's", 'a b\nc', '$HOME', '*', '{a,b}', '#', '[::1]', '"\\'];
  const printed = execFileSync('sh', ['-c', `printf '%s|' ${words.map(shellWord).join(' ')}`]);
  expect(printed.toString()).toBe(`${words.join('|')}|`);
});

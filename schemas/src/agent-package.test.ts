import { expect, test } from 'vitest';
import { AgentPackage, compareAgent } from './agent-package';

test.each([
  ['1.9.3+aaaa', 'current'],
  ['1.9.3+ffff', 'outdated'],
  ['1.9.3', 'outdated'],
  ['1.9.3-beta.1+aaaa', 'outdated'],
  ['0.20.9+aaaa', 'outdated'],
  ['whatever a machine says', 'outdated'],
  ['1.10.0+0000', 'newer'],
  ['2.0.0', 'newer'],
])('beside 1.9.3+aaaa, %s is %s', (version, standing) => {
  expect(compareAgent(version, '1.9.3+aaaa')).toBe(standing);
});

test('a version cannot lead out of the folder that it names', () => {
  const accepts = (version) => AgentPackage.safeParse({ version, sha256: 'a'.repeat(64) }).success;
  expect(['1.0.0+ab', '1.0.0/../..+ab', '../1.0.0+ab'].map(accepts)).toEqual([true, false, false]);
});

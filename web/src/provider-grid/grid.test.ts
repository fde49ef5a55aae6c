import { expect, test } from 'vitest';
import { applyGridChanges, fleetProviders } from './grid';

/** Each machine is `digest` or `digest offline`, and `-` lacks the provider. */
function drifted(...machines: string[]) {
  const rows = machines.map((machine, index) => {
    const [digest, offline] = machine.split(' ');
    const providers = digest === '-' ? [] : [{ type: 'tool', name: 'Tool', digest }];
    return { machineId: index, online: !offline, providers };
  });
  return [...fleetProviders(rows)[0].drifted];
}

test('machines that agree, or lack the provider, have not drifted', () => {
  expect(drifted('a')).toEqual([]);
  expect(drifted('a', 'a offline', '-')).toEqual([]);
});

test('the minority has drifted', () => {
  expect(drifted('a', 'b', 'a')).toEqual([1]);
});

test('offline machines that missed an update have drifted, however many they are', () => {
  expect(drifted('old offline', 'old offline', 'old offline', 'new')).toEqual([0, 1, 2]);
});

test('offline machines break a tie, and an unbroken one marks every side', () => {
  expect(drifted('a', 'b', 'b offline')).toEqual([0]);
  expect(drifted('a', 'b')).toEqual([0, 1]);
});

test('a reset forgets the machines that left while the socket was down', () => {
  const row = (machineId) => ({ type: 'row', row: { machineId } });
  const before = applyGridChanges(new Map(), [row('a'), row('b')]);
  const after = applyGridChanges(before, [
    { type: 'reset' },
    row('b'),
    row('c'),
    { type: 'removed', machineId: 'c' },
  ]);
  expect([...after.keys()]).toEqual(['b']);
});

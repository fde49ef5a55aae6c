import { expect, test } from 'vitest';
import { applyChanges } from './fleet';

const fleet = applyChanges({ machines: new Map(), sessions: new Map() }, [
  {
    type: 'snapshot',
    machines: [{ id: 'a' }, { id: 'b' }],
    sessions: [
      { machineId: 'a', id: 's', title: 'on a' },
      { machineId: 'b', id: 's', title: 'on b' },
    ],
  },
]);
const titlesAfter = (...changes) =>
  [...applyChanges(fleet, changes).sessions.values()].map(({ title }) => title);

test('a machine cannot change another’s session by using its id', () => {
  expect(titlesAfter({ type: 'session', session: { machineId: 'a', id: 's', title: 'new' } })).toEqual([
    'new',
    'on b',
  ]);
  expect(titlesAfter({ type: 'sessionRemoved', machineId: 'a', sessionId: 's' })).toEqual(['on b']);
});

test('a removed machine takes its sessions along', () => {
  expect(titlesAfter({ type: 'machineRemoved', machineId: 'b' })).toEqual(['on a']);
});

test('a snapshot replaces what went away while the socket was down', () => {
  expect(titlesAfter({ type: 'snapshot', machines: [], sessions: [] })).toEqual([]);
});

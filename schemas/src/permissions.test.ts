import { expect, test } from 'vitest';
import { MACHINE_RULES, permits, RELAY_RULES, ROLES, ruleFor } from './permissions';

const rolesAllowed = (path, machine) =>
  ROLES.filter((role) => permits(MACHINE_RULES[path], { userId: 'me', role }, machine));

test("someone else's private machine is closed to every role", () => {
  for (const path of Object.keys(MACHINE_RULES)) {
    expect(rolesAllowed(path, { ownerId: 'other', visibility: 'private' })).toEqual([]);
  }
});

test('on a shared machine, viewers watch, members drive and admins manage', () => {
  const shared = { ownerId: 'other', visibility: 'shared' };
  expect(rolesAllowed('terminal.watch', shared)).toEqual(['viewer', 'member', 'admin', 'owner']);
  expect(rolesAllowed('terminal.type', shared)).toEqual(['member', 'admin', 'owner']);
  expect(rolesAllowed('providers.setEnabled', shared)).toEqual(['admin', 'owner']);
});

test('a member manages their own machine, and a viewer does not', () => {
  expect(rolesAllowed('providers.setEnabled', { ownerId: 'me', visibility: 'private' })).toEqual([
    'member',
    'admin',
    'owner',
  ]);
});

test('names that every object has are not rules', () => {
  for (const path of ['constructor', '__proto__', 'toString'])
    expect(ruleFor(MACHINE_RULES, path)).toBeUndefined();
});

test('everyone reads usage and configurations, and only admins change a configuration', () => {
  const ownMachine = { ownerId: 'me', visibility: 'private' };
  const leastRolesIn = (group) =>
    Object.fromEntries(
      Object.entries({ ...RELAY_RULES, ...MACHINE_RULES })
        .filter(([path]) => path.startsWith(`${group}.`))
        .map(([path, rule]) => [
          path.slice(group.length + 1),
          ROLES.find((role) => permits(rule, { userId: 'me', role }, ownMachine)),
        ]),
    );
  expect(new Set(Object.values(leastRolesIn('usage')))).toEqual(new Set(['viewer']));
  expect(leastRolesIn('configurations')).toEqual({
    list: 'viewer',
    watch: 'viewer',
    save: 'admin',
    remove: 'admin',
  });
  // Nothing that installs an adapter is forwarded to a machine.
  expect(leastRolesIn('adapters')).toEqual({ list: 'viewer', checkConfiguration: 'member' });
});

import { expect, test } from 'vitest';
import { describeEvent, sentenceOf, WORDINGS } from './audit-wording';

const event = (action, changes = {}) => ({
  actor: { kind: 'user', id: 'u', name: 'Owner' },
  action,
  outcome: 'ok',
  machine: { id: 'm', name: 'build-1' },
  session: { id: 's1', title: 'Fix tests' },
  detail: {},
  ...changes,
});

test.each([
  [event('terminal.type'), 'Owner typed into Fix tests on build-1'],
  [event('sessions.stop', { outcome: 'FORBIDDEN' }), 'Owner tried to stop Fix tests on build-1'],
  [
    event('sessions.stop', { outcome: 'MACHINE_NOT_FOUND', machine: null, session: null }),
    'Owner tried to stop a session',
  ],
  [event('machines.setVisibility', { detail: { visibility: 'private' } }), 'Owner made build-1 private'],
  [
    event('providers.setEnabled', { detail: { type: 'shell', enabled: false } }),
    'Owner switched off the provider shell on build-1',
  ],
  [event('audit.setRetention', { machine: null }), 'Owner set the audit log to keep events for good'],
  [
    event('sessions.send', { actor: { kind: 'local', name: null }, session: { id: 's1', title: null } }),
    'A local user sent a message to session s1 on build-1',
  ],
  [event('from.aNewerVersion'), 'Owner called from.aNewerVersion in Fix tests on build-1'],
  [event('constructor', { machine: null, session: null }), 'Owner called constructor'],
])('says what happened: %#', (given, sentence) => {
  expect(sentenceOf(given)).toBe(sentence);
});

test('a name is never read as a part of the wording, nor can a detail stand in for the machine', () => {
  const given = event('machines.rename', { detail: { name: '[{session}] $&', machine: 'forged' } });
  expect(
    describeEvent(given)
      .filter(({ field }) => field)
      .map(({ text }) => text),
  ).toEqual(['Owner', 'build-1', '[{session}] $&']);
});

test('every wording is well formed', () => {
  for (const action of Object.keys(WORDINGS))
    expect(sentenceOf(event(action))).not.toMatch(/[[\]{}/]|undefined/);
});

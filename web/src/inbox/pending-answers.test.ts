import { DroverError } from '@drover/schemas/errors';
import { expect, test } from 'vitest';
import { announceRecovery } from '../relay/retry';
import { ANSWER_KEPT_MS, dialogKey, PendingAnswers } from './pending-answers';

const CHOICE = { machineId: 'm', sessionId: 's', dialogId: 'd', optionId: 'yes', sessionTitle: 'Release' };
const KEY = dialogKey(CHOICE);

/** One browser's storage and one machine, which fails each call with `failure` while that is set. */
function browser(failure = 'MACHINE_OFFLINE') {
  const stored = new Map();
  const shelf = {
    get: (key) => stored.get(key),
    set: (key, value) => (value ? stored.set(key, value) : stored.delete(key)),
    keys: () => [...stored.keys()],
  };
  const world = {
    stored,
    failure,
    sent: [],
    refusals: [],
    openTab() {
      const tab = new PendingAnswers({
        shelf,
        async send(answer) {
          world.sent.push(answer);
          if (world.failure) throw new DroverError(world.failure, 'No.');
        },
        onRefused: (_answer, { code }) => world.refusals.push(code),
      });
      tab.resume();
      return tab;
    },
    recover(next) {
      world.failure = next;
      announceRecovery();
    },
  };
  return world;
}

const stateIn = (tab) => () => tab.store.getState()[KEY];
const waits = (tab) => expect.poll(stateIn(tab)).toMatchObject({ waitingFor: { code: 'MACHINE_OFFLINE' } });

test('an answer keeps one id across retries and tabs, and is confirmed only by the machine', async () => {
  const world = browser();
  const first = world.openTab();
  first.give(CHOICE);
  first.give({ ...CHOICE, optionId: 'no' });
  const second = world.openTab();
  await Promise.all([waits(first), waits(second)]);
  expect(stateIn(second)().confirmed).toBeUndefined();
  world.recover(undefined);
  await expect.poll(stateIn(second)).toMatchObject({ confirmed: true });
  expect(new Set(world.sent.map(({ answerId, optionId }) => `${answerId} ${optionId}`)).size).toBe(1);
  expect([world.stored.size, world.refusals]).toEqual([0, []]);
});

test('a refusal is told once, and is not tried again', async () => {
  const world = browser();
  const tab = world.openTab();
  tab.give(CHOICE);
  await waits(tab);
  world.recover('DIALOG_STALE');
  await expect.poll(() => world.refusals).toEqual(['DIALOG_STALE']);
  expect([world.stored.size, stateIn(tab)()]).toEqual([0, undefined]);
});

test('an answer that is cancelled in one tab is sent by none', async () => {
  const world = browser();
  const first = world.openTab();
  first.give(CHOICE);
  const second = world.openTab();
  await Promise.all([waits(first), waits(second)]);
  second.cancel(KEY);
  first.shelfChanged(KEY);
  world.sent.length = 0;
  world.recover(undefined);
  second.give({ ...CHOICE, optionId: 'no' });
  await expect.poll(stateIn(second)).toMatchObject({ confirmed: true });
  expect(world.sent.map(({ optionId }) => optionId)).toEqual(['no']);
});

test('an answer that has waited a day is given up without being sent', async () => {
  const world = browser(null);
  world.stored.set(KEY, { ...CHOICE, answerId: 'a', givenAt: Date.now() - ANSWER_KEPT_MS - 1 });
  world.openTab();
  await expect.poll(() => world.refusals).toEqual(['TIMEOUT']);
  expect([world.sent, world.stored.size]).toEqual([[], 0]);
});

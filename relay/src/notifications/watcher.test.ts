import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { summary } from '../testing/fake-machine';
import { AUTO_APPROVAL_MS, Watcher } from './watcher';

const DELAY_MS = 1000;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function watch() {
  const machine = { teamId: 'team', online: true, isHeldHere: true, sessions: new Map() };
  const events = [];
  const heard = {};
  const listen = (name, listener) => {
    heard[name] = listener;
    return () => {};
  };
  new Watcher({
    fleet: { listen: (_, to) => listen('session', to), listenToMachines: (to) => listen('machine', to) },
    machines: [machine],
    delayMs: DELAY_MS,
    report: ({ event }) => events.push(event.type),
  });
  function put({ standsMs = DELAY_MS, ...changes }) {
    machine.sessions.set('s1', summary('s1', { statusSince: Date.now(), ...changes }));
    heard.session(machine, 's1');
    vi.advanceTimersByTime(standsMs);
  }
  return { machine, events, put, reconnect: () => heard.machine(Object.assign(machine, { online: true })) };
}

const [starting, idle, working, unknown] = ['starting', 'idle', 'generating', 'unknown'].map((status) => ({
  status,
}));
const asks = (kind, more = {}, id = 'd1') => ({
  status: 'approval',
  dialog: { id, kind, openedAt: 1 },
  ...more,
});
const exits = (exitCode, statusNote = 'Exited.') => ({ status: 'exited', exitCode, statusNote });
const ended = {
  get turnEndedAt() {
    return Date.now();
  },
};
const briefly = { standsMs: DELAY_MS - 1 };

test.each([
  ['a start', [starting, idle], []],
  ['a turn', [idle, working, idle], ['finished']],
  [
    'a turn whose idle summary changes',
    [working, { statusSince: 5 }, { statusSince: 5, title: 'New' }],
    ['finished'],
  ],
  ['a turn that went by unseen', [idle, idle], ['finished']],
  ['a first turn that went by unseen', [starting, ended], ['finished']],
  ['a session first heard of after its turn', [ended], ['finished']],
  ['a turn that ended long before it was heard of', [{ statusSince: 1, turnEndedAt: 1 }], []],
  ['a turn of which only a question was seen', [asks('choice'), ended], ['needsYou', 'finished']],
  ['a spell that went by unseen and was no turn', [{ turnEndedAt: 1 }, { turnEndedAt: 1 }], []],
  ['a turn through an unknown spell', [working, unknown, idle], ['finished']],
  ['an unknown spell while idle', [idle, unknown, idle], []],
  ['two queued turns', [working, { ...idle, ...briefly }, working, idle], ['finished']],
  ['an interrupted turn', [working, { ...idle, interrupted: true }], []],
  [
    'a permission',
    [working, asks('permission'), asks('permission', { lastLine: 'x' }), idle],
    ['needsYou', 'finished'],
  ],
  ['a trust dialog at the start', [starting, asks('trust'), idle], ['needsYou']],
  ['a half-drawn dialog', [asks('choice', briefly), asks('choice', {}, 'd2')], ['needsYou']],
  ['an answered dialog', [{ status: 'approval', dialog: { id: 'd1', answered: {} } }], []],
  ['an auto-approval', [asks('permission', { autoApproves: true, standsMs: AUTO_APPROVAL_MS }), working], []],
  [
    'a permission that auto-approval leaves',
    [asks('permission', { autoApproves: true, standsMs: AUTO_APPROVAL_MS + DELAY_MS })],
    ['needsYou'],
  ],
  ['a question while auto-approving', [asks('choice', { autoApproves: true })], ['needsYou']],
  ['a clean exit', [working, exits(0)], ['finished']],
  ['a crash', [working, exits(3), exits(3)], ['failed']],
  ['a signal', [working, exits(undefined)], ['failed']],
  ['a lost host', [working, { status: 'lost' }], ['failed']],
  ['an internal error', [working, exits(0, 'Stopped after an internal error.')], ['failed']],
  ['a stop', [working, exits(143, 'Stopped by Owner.')], []],
  ['a launch that fails at once', [exits(1)], ['failed']],
  ['a session that ended long before it was heard of', [{ ...exits(1), statusSince: 1 }, exits(1)], []],
  ['a resume', [idle, exits(1), { ...idle, pid: 43 }, { ...exits(1), pid: 43 }], ['failed', 'failed']],
])('%s', (_, steps, expected) => {
  const { events, put } = watch();
  for (const step of steps) put(step);
  expect(events).toEqual(expected);
});

test('a dialog on a machine that has dropped off is reported once it is back', () => {
  const { machine, events, put, reconnect } = watch();
  put(asks('permission', briefly));
  machine.online = false;
  vi.runAllTimers();
  expect(events).toEqual([]);
  for (const _ of [1, 2]) {
    reconnect();
    vi.runAllTimers();
  }
  expect(events).toEqual(['needsYou']);
});

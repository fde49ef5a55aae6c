import { RequestError } from '@agentclientprotocol/sdk';
import { expect, test } from 'vitest';
import { ClosedDialogs } from '../closed-dialogs';
import { Questions } from './questions';

test('the open dialog says how many wait behind it, as they come and go', async () => {
  const closed = new ClosedDialogs();
  const told = [];
  const questions = new Questions(closed, () => told.push([questions.open?.excerpt, questions.open?.queued]));
  const choices = [{ optionId: 'yes', name: 'Yes' }];
  const ask = (excerpt, signal?) =>
    questions.ask({ kind: 'permission', title: 'Run it?', excerpt, choices }, signal);

  const second = new AbortController();
  ask('first');
  ask('second', second.signal);
  ask('third');
  second.abort(new RequestError(-32800, 'Cancelled'));
  const by = { kind: 'local', id: 'local', name: 'local' };
  await questions.answer({ answerId: 'a', dialogId: questions.open.id, optionId: 'yes', by });

  expect(told).toEqual([
    ['first', undefined],
    ['first', 1],
    ['first', 2],
    ['first', 1],
    ['third', undefined],
  ]);
  expect(closed.all).toEqual([expect.objectContaining({ excerpt: 'first', outcome: 'answered' })]);
});

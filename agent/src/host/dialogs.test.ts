import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { AUTO_APPROVER } from '@drover/schemas/dialogs';
import { expect, test } from 'vitest';
import { FAKE_SPEC, PERSON, script, startSession } from './testing/sessions';

async function asking(command) {
  const started = await startSession({ prompt: `ask ${command}` });
  await started.reaches('approval');
  const { dialog } = started.session.detail;
  const answer = (answerId, optionId, by = PERSON) =>
    started.session.dialogs.answer({ answerId, dialogId: dialog.id, optionId, by });
  return { ...started, dialog, answer };
}

test('an answer is applied once, however often it is retried', async () => {
  const { dialog, answer, lines, reaches, session, screen } = await asking('make test');
  expect(dialog).toMatchObject({
    kind: 'permission',
    excerpt: 'make test',
    options: [
      { id: '1', label: 'Yes' },
      { id: '2', label: 'No' },
    ],
  });
  await Promise.all([answer('a', '1'), answer('a', '1')]);
  await reaches('idle');
  await answer('a', '1');
  expect(lines('answers.txt')).toEqual(['yes']);
  expect(session.detail.dialog).toBeUndefined();
  expect(screen()).toMatch(/agent>$/);
});

test('of two people who answer at once, one wins and the other is told', async () => {
  const { answer, lines, reaches, session } = await asking('make test');
  const results = await Promise.allSettled([
    answer('a', '2'),
    answer('b', '1', { ...PERSON, name: 'Admin' }),
  ]);
  const refusal = { code: 'DIALOG_STALE', message: 'Member chose “No” first.' };
  expect(results).toMatchObject([{ status: 'fulfilled' }, { reason: refusal }]);
  await reaches('idle');
  await expect(answer('c', '1')).rejects.toMatchObject(refusal);
  expect(session.detail.closedDialogs).toMatchObject([
    { excerpt: 'make test', outcome: 'answered', answered: { optionId: '2', by: PERSON } },
  ]);
  expect(lines('answers.txt')).toEqual(['no']);
});

test('an answer to a dialog that has gone does not land on the next one, even if it looks the same', async () => {
  const { dialog, answer, lines, send, session, keyboard } = await asking('make test');
  await send('again', 'ask make test');
  (await keyboard())('2');
  await expect.poll(() => session.detail.dialog?.id ?? dialog.id).not.toBe(dialog.id);
  await expect(answer('late', '1')).rejects.toMatchObject({ code: 'DIALOG_STALE' });
  expect(lines('answers.txt')).toEqual(['no']);
});

test('an option that the dialog lacks is refused, and the dialog stays open', async () => {
  const { answer, lines } = await asking('make test');
  await expect(answer('a', '7')).rejects.toMatchObject({ code: 'OPTION_NOT_FOUND' });
  await answer('b', '1');
  await expect.poll(() => lines('answers.txt')).toEqual(['yes']);
});

/** Asks, and then runs `after`. */
const askThen = (after) => ({
  ...script(
    String.raw`stty raw -echo; printf 'Run this command?\r\n  $ make\r\n❯ 1. Yes\r\n  2. No\033]2;asking\007'; ${after}`,
  ),
  spec: {
    ...FAKE_SPEC,
    transitions: [
      { from: 'starting', to: 'asking', when: { title: '^asking$' } },
      { from: 'asking', to: 'idle', when: { title: '^ready$' } },
    ],
  },
});
const TAKE_DOWN = String.raw`printf '\033[2J\033]2;ready\007'; sleep 600`;
const outcomes = (session) => () => session.detail.closedDialogs.map(({ outcome }) => outcome);

test('keys that close a dialog are recorded with who typed them, and a late answer is told so', async () => {
  const { session, keyboard, answer, dialog } = await asking('make test');
  (await keyboard())('1');
  await expect.poll(outcomes(session)).toEqual(['terminal']);
  const [closed] = session.detail.closedDialogs;
  expect(closed).toMatchObject({
    id: dialog.id,
    options: dialog.options,
    typedBy: PERSON,
  });
  await expect(answer('late', '2')).rejects.toThrow('Member answered in the terminal first.');
});

test('a dialog that the agent takes down is withdrawn', async () => {
  const { session, reaches, dir } = await startSession(
    askThen(`until [ -e go ]; do sleep 0.05; done; ${TAKE_DOWN}`),
  );
  await reaches('approval');
  writeFileSync(join(dir, 'go'), '');
  await expect.poll(outcomes(session)).toEqual(['withdrawn']);
});

test('a dialog that is open when its session stops is saved as ended', async () => {
  const { session, folder, dialog } = await asking('make test');
  await session.stop('Stopped.');
  const saved = (await folder.readRecord()).session;
  expect([saved.dialog, saved.closedDialogs]).toMatchObject([
    undefined,
    [{ id: dialog.id, outcome: 'ended' }],
  ]);
});

test('an answer that ends the program is still an answer', async () => {
  const { session, reaches } = await startSession(askThen('head -c 1 >/dev/null'));
  await reaches('approval');
  await session.answer({ answerId: 'a', dialogId: session.detail.dialog.id, optionId: '2', by: PERSON });
  await session.ended;
  expect(outcomes(session)()).toEqual(['answered']);
});

test('a press that changes nothing is recorded, and the dialog goes to a person under a new id', async () => {
  const autoApprove = { modeId: 'press', label: 'Press', pressesButtons: true, positiveHints: ['yes'] };
  const { session, dir } = await startSession({ ...askThen('cat >keys'), autoApprove });
  await expect.poll(outcomes(session)).toEqual(['answered']);
  const [first] = session.detail.closedDialogs;
  expect(first).toMatchObject({ offeredAgain: true, answered: { optionId: '1', by: AUTO_APPROVER } });
  // Longer than auto-approve waits before it presses.
  await sleep(1000);
  const dialogId = session.detail.dialog.id;
  expect(dialogId).not.toBe(first.id);
  await session.answer({ answerId: 'a', dialogId, optionId: '2', by: PERSON });
  await expect.poll(() => readFileSync(join(dir, 'keys'), 'utf8')).toBe('12');
});

/** Answers "No" in a menu that is steered with arrows. `onArrow` runs after the first one. */
async function denyByArrows(onArrow) {
  const program = askThen(`head -c 3 >/dev/null; ${onArrow}; exec cat >keys`);
  const spec = structuredClone(program.spec);
  spec.states.find(({ id }) => id === 'asking').extract.buttons.select_mode = 'arrow_keys';
  const { session, reaches, dir } = await startSession({ ...program, spec });
  await reaches('approval');
  const dialogId = session.detail.dialog.id;
  const answer = (answerId, optionId) => session.answer({ answerId, dialogId, optionId, by: PERSON });
  const keys = () => readFileSync(join(dir, 'keys'), { encoding: 'utf8', flag: 'a+' });
  return { session, answer, keys, denial: answer('a', '2') };
}

test('Enter follows once the selection has moved, and a rival answer waits its turn', async () => {
  const { answer, denial, keys } = await denyByArrows(String.raw`printf '\r\033[A  1. Yes\r\n❯ 2. No'`);
  await expect(answer('b', '1')).rejects.toThrow('chose “No” first');
  await denial;
  await expect.poll(keys).toBe('\r');
});

test.each([
  ['the program ignores the arrow', 'true'],
  [
    'another dialog has taken its place',
    String.raw`printf '\033[2J\033[HRun this command?\r\n  $ rm -r src\r\n  1. No\r\n❯ 2. Yes'`,
  ],
])('Enter is not pressed if %s', async (_name, onArrow) => {
  const { session, denial, keys } = await denyByArrows(onArrow);
  await expect(denial).rejects.toMatchObject({ code: 'DIALOG_STALE' });
  expect(keys()).toBe('');
  expect(session.detail.dialog.answered).toBeUndefined();
  expect(outcomes(session)()).not.toContain('answered');
});

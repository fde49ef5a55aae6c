import { expect, test } from 'vitest';
import { allowOnce } from './auto-approve';
import { FAKE_SPEC, startSession } from './testing/sessions';

const HINTS = ['yes', 'allow once', 'approve', 'proceed', 'trust', 'allow', 'always allow'];
const autoApprove = { modeId: 'press', label: 'Press Yes', pressesButtons: true, positiveHints: HINTS };
const pause = () => new Promise((resolve) => setTimeout(resolve, 1500));

test.each([
  [["Yes, and don't ask again for touch", 'Yes', 'No'], 'Yes'],
  [['Yes, proceed (y)', 'No (esc)'], 'Yes, proceed (y)'],
  [['Always allow', 'Allow once', 'Reject'], 'Allow once'],
  [['Yes, allow reading from src/', 'Allow for this session', 'Trust', 'No'], undefined],
  [['Delete', 'Keep'], undefined],
])('of %j, the option that allows once is %s', (labels, expected) => {
  expect(
    allowOnce(
      labels.map((label) => ({ id: label, label })),
      HINTS,
    )?.label,
  ).toBe(expected);
});

test('a permission request is approved and recorded, until the mode is switched off', async () => {
  const { session, lines, send, reaches, settles } = await startSession({ autoApprove, prompt: 'ask make' });
  await expect
    .poll(() => session.detail.autoApproval.answers)
    .toMatchObject([{ excerpt: 'make', option: 'Yes' }]);
  session.updateProvider({ autoApproveMode: null });
  await send('m', 'ask make clean');
  await settles('m', 'delivered');
  await reaches('approval');
  await pause();
  expect(lines('answers.txt')).toEqual(['yes']);
  expect(session.detail.autoApproval).toBeUndefined();
});

test('a dialog that is not known to be a permission request is left to a person', async () => {
  const spec = {
    ...FAKE_SPEC,
    states: FAKE_SPEC.states.map((state) => ({ ...state, dialog_kind: undefined })),
  };
  const { reaches, lines } = await startSession({ autoApprove, spec, prompt: 'ask make' });
  await reaches('approval');
  await pause();
  expect(lines('answers.txt')).toEqual([]);
});

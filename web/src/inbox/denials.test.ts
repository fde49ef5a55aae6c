import { expect, test } from 'vitest';
import { optionsForInstruction } from './denials';

test.each([
  [
    'permission',
    ['Yes', 'Yes, and don’t ask again', 'No, and tell it why (esc)'],
    ['No, and tell it why (esc)'],
  ],
  ['permission', ['Allow once', 'Reject', 'Don’t allow, ever'], ['Reject', 'Don’t allow, ever']],
  ['permission', ['Ja', 'Nein'], ['Ja', 'Nein']],
  ['permission', ['Allow', 'Don’t ask again', 'Skip all permission checks', 'No'], ['No']],
  ['permission', ['Yes', 'No, and don’t ask again'], ['No, and don’t ask again']],
  ['choice', ['Node', 'Notion', 'No cache', 'Skip tests'], []],
  ['choice', ['Confirm', 'Cancel'], []],
  ['choice', ['Yes', 'No, keep planning'], ['No, keep planning']],
  ['trust', ['Yes', 'No, exit'], []],
])('in a %s dialog with %j, an instruction can go with %j', (kind, labels, expected) => {
  const { options } = optionsForInstruction({ kind, options: labels.map((label) => ({ label })) });
  expect(options.map(({ label }) => label)).toEqual(expected);
});

test('what the agent says of an option counts for more than its label', () => {
  const allow = { label: 'No objection', denies: false };
  const reject = { label: 'Keep planning', denies: true };
  for (const kind of ['permission', 'choice']) {
    expect(optionsForInstruction({ kind, options: [allow, reject] }).options).toEqual([reject]);
    expect(optionsForInstruction({ kind, options: [allow] }).options).toEqual([]);
  }
});

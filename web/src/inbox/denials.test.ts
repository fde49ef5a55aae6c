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
  ['choice', ['Node', 'Notion'], []],
  ['trust', ['Yes', 'No, exit'], []],
])('in a %s dialog with %j, an instruction can go with %j', (kind, labels, expected) => {
  const { options } = optionsForInstruction({ kind, options: labels.map((label) => ({ label })) });
  expect(options.map(({ label }) => label)).toEqual(expected);
});

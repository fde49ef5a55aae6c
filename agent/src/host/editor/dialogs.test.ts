import { expect, test } from 'vitest';
import { actionOf } from './dialogs';

test('only a button that is known to allow is pressed as an approval', () => {
  const allowing = ['Allow', 'Always allow', "Yes, and don't ask again", '✓ Accept all', 'RunAlt+⏎'];
  const others = ['Deny', 'Always deny', 'Never allow', 'Not now', 'Keep planning', 'Don’t run', 'Ablehnen'];
  expect([...allowing, ...others].filter((button) => actionOf(button) === 'approve')).toEqual(allowing);
});

import { expect, test } from 'vitest';
import { auditDetail } from './audit';

test('says which mode was chosen, and whether recording was switched on or off', () => {
  const option = { sessionId: 's', optionId: 'mode', value: 'bypassPermissions' };
  expect(auditDetail(option)).toEqual(option);
  expect(auditDetail({ sessionId: 's', recording: false })).toEqual({ sessionId: 's', recording: false });
});

test("leaves out a setting's value and a message's text", () => {
  expect(auditDetail({ key: 'providerSettings.a.token', value: 's3cret' })).toEqual({
    key: 'providerSettings.a.token',
  });
  expect(auditDetail({ messageId: 'm', text: 's3cret' })).toEqual({ messageId: 'm' });
});

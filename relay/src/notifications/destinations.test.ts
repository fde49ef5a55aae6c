import { expect, test } from 'vitest';
import { isPublicAddress, refusePlainlyPrivate } from './destinations';

// These only classify text. Nothing here opens a connection.

test('only addresses of the open internet are public', () => {
  const open = ['1.2.3.4', '172.32.0.1', '100.128.0.1', '2a00:1::1', '::ffff:1.2.3.4', '64:ff9b::102:304'];
  const closed = [
    ...['127.0.0.1', '0.0.0.0', '10.1.2.3', '172.31.0.1', '192.168.1.1', '169.254.1.1', '100.64.0.1'],
    ...['198.18.0.1', '224.0.0.1', '255.255.255.255', '::', '::1', 'fd00::1', 'fe80::1%eth0', 'ff02::1'],
    ...['::ffff:10.0.0.1', '::7f00:1', '64:ff9b::7f00:1', '2002:7f00:1::', '2001:db8::1', 'not an address'],
  ];
  expect([...open, ...closed].filter(isPublicAddress)).toEqual(open);
});

test.each([
  '127.1',
  '2130706433',
  '0x7f.0.0.1',
  '[::ffff:127.0.0.1]',
  'LocalHost.',
  'app.localhost',
  'a@[::1]:81',
])('%s is refused however it is spelt', (host) =>
  expect(() => refusePlainlyPrivate(new URL(`http://${host}/`))).toThrow('private network'),
);

test('a name is left to be judged when it is looked up', () => {
  expect(() => refusePlainlyPrivate(new URL('https://localhost.example.com/'))).not.toThrow();
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Redactor, withoutPaths } from './redactor';

const SECRET = 'sk/Planted+secret "value"=9';
const redactor = new Redactor([SECRET]);
const base64 = (text) => Buffer.from(text).toString('base64');

test.each([
  ['as it is', SECRET],
  ['in a URL', encodeURIComponent(SECRET)],
  ['in a form', new URLSearchParams({ k: SECRET }).toString()],
  ['in JSON', JSON.stringify(SECRET)],
  ['in hex', Buffer.from(SECRET).toString('hex')],
  ['in base64', base64(SECRET)],
  ...['u:', 'us:', 'use:'].map((user) => [`in a header after ${user}`, base64(user + SECRET)]),
])('masks a secret %s', (_how, text) => {
  const masked = redactor.masked(`before ${text} after`);
  expect(masked).toMatch(/^before .{0,8}\[secret\].{0,8} after$/);
});

test('masks each line of a secret that has several', () => {
  const key = new Redactor(['first-line-of-key\nsecond-line-of-key']);
  expect(key.masked("'first-line-of-key\\n' +\n 'second-line-of-key'")).not.toContain('line-of-key');
});

test('masks a secret that was saved with stray spaces, where they have been trimmed', () => {
  const padded = new Redactor([' planted~value ']);
  expect(padded.masked('Bearer planted~value, k=planted%7Evalue')).toBe('Bearer [secret], k=[secret]');
});

test('masks the whole of a known folder, and of those above it, whatever their names', () => {
  const inFolder = new Redactor([], ['/srv/Acme Merger Plans (draft) 2/work']);
  const text = 'open /srv/Acme Merger Plans (draft) 2 or unix:///srv/Acme Merger Plans (draft) 2/work/s now';
  expect(inFolder.message(text)).toBe('open [path] or [path] now');
});

test('gives the same text however it is split', () => {
  const word = fc.stringMatching(/^[ab]{1,6}$/);
  const pieces = fc.array(fc.stringMatching(/^[ab ]{0,5}$/), { maxLength: 12 });
  fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 3 }), pieces, (secrets, pieces) => {
      const each = new Redactor(secrets);
      const stream = each.stream();
      expect(pieces.map(stream.write).join('') + stream.end()).toBe(each.masked(pieces.join('')));
    }),
    { numRuns: 1000 },
  );
});

test('holds back only what could begin a secret', () => {
  const stream = redactor.stream();
  expect(stream.write('The key is sk/Pla')).toBe('The key is ');
  expect(stream.write('in.')).toBe('sk/Plain.');
});

test.each([
  ["ENOENT, open '/srv/Acme Merger/a b.txt' failed", "ENOENT, open '[path]' failed"],
  ['cannot read /srv/clients/Acme Merger/notes.txt today', 'cannot read [path] today'],
  ['at run (file:///opt/x/index.js:3:9)', 'at run ([path])'],
  ['no sqlite:////var/acme/a.db here', 'no [path] here'],
  ['path=/var/acme', 'path=[path]'],
  ['not in ~/acme at all', 'not in [path] at all'],
  ['see https://example.com/docs/a and/or run /login.', 'see https://example.com/docs/a and/or run /login.'],
  ['3 / 4 of team/key', '3 / 4 of team/key'],
])('%s', (text, shown) => expect(withoutPaths(text)).toBe(shown));

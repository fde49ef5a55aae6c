import fc from 'fast-check';
import { expect, test } from 'vitest';
import { auditDetail } from '../audit';
import { defaultSourceName, GitRef, SourceName, SourceUrl } from './address';

const faultOf = (schema, text) => schema.safeParse(text).error?.issues[0].message;

test.each([
  ['https://example.com/Acme/Providers.git', '@acme-providers'],
  [' HTTPS://example.com:8443/acme/providers/\r\n', '@acme-providers'],
  ['ssh://git@example.com:2222/acme/providers', '@acme-providers'],
  ['git@example.com:acme/providers.git', '@acme-providers'],
  ['git@[::1]:providers', '@providers'],
  ['file:///srv/git/providers/.git', '@git-providers'],
  ['/srv/my providers', '@srv-my-providers'],
  ['http://127.0.0.1:8080/providers', '@providers'],
  ['http://localhost/', '@source'],
])('accepts %j as %s', (url, name) => {
  expect(defaultSourceName(SourceUrl.parse(url))).toBe(name);
});

test.each([
  ['https://owner:s3cret@example.com/a', 'Credentials'],
  ['https://s3cret@example.com/a', 'Credentials'],
  ['https://owner:s3cret/x@example.com/a', 'Credentials'],
  ['ssh://git:s3cret@example.com/a', 'Credentials'],
  ['owner:s3cret@example.com:a', 'Credentials'],
  ['https://example.com/a?token=s3cret', 'Leave out'],
  ['--upload-pack=x', 'option'],
  ['ssh://-oOption/a', 'option'],
  ['git@-oOption:a', 'option'],
  ['example.com:-a', 'option'],
  ['ext::true', 'run a command'],
  ['fd::3', 'run a command'],
  ['http://example.com/a', 'loopback'],
  ['http://127.0.0.1.example.com/a', 'loopback'],
  ['git://example.com/a', 'Use https'],
  ['https:/example.com/a', 'Use https'],
  ['file://example.com/a', 'Use https'],
  ['../providers', 'full path'],
  ['', 'Use https'],
  ['https://example.com/a\nb', 'one line'],
])('refuses %j, and neither repeats nor audits it', (url, cause) => {
  expect(faultOf(SourceUrl, url)).toContain(cause);
  expect(faultOf(SourceUrl, url)).not.toContain('s3cret');
  expect(auditDetail({ url }, 'sources.add')).toEqual({});
});

test('a ref names one thing, and a name stays in its folder', () => {
  expect([' release/1.x ', '', undefined].map((ref) => GitRef.parse(ref))).toEqual([
    'release/1.x',
    null,
    null,
  ]);
  for (const ref of ['--all', '+main', 'a:b', 'a*', 'a..b', 'a b', 'main~1'])
    expect(faultOf(GitRef, ref)).toBeDefined();
  for (const name of ['..', '../a', 'a/b', '.store', '-a', '@', ''])
    expect(faultOf(SourceName, name)).toBeDefined();
});

test('every default name is a valid name', () => {
  fc.assert(
    fc.property(
      fc.string({ maxLength: 200 }),
      (path) => SourceName.safeParse(defaultSourceName(`/${path}`)).success,
    ),
  );
});

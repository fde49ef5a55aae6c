import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMarkdown, safeAddress } from './parse';

const flatten = (nodes) => nodes.flatMap(({ token, children }) => [token, ...flatten(children)]);
const TAGS = /^(?:|p|br|hr|code|a|img|em|strong|s|h[1-6]|[uo]l|li|blockquote|table|thead|tbody|tr|th|td)$/;

test('no text gives HTML, or an element that the chat does not draw', () => {
  const piece = fc.constantFrom(
    ...['<script>', '<img src=x onerror=y>', '</p>', '<!--', '&lt;', '[a](', ')', '![', ']', '`', '```', '*'],
    ...['~~', '\n', '\n\n', '> ', '- ', '1. ', '# ', '|', '|-|', '---', 'https://example.com', 'word', ' '],
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      for (const { type, tag } of flatten(parseMarkdown(pieces.join('')))) {
        expect(type).not.toContain('html');
        expect(tag).toMatch(TAGS);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['nested quotes', `${'>'.repeat(30_000)} deep`],
  ['nested lists', `${'- '.repeat(15_000)}deep`],
  ['nested emphasis', `${'*'.repeat(15_000)}deep${'*'.repeat(15_000)}`],
  ['many pieces', '*a* '.repeat(8000)],
  ['sparse tables', `${'|a'.repeat(200)}\n${'|-'.repeat(200)}\n${'a\n'.repeat(300)}\n`.repeat(200)],
])('%s are left as plain text', (_, text) => {
  expect(parseMarkdown(text)).toBeUndefined();
});

test('a file name is not a link, and an address is', () => {
  const links = flatten(parseMarkdown('setup.py, main.rs and https://example.com/a.'))
    .filter(({ tag }) => tag === 'a')
    .map((token) => token.attrGet('href'));
  expect(links).toEqual(['https://example.com/a']);
});

test('only web and mail addresses may be opened', () => {
  for (const address of ['javascript:alert(1)', 'data:text/html,x', 'file:///x', '/api/x', '//x', 'https:x'])
    expect(safeAddress(address), address).toBeUndefined();
  expect(safeAddress('HTTPS://Example.com')).toBe('https://example.com/');
  expect(safeAddress('mailto:a@example.com')).toBe('mailto:a@example.com');
});

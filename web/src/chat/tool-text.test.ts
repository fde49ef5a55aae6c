import { expect, test } from 'vitest';
import { fieldsOf, headingOf } from './tool-text';

test.each([
  [{ name: 'edit', title: 'Edit total.js' }, 'Edit', 'total.js'],
  [{ name: 'Write', title: '/shop/src/a b.js' }, 'Write', 'src/a b.js'],
  [{ name: 'Read', title: '/shop-old/a.js' }, 'Read', '/shop-old/a.js'],
  [{ name: 'read', title: 'readme.md' }, 'read', 'readme.md'],
  [{ name: 'Bash', title: 'rm -r /shop/' }, 'Bash', 'rm -r /shop/'],
  [{ name: 'Plan', title: 'Plan' }, 'Plan', ''],
  [{ title: 'npm test' }, '', 'npm test'],
  [{}, 'Tool', ''],
])('the heading of %j', (call, tool, subject) => {
  expect(headingOf(call, '/shop')).toEqual({ tool, subject });
});

test('only a whole JSON object is split into fields', () => {
  expect(fieldsOf('{"command":"a\\nb","paths":["c"]}')).toEqual([
    ['command', 'a\nb'],
    ['paths', '["c"]'],
  ]);
  for (const input of ['{ make; }', '{"command":"cut sh…', '["a"]', '{}'])
    expect(fieldsOf(input)).toBeUndefined();
});

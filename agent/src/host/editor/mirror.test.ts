import { joinParts } from '@drover/schemas/chat';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Mirror } from './mirror';

/** Messages that start with "?" are a person's. */
const messagesOf = (texts) =>
  texts.map((content) => ({ role: content[0] === '?' ? 'user' : 'assistant', content }));

function mirrored(parts = []) {
  const mirror = new Mirror({
    write: (part) => parts.push(part),
    onSwitch: (_title, wasSeen) =>
      parts.push({ kind: 'system', id: String(parts.length), text: wasSeen ? 'back' : 'other' }),
  });
  mirror.restore(joinParts(parts));
  return {
    mirror,
    parts,
    /** Each reading is its messages with spaces between, after its conversation's id and a colon if it has one. */
    read(...readings) {
      for (const reading of readings) {
        const [text, id] = reading.split(':').reverse();
        mirror.take({ id, messages: messagesOf(text.split(' ')) });
      }
      return joinParts(parts)
        .map(({ text }) => text)
        .join(' ');
    },
  };
}

test.each([
  ['a reply that grows and is rewritten', ['?a', '?a wor', '?a working', '?a done'], '?a done'],
  [
    'a reload, through an empty and a partial chat',
    ['?a b ?c d', '', '?a', '?a b', '?a b ?c d'],
    '?a b ?c d',
  ],
  ['the same words again', ['?y ok', '?y ok ?y', '?y ok ?y o', '?y ok ?y ok'], '?y ok ?y ok'],
  ['a list that draws only its end', ['?a b', 'b ?c d', 'd', 'ddd', 'ddd ?e f'], '?a b ?c ddd ?e f'],
  ['scrolling back', ['?c d', '?a b ?c', '?c d ?e'], '?c d ?e'],
  ['a step that is folded away', ['?a step b', '?a b', '?a b ?c d'], '?a step b ?c d'],
  ['a prompt that is edited', ['?a b ?c d', '?a b ?e f', '?a b ?e fg'], '?a b ?c d ?e fg'],
  ['an id that changes', ['1:?a b', '2:', '3:?a bc'], '?a bc'],
  ['two conversations', ['1:?a b', '2:?a', '2:?a c', '1:?a b ?d'], '?a b other ?a c back ?d'],
  ['an id ahead of its messages', ['1:?a b', '2:?c d', '1:?c d', '1:?a b'], '?a b other ?c d back'],
  ['two conversations with no ids', ['?a b', '?c d', '?a b ?e'], '?a b ?c d ?e'],
])('writes each message once: %s', (_name, readings, expected) => {
  expect(mirrored().read(...readings)).toBe(expected);
});

test('a new conversation may repeat an old one, and a resumed session repeats nothing', () => {
  const first = mirrored();
  first.read('1:?a b');
  first.mirror.expectNew();
  expect(first.read('1:?a b', '2:?a b', '2:?a b ?c d')).toBe('?a b ?a b ?c d');
  expect(mirrored(first.parts).read('2:?a b ?c d ?e')).toBe('?a b ?a b ?c d ?e');
});

test('a prompt that is sent again is copied again, though the list shows only the latest turn', () => {
  const { mirror, read } = mirrored();
  read('?go ok', '?x y');
  for (const reply of ['ok', 'fine']) {
    mirror.expectPrompt('?go');
    read('?go', `?go ${reply}`);
  }
  expect(read('?go ok ?x y', '?go fine')).toBe('?go ok ?x y ?go ok ?go fine');
});

test('leaving a new conversation empty, for an earlier one, repeats nothing', () => {
  const { mirror, read } = mirrored();
  read('1:?a b', '2:?c d');
  mirror.expectNew();
  expect(read('3:', '1:?a b')).toBe('?a b other ?c d back');
});

test('a chat of few words comes out as it was, however its readings fall between reloads', () => {
  const turn = fc.tuple(fc.constantFrom('?yes', '?go'), fc.constantFrom('ok', 'okay', 'done'));
  const glimpses = fc.array(fc.tuple(fc.nat(30), fc.boolean()));
  fc.assert(
    fc.property(fc.array(turn, { minLength: 1, maxLength: 6 }), glimpses, (turns, moments) => {
      const whole = turns.flat().join(' ');
      const { read } = mirrored();
      for (const [length, reloads] of moments.toSorted(([a], [b]) => a - b)) {
        // A person's message is there whole or not at all.
        const shown = whole.slice(0, length).replace(/\?\w*$/, '');
        read(`1:${shown}`, ...(reloads ? ['', `1:${shown}`] : []));
      }
      expect(read(`1:${whole}`)).toBe(whole);
    }),
  );
});

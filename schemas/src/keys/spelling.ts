/** Letters of other alphabets that pass for a Latin one, and that Unicode's normal forms leave alone. */
const LOOK_ALIKES = {
  a: 'аαɑᴀ',
  b: 'вьβʙƅ',
  c: 'сϲςᴄⲥ',
  d: 'ԁᴅđ',
  e: 'еєεᴇҽɛ',
  f: 'ꜰƒϝ',
  g: 'ɡɢԍց',
  h: 'һнʜհħ',
  i: 'іιıɪɩ',
  j: 'јϳᴊȷ',
  k: 'кκᴋĸ',
  l: 'ӏʟłǀ',
  m: 'мᴍ',
  n: 'пηɴո',
  o: 'оοσօᴏøⲟ',
  p: 'рρᴘⲣ',
  q: 'ԛ',
  r: 'гʀᴦ',
  s: 'ѕꜱ',
  ss: 'ß',
  t: 'тτᴛ',
  u: 'υμսᴜ',
  v: 'νѵᴠ',
  w: 'ԝωѡшᴡ',
  x: 'хχ×',
  y: 'уүγʏ',
  z: 'ᴢ',
};
const LATIN = new Map([
  ...Object.entries(LOOK_ALIKES).flatMap(([latin, others]) =>
    [...others].flatMap((other): [string, string][] => [
      [other.toUpperCase(), latin.toUpperCase()],
      [other, latin],
    ]),
  ),
  // These Greek capitals look like another letter than their small forms do.
  ...Object.entries({ Η: 'H', Μ: 'M', Ν: 'N', Υ: 'Y', Ζ: 'Z' }),
]);

const LETTER_FOR_SIGN = new Map(
  Object.entries({ 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't', '@': 'a', $: 's', '!': 'i', '|': 'i' }),
);

/** A key as a row of plain letters, and the offsets in it at which a word starts or ends. */
export interface Reading {
  letters: string;
  breaks: Set<number>;
}

/** "l", "I" and "1" pass for one another, so keys and the words sought in them are compared as one. */
export const plain = (word: string) => word.toLowerCase().replaceAll('l', 'i');

function readingOf(words: string[]): Reading {
  const reading = { letters: '', breaks: new Set([0]) };
  for (const word of words) {
    reading.letters += plain(word);
    reading.breaks.add(reading.letters.length);
  }
  return reading;
}

const toLatin = (text: string) => text.replace(/\P{ASCII}/gu, (letter) => LATIN.get(letter) ?? letter);

/** The two ways to read a key: with its digits between the words, and with them standing for letters. */
export function readingsOf(key: string): [Reading, Reading] {
  const latin = toLatin(toLatin(key).normalize('NFKD').replace(/\p{M}/gu, ''));
  const parts = latin.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[013457@$!|]/g) ?? [];
  return [
    readingOf(parts.filter((part) => !LETTER_FOR_SIGN.has(part))),
    readingOf(parts.map((part) => LETTER_FOR_SIGN.get(part) ?? part)),
  ];
}

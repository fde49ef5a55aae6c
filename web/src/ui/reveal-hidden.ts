/** Spells out the characters that could hide or reorder what a reviewer reads. */
export function revealHidden(text: string): string {
  return text.replace(
    /(?![\t\n]|\r\n)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu,
    (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`,
  );
}

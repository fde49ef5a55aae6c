export const singleQuoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

/** For a command that a person will read or paste. It quotes only where it must, as for zsh's leading `=`. */
export const shellWord = (word: string) =>
  /^(?!=)[\p{L}\p{M}\p{N}_@%+=:,./-]+$/u.test(word) ? word : singleQuoted(word);

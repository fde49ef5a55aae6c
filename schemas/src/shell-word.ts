/** For a command that a person will paste. It quotes only where it must. */
export const shellWord = (word: string) =>
  /^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

import { extname } from 'node:path';

/** At four bytes a character, this stays under the 255 bytes that a file's name can have. */
const MAX_CHARACTERS = 50;
const MAX_EXTENSION = 12;

/** A name that is not hidden, is no flag, and needs no quoting in a shell or a prompt. */
export function safeName(given: string): string {
  const name = (given.split(/[/\\]/).at(-1) ?? '').normalize().trim();
  const tidy = (text: string) => text.replace(/[^\p{L}\p{M}\p{N}._]+/gu, '-').replace(/^[-.]+|[-.]+$/g, '');
  const cut = (text: string, length: number) => tidy([...tidy(text)].slice(0, length).join(''));
  const ending = extname(name);
  const extension = cut(ending, MAX_EXTENSION);
  const stem = cut(name.slice(0, name.length - ending.length), MAX_CHARACTERS - MAX_EXTENSION) || 'file';
  return extension ? `${stem}.${extension}` : stem;
}

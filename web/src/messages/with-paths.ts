import { shellWord } from '@drover/schemas/shell-word';

/** A one-line message stays one line, since a newline submits it in some terminals. */
export function withPaths(text: string, paths: string[]): string {
  if (paths.length === 0) return text;
  const words = text.trimEnd();
  return `${words}${words.includes('\n') ? '\n' : ' '}${paths.map(shellWord).join(' ')}`;
}

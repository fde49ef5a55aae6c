/** As a shell reads it, which an agent understands too. */
const quoted = (path: string) =>
  /^[\p{L}\p{M}\p{N}_./-]+$/u.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;

/** A one-line message stays one line, since a newline submits it in some terminals. */
export function withPaths(text: string, paths: string[]): string {
  if (paths.length === 0) return text;
  const words = text.trimEnd();
  return `${words}${words.includes('\n') ? '\n' : ' '}${paths.map(quoted).join(' ')}`;
}

/** The last two names of a path, which are the ones that tell projects apart. */
export function shortFolder(path: string): string {
  const names = path.split('/').filter(Boolean);
  return names.length > 2 ? `…/${names.slice(-2).join('/')}` : path;
}

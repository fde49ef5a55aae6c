/** Drover's worktrees are in folders that are named after a session's id, which tells a person nothing. */
const IN_WORKTREE = /\/worktrees\/[a-z0-9]{12}\/(.+)/;

/** The last two names of a path, which are the ones that tell projects apart. */
export function shortFolder(path: string): string {
  const inWorktree = IN_WORKTREE.exec(path)?.[1];
  if (inWorktree) return `${shortFolder(inWorktree)} (worktree)`;
  const names = path.split('/').filter(Boolean);
  return names.length > 2 ? `…/${names.slice(-2).join('/')}` : path;
}

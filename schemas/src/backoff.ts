/** Doubles from `firstMs` to `maxMs`. Half of each delay is random, so that a fleet does not return in step. */
export function backoffMs(attempt: number, range: { firstMs: number; maxMs: number }): number {
  const ceiling = Math.min(range.maxMs, range.firstMs * 2 ** attempt);
  return ceiling / 2 + (Math.random() * ceiling) / 2;
}

/**
 * The dashboard is built as if it lived under this path, since Next fixes its base path at build time.
 * The relay puts its own in its place, or nothing, as it serves each file.
 */
export const BASE_PATH_MARK = '/__drover_base__';

/** Resolves an address in which a leading slash means the relay's root. Nothing if it leads elsewhere. */
export function addressWithin(relayUrl: string, address: string): string | undefined {
  const root = `${relayUrl}/`;
  const relative = address.replace(/^\/(?!\/)/, './');
  const href = URL.canParse(relative, root) ? new URL(relative, root).href : undefined;
  return href?.startsWith(root) ? href : undefined;
}
